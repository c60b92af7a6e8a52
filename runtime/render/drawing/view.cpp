#include "runtime/render/drawing/view.h"

#include <ranges>

#include "runtime/scenario/story/directions.h"

namespace nearmiss {
namespace {

constexpr double least_span = 40;
constexpr double margin_share = 1.15;
// Traffic that starts further from the ego than this would shrink the picture and add little to it.
constexpr double action_reach = 70;

}  // namespace

View view_fitting(const Extent& extent, Vec2 size) {
    const Extent shown = extent.empty() ? Extent{{}, {}} : extent;
    const Vec2 span = margin_share * (shown.high - shown.low);
    const double scale = std::min(std::max(size.x, 1.0) / std::max(span.x, least_span),
                                  std::max(size.y, 1.0) / std::max(span.y, least_span));
    return {shown.centre(), scale, size};
}

Extent action_extent(const Scenario& scenario, const Rollout& rollout, double seconds) {
    Extent extent;
    if (scenario.actors.empty()) return extent;
    const auto ego = std::ranges::find(scenario.actors, ego_id, &Actor::id);
    const Actor& lead = ego == scenario.actors.end() ? scenario.actors.front() : *ego;
    // The junction that it waits at is part of the action.
    if (!scenario.road.junctions.empty()) extent.add(lead.start.pose() * Vec2{action_reach, 0});
    if (const Track* track = rollout.find_track(lead.id)) {
        for (const ActorState& state : track->states | std::views::take(frame_nearest(seconds) + 1))
            extent.add(state.position);
    }
    for (const Event& event : scenario.story.events) {
        for (const Clause& action : event.actions) {
            const auto* sketch = std::get_if<Sketch>(&action.direction);
            if (sketch) std::ranges::for_each(sketch->points, [&](Vec2 point) { extent.add(point); });
        }
    }
    const auto directed = directed_actors(scenario.story);
    for (const Actor& actor : scenario.actors) {
        if (directed.contains(actor.id) ||
            distance(actor.start.position, lead.start.position) <= action_reach) {
            for (const Vec2 corner : corners_of(box_of(actor.size, actor.start))) extent.add(corner);
        }
    }
    return extent;
}

}  // namespace nearmiss
