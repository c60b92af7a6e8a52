#include "plugins/Campaigns/Source/run/key_moment.h"

#include <mutex>

#include "plugins/HtmlReport/Source/pictures.h"
#include "runtime/io/html.h"
#include "runtime/render/drawing/draw_credit.h"
#include "runtime/render/drawing/draw_traffic.h"

namespace nearmiss::campaigns {
namespace {

constexpr Vec2 picture_size{420, 210};
constexpr int frames_before = 15;
constexpr double earlier_opacity = 0.35;
constexpr double margin_metres = 5, most_pixels_per_metre = 12;
/// One who is further from the ego would shrink the picture until nothing shows.
constexpr double most_metres_shown = 70;

/// The cases of a scenario mostly share their road.
std::shared_ptr<const RoadPicture> picture_of(const RoadNetwork& road) {
    static std::mutex mutex;
    static RoadNetwork last_road;
    static std::shared_ptr<const RoadPicture> last;
    const std::scoped_lock lock(mutex);
    if (!last || last_road != road) last = std::make_shared<const RoadPicture>(last_road = road);
    return last;
}

const ActorState& state_before(const Figure& figure, int frame) {
    return *figure.track->at(std::max(figure.track->first_frame, frame - frames_before));
}

View view_of(std::span<const Figure> shown, int frame) {
    Extent extent;
    for (const Figure& figure : shown) {
        for (const ActorState& state : {figure.state, state_before(figure, frame)}) {
            for (const Vec2 corner : corners_of(box_of(figure.actor->size, state))) extent.add(corner);
        }
    }
    const Vec2 span = extent.grown(margin_metres).high - extent.grown(margin_metres).low;
    return {extent.centre(),
            std::min({picture_size.x / span.x, picture_size.y / span.y, most_pixels_per_metre}),
            picture_size};
}

}  // namespace

KeyMoment key_moment_of(const search::Concluded& run) {
    if (run.outcome.is_contact()) return {run.outcome.frame, run.outcome.other, "contact"};
    std::optional<int> first;
    for (const CriterionResult& each : run.result.criteria) {
        if (each.status == TestStatus::fail && each.frame && (!first || each.frame < first))
            first = each.frame;
    }
    if (first) {
        const Reading* nearest = run.ego.at(Metric::clearance, *first);
        return {*first, nearest ? nearest->other : "", "the violation"};
    }
    if (const auto metric = run.ego.most_critical())
        return {run.ego.worst(*metric)->frame, run.ego.worst(*metric)->other, "the most critical moment"};
    return {run.scenario.rollouts.back().frame_count / 2, "", "half way"};
}

std::string picture_of(const Scenario& scenario, const KeyMoment& moment) {
    const Rollout& rollout = scenario.rollouts.back();
    const Track* ego = rollout.find_track(ego_id);
    if (!ego) return {};
    const int frame = std::clamp(moment.frame, ego->first_frame, ego->end_frame() - 1);
    const std::vector<Figure> figures = figures_at(scenario, rollout, frame);
    std::vector<Figure> concerned;
    std::ranges::copy_if(figures, std::back_inserter(concerned), [&](const Figure& figure) {
        return (figure.track == ego || figure.actor->id == moment.other) &&
               distance(figure.state.position, ego->at(frame)->position) <= most_metres_shown;
    });
    pugi::xml_document document;
    const html::Node element = xml::add(document, "figure");
    const std::unique_ptr<Canvas> canvas = html::add_canvas(element, view_of(concerned, frame));
    const std::shared_ptr<const RoadPicture> road = picture_of(scenario.road);
    road->draw(*canvas);
    road->draw_lights(*canvas, scenario.signals, frame);
    for (const Figure& figure : concerned) {
        draw_trail(*canvas, figure, frame, false);
        draw_actor(*canvas, *figure.actor, state_before(figure, frame), earlier_opacity);
    }
    for (const Figure& figure : figures) draw_actor(*canvas, *figure.actor, figure.state);
    draw_scale_bar(*canvas);
    draw_credit(*canvas, scenario.road.credit);
    draw_ids(*canvas, concerned, ego_id);
    html::add_text(element, "figcaption",
                   fmt::format("At {:.1f} s: {}. Faint: {} s before.", time_of(frame), moment.words,
                               time_of(frames_before)));
    return html::markup_of(element);
}

}  // namespace nearmiss::campaigns
