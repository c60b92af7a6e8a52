#include "runtime/plugin/module.h"

#include "editor/extension/panel.h"
#include "plugins/Requests/Source/request_panel.h"

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<PanelFactory, PanelFactoryOf<RequestPanel>>("request");
}
