#include "runtime/plugin/module.h"

#include "editor/extension/panel.h"
#include "plugins/World/Source/lights_tool.h"
#include "plugins/World/Source/world_panel.h"

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<ToolFactory, LightsToolFactory>("lights");
    context.add<PanelFactory, PanelFactoryOf<WorldPanel>>("world");
}
