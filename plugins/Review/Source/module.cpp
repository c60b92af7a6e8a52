#include "runtime/plugin/module.h"

#include <QScrollArea>
#include <QScrollBar>

#include "editor/extension/overlay.h"
#include "editor/extension/panel.h"
#include "plugins/Review/Source/campaign_view.h"
#include "plugins/Review/Source/checks_panel.h"
#include "plugins/Review/Source/metrics_panel.h"
#include "plugins/Review/Source/queue_panel.h"
#include "plugins/Review/Source/review_panel.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::editor {
namespace {

class MetricsFactory final : public PanelFactory {
public:
    Traits traits() const override { return {MetricsPanel::tr("Metrics"), Place::left, 0}; }
    QWidget* make(Session& session) const override {
        auto* area = new QScrollArea;
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::NoFocus);
        area->setWidgetResizable(true);
        area->setWidget(new MetricsPanel(session));
        area->setMinimumWidth(area->widget()->minimumSizeHint().width() +
                              area->verticalScrollBar()->sizeHint().width());
        return area;
    }
};

class CampaignFactory final : public ViewFactory {
public:
    Traits traits() const override { return CampaignView::traits(); }
    QWidget* make(Session& session) const override { return new CampaignView(session); }
};

/// An outline where each actor was in the baseline, which shows who reacts to an edit.
class Baseline final : public Overlay {
public:
    Traits traits() const override { return {ChecksPanel::tr("Compared Motion"), -5}; }

    void paint(Canvas& canvas, const Session& session, std::span<const Figure> figures) const override {
        constexpr double least_shift = 1;
        const Snapshot& baseline = session.document().baseline();
        if (&baseline == &session.snapshot()) return;
        std::map<std::string_view, Vec2> now;
        for (const Figure& figure : figures) now[figure.actor->id] = figure.state.position;
        for (const Figure& figure :
             figures_at(baseline.scenario, baseline.rollout, session.playback().frame())) {
            const ActorState before = *session.state_at_playhead(*figure.track);
            const auto same = now.find(figure.actor->id);
            if (same != now.end() && distance(before.position, same->second) < least_shift) continue;
            const Colour colour = palette::of(*figure.actor);
            canvas.polygon(corners_of(box_of(figure.actor->size, before)), colour.faded(0.1),
                           {colour.faded(0.6)});
        }
    }
};

class Trails final : public Overlay {
public:
    Traits traits() const override { return {ChecksPanel::tr("Driven Paths"), -10}; }

    void paint(Canvas& canvas, const Session& session, std::span<const Figure> figures) const override {
        const int frame = session.playback().frame();
        const Rollout* preview = session.preview().rollout();
        const std::vector<Figure> foreseen =
            preview ? figures_at(session.scenario(), *preview, frame) : std::vector<Figure>();
        const auto directed = directed_actors(session.scenario().story);
        for (const Figure& figure : preview ? std::span(foreseen) : figures) {
            draw_trail(canvas, figure, frame,
                       directed.contains(figure.actor->id) || figure.actor->id == session.selected_id());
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
    context.add<PanelFactory, PanelFactoryOf<ChecksPanel>>("checks");
    context.add<PanelFactory, MetricsFactory>("metrics");
    context.add<PanelFactory, PanelFactoryOf<ReviewPanel>>("review");
    context.add<PanelFactory, PanelFactoryOf<QueuePanel>>("queue");
    context.add<ViewFactory, CampaignFactory>("campaign");
    context.add<Overlay, Baseline>("baseline");
    context.add<Overlay, Trails>("trails");
    context.add<Overlay, FindingMarks>("findings");
    context.add<Overlay, Names>("names");
}
