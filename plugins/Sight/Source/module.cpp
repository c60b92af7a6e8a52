#include "runtime/plugin/module.h"

#include "editor/extension/overlay.h"
#include "plugins/Sight/Source/equipment_panel.h"
#include "runtime/render/drawing/draw_sight.h"

namespace nearmiss::editor {
namespace {

class SightOverlay final : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(SightOverlay)

public:
    Traits traits() const override {
        return {.title = tr("Hidden from the Selected Actor"),
                .order = 0,
                .is_shown_at_first = false,
                .shortcut = "H"};
    }

    void paint(Canvas& canvas, const Session& session, std::span<const Figure> figures) const override {
        const Snapshot& snapshot = session.snapshot();
        draw_sight(canvas, or_open_ground(snapshot.surroundings), snapshot.scenario.ego_equipment, figures,
                   session.selected() ? std::string_view(session.selected()->id) : ego_id,
                   session.playback().frame());
        for (const Figure& figure : figures) {
            if (session.is_selected(figure.actor->id)) draw_frame(canvas, figure, palette::selection);
        }
    }
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<Overlay, SightOverlay>("sight");
    context.add<PanelFactory, PanelFactoryOf<EquipmentPanel>>("equipment");
}
