#include "plugins/OpenScenario/Source/test/conflicts.h"

#include "runtime/core/error.h"
#include "runtime/geometry/polyline.h"
#include "runtime/metrics/criticality.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::openscenario {
namespace {

constexpr double as_near = 0.1;
constexpr int longest_reaction = 8 * frames_per_second;
constexpr double least_crossing_angle = 0.5;

/// Along the same path, and then straight on.
Track holding_speed_from(const Track& ego, const Polyline& path, int frame, int end_frame) {
    Track held = ego.between(0, frame);
    const double speed = std::max(ego.at(frame)->speed, 0.0);
    for (int later = frame + 1; later < end_frame; ++later) {
        const double s = path.stations()[frame] + speed * time_of(later - frame);
        const auto next = std::ranges::lower_bound(path.stations(), s) - path.stations().begin();
        ActorState state = ego.states[std::clamp<std::ptrdiff_t>(next, frame, std::ssize(ego.states) - 1)];
        state.position = Pose{path.point_at(s), state.heading} * Vec2{std::max(s - path.length(), 0.0), 0};
        state.speed = speed;
        held.states.push_back(state);
    }
    return held;
}

Conflict conflict_between(const Track& ego, const Size& ego_size, const Track& other, const Size& size,
                          int frame_count) {
    std::vector<Vec2> points;
    for (const ActorState& state : ego.states) points.push_back(state.position);
    const Polyline path(std::move(points));
    Conflict nearest{nearest_approach(ego, ego_size, other, size),
                     holding_speed_from(ego, path, ego.end_frame() - 1, frame_count)};
    const int last = std::min(nearest.frame, ego.end_frame() - 1);
    for (int frame = last; frame >= std::max(last - longest_reaction, 0); --frame) {
        // An ego that was speeding up was not reacting.
        if (frame < last && ego.at(frame + 1)->speed >= ego.at(frame)->speed) continue;
        Track held = holding_speed_from(ego, path, frame, frame_count);
        const Approach approach = nearest_approach(held, ego_size, other, size);
        if (approach.clearance < nearest.clearance - as_near) nearest = {approach, std::move(held)};
    }
    nearest.frame = std::clamp(nearest.frame, other.first_frame, other.end_frame() - 1);
    nearest.crosses =
        std::abs(std::sin(other.at(nearest.frame)->heading - nearest.ego.at(nearest.frame)->heading)) >
        std::sin(least_crossing_angle);
    return nearest;
}

}  // namespace

Approach nearest_approach(const Track& a, const Size& a_size, const Track& b, const Size& b_size) {
    Approach nearest{b.first_frame, std::numeric_limits<double>::infinity()};
    for (int frame = std::max(a.first_frame, b.first_frame); frame < std::min(a.end_frame(), b.end_frame());
         ++frame) {
        const double apart = clearance(box_of(a_size, *a.at(frame)), box_of(b_size, *b.at(frame)));
        if (apart < nearest.clearance - 1e-3) nearest = {frame, apart};
    }
    return nearest;
}

std::map<std::string, Conflict> conflicts_of(const Scenario& scenario, const Rollout& rollout) {
    const Track* ego = rollout.find_track(ego_id);
    if (!ego || ego->first_frame > 0)
        throw Error(
            "a test needs an actor called ego that is there from the start; rename one, or simulate first");
    const Criticality criticality(scenario, rollout, ego_id);
    const auto metric = criticality.most_critical();
    std::map<std::string, Conflict> conflicts;
    for (const Track& track : rollout.tracks) {
        const Actor& actor = scenario.actor(track.actor);
        const bool is_cast = scenario.request && scenario.request->casts(actor.id);
        const bool has_event = scenario.request && scenario.request->has_event();
        const bool is_critical = !has_event && metric && criticality.worst(*metric)->other == actor.id;
        if (&track != ego && (is_cast || is_directed(scenario.story, actor.id) || is_critical))
            conflicts.emplace(actor.id, conflict_between(*ego, scenario.actor(ego_id).size, track, actor.size,
                                                         rollout.frame_count));
    }
    return conflicts;
}

}  // namespace nearmiss::openscenario
