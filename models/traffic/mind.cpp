#include "models/traffic/mind.h"

namespace nearmiss::traffic {
namespace {

constexpr double standstill = 0.05;

/// At rest, and not on a lane that it would travel on. A pedestrian on the road is about to cross it.
bool is_parked(const RoadMap& map, const Actor& actor) {
    if (actor.type == ActorType::object) return true;
    if (std::abs(actor.start.speed) > standstill) return false;
    if (actor.type == ActorType::animal) return true;
    if (actor.type == ActorType::pedestrian) return !map.lane_under(actor.start);
    const auto place = map.lane_under(actor.start, lanes_for(actor.type));
    return !place ||
           (place->outside > 0 && !(map.lane(place->lane).in_junction && map.on_carriageway(actor.start)));
}

}  // namespace

Role role_of(const RoadMap& map, const Actor& actor, std::uint64_t seed) {
    Role role{Choices(seed, actor)};
    if (const auto* sketch = std::get_if<Sketch>(&actor.direction)) role.plan = plan_of(*sketch, actor);
    role.stays_put = role.directed_at(actor.first_frame) ? std::abs(actor.start.speed) <= standstill &&
                                                               role.plan->stations.back() <= standstill
                                                         : is_parked(map, actor);
    return role;
}

}  // namespace nearmiss::traffic
