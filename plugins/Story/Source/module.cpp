#include "runtime/plugin/module.h"

#include "plugins/Story/Source/story_panel.h"
#include "plugins/Story/Source/trigger_overlay.h"

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<PanelFactory, PanelFactoryOf<StoryPanel>>("story");
    context.add<Overlay, TriggerOverlay>("triggers");
}
