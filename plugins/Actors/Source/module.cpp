#include "runtime/plugin/module.h"

#include "editor/extension/panel.h"
#include "editor/widgets/theme.h"
#include "plugins/Actors/Source/actor_list.h"
#include "plugins/Actors/Source/add_tool.h"
#include "plugins/Actors/Source/details_panel.h"
#include "plugins/Actors/Source/select_tool.h"

namespace nearmiss::editor {
namespace {

class SelectToolFactory final : public ToolFactory {
public:
    Traits traits() const override {
        return {SelectTool::tr("Select"), SelectTool::tr("Select, move and turn actors"),
                themed_icon("select"),    Qt::Key_V,
                Qt::ArrowCursor,          0};
    }
    std::unique_ptr<Tool> make(Session& session) const override {
        return std::make_unique<SelectTool>(session);
    }
};

class AddToolFactory final : public ToolFactory {
public:
    Traits traits() const override {
        return {AddTool::tr("Add"), AddTool::tr("Add actors"), themed_icon("add"),
                Qt::Key_A,          Qt::CrossCursor,           20};
    }
    std::unique_ptr<Tool> make(Session& session) const override { return std::make_unique<AddTool>(session); }
};

class ActorListFactory final : public PanelFactory {
public:
    Traits traits() const override { return {ActorList::tr("Actors"), Place::upper_right, 0}; }
    QWidget* make(Session& session) const override { return new ActorList(session); }
};

class DetailsFactory final : public PanelFactory {
public:
    Traits traits() const override { return {DetailsPanel::tr("Details"), Place::lower_right, 10}; }
    QWidget* make(Session& session) const override { return new DetailsPanel(session); }
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<ToolFactory, SelectToolFactory>("select");
    context.add<ToolFactory, AddToolFactory>("add");
    context.add<PanelFactory, ActorListFactory>("actors");
    context.add<PanelFactory, DetailsFactory>("details");
}
