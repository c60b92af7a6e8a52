#include "runtime/plugin/module.h"

#include "editor/extension/panel.h"
#include "plugins/Search/Editor/search_panel.h"

namespace nearmiss::editor {
namespace {

class SearchFactory final : public PanelFactory {
public:
    Traits traits() const override { return {SearchPanel::tr("Test"), Place::upper_right, 8}; }
    QWidget* make(Session& session) const override { return new SearchPanel(session); }
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::editor::PanelFactory, nearmiss::editor::SearchFactory>("search");
}
