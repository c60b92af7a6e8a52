#include "runtime/plugin/module.h"

#include "editor/extension/overlay.h"
#include "editor/extension/panel.h"
#include "plugins/Review/Source/checks_panel.h"

namespace nearmiss::editor {
namespace {

class ChecksFactory final : public PanelFactory {
public:
    Traits traits() const override { return {ChecksPanel::tr("Checks"), Place::lower_right, 0}; }
    QWidget* make(Session& session) const override { return new ChecksPanel(session); }
};

class Trails final : public Overlay {
public:
    Traits traits() const override { return {ChecksPanel::tr("Driven Paths"), -10}; }

    void paint(Canvas& canvas, const Session& session, std::span<const Figure> figures) const override {
        for (const Figure& figure : figures) {
            const bool sketched = std::holds_alternative<Sketch>(figure.actor->direction);
            draw_trail(canvas, figure, session.playback().frame(),
                       sketched || figure.actor->id == session.selected_id());
        }
    }
};

/// A ring where each finding happens, which is strong once the playhead has reached it.
class FindingMarks final : public Overlay {
public:
    Traits traits() const override { return {ChecksPanel::tr("Findings"), 10}; }

    void paint(Canvas& canvas, const Session& session, std::span<const Figure> /*figures*/) const override {
        constexpr double radius_pixels = 11;
        for (const Finding& finding : session.snapshot().findings) {
            const auto position_of = [&](const std::string& actor) {
                return session.snapshot().rollout.find_track(actor)->at(finding.frame)->position;
            };
            const Vec2 place = lerp(position_of(finding.actor),
                                    position_of(finding.other.empty() ? finding.actor : finding.other), 0.5);
            const Colour colour = palette::fault.faded(session.playback().frame() >= finding.frame ? 1 : 0.5);
            canvas.dot(place, radius_pixels, colour.faded(0.2), {colour, 2});
        }
    }
};

class Names final : public Overlay {
public:
    Traits traits() const override { return {ChecksPanel::tr("Names"), 20}; }

    void paint(Canvas& canvas, const Session& session, std::span<const Figure> figures) const override {
        draw_ids(canvas, figures, session.selected_id());
    }
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<PanelFactory, ChecksFactory>("checks");
    context.add<Overlay, Trails>("trails");
    context.add<Overlay, FindingMarks>("findings");
    context.add<Overlay, Names>("names");
}
