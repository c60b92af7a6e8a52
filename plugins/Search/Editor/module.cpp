#include "runtime/plugin/module.h"

#include "plugins/Search/Editor/search_panel.h"

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<PanelFactory, PanelFactoryOf<SearchPanel>>("search");
}
