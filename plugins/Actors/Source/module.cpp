#include "runtime/plugin/module.h"

#include "editor/extension/panel.h"
#include "plugins/Actors/Source/actor_list.h"
#include "plugins/Actors/Source/add_tool.h"
#include "plugins/Actors/Source/details_panel.h"
#include "plugins/Actors/Source/select_tool.h"

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<ToolFactory, ToolFactoryOf<SelectTool>>("select");
    context.add<ToolFactory, ToolFactoryOf<AddTool>>("add");
    context.add<PanelFactory, PanelFactoryOf<ActorList>>("actors");
    context.add<PanelFactory, PanelFactoryOf<DetailsPanel>>("details");
}
