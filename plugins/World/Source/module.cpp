#include "runtime/plugin/module.h"

#include "editor/extension/panel.h"
#include "plugins/World/Source/lights_tool.h"
#include "plugins/World/Source/world_panel.h"

namespace nearmiss::editor {
namespace {

class WorldFactory final : public PanelFactory {
public:
    Traits traits() const override { return {WorldPanel::tr("World"), Place::upper_right, 10}; }
    QWidget* make(Session& session) const override { return new WorldPanel(session); }
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<ToolFactory, LightsToolFactory>("lights");
    context.add<PanelFactory, WorldFactory>("world");
}
