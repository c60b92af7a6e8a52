#include "runtime/plugin/module.h"

#include "editor/extension/overlay.h"
#include "editor/extension/panel.h"
#include "editor/widgets/language.h"
#include "plugins/Directing/Source/direction_panel.h"

namespace nearmiss::editor {
namespace {

/// A sketch shows itself, and a sentence or a behaviour would otherwise be seen only in the panel.
class DirectionOverlay final : public Overlay {
public:
    Traits traits() const override { return {DirectionPanel::tr("Sentences and Behaviours"), 40}; }

    void paint(Canvas& canvas, const Session& session, std::span<const Figure> figures) const override {
        constexpr qsizetype longest = 48;
        const auto directions = directions_by_actor(session.scenario().story);
        for (const Figure& figure : figures) {
            const auto own = directions.find(figure.actor->id);
            if (own == directions.end()) continue;
            const auto [shown, has_begun] =
                current_direction(own->second, session.snapshot().rollout, session.playback().frame());
            const auto* sentence = std::get_if<Sentence>(shown.direction);
            const auto* behaviour = std::get_if<Behaviour>(shown.direction);
            if (!sentence && !behaviour) continue;
            QString words =
                sentence ? QString::fromStdString(sentence->text).simplified() : translated(behaviour->name);
            if (words.size() > longest) words = words.left(longest - 1) + "…";
            const Vec2 below{0, -figure.actor->size.length / 2 - 24 / canvas.view().scale};
            canvas.label(figure.state.position + below, words.toStdString(),
                         palette::sketch.faded(has_begun ? 1 : 0.6));
        }
    }
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<PanelFactory, PanelFactoryOf<DirectionPanel>>("direction");
    context.add<Overlay, DirectionOverlay>("directions");
}
