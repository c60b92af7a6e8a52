#include "models/scene/density.h"

namespace nearmiss::scene {
namespace {

Density density_of(const TrafficMeasure& traffic) {
    if (traffic.vehicles <= 1) return Density::empty;
    if (traffic.per_100_m <= most_for_sparse) return Density::sparse;
    if (traffic.per_100_m <= most_for_moderate) return Density::moderate;
    return traffic.mean_speed < jam_speed ? Density::jam : Density::dense;
}

}  // namespace

TrafficMeasure measure_traffic(const LaneGraph& graph, std::span<const Actor> actors, Vec2 centre) {
    TrafficMeasure traffic;
    for (const ActorType type : optional_kinds) traffic.facts.kind(type) = Presence::absent;
    for (const Actor& actor : actors) {
        if (actor.type != ActorType::car) traffic.facts.kind(actor.type) = Presence::present;
        if (!is_motor_vehicle(actor.type) || distance(actor.start.position, centre) > scene_radius) continue;
        traffic.mean_speed += (actor.start.speed - traffic.mean_speed) / ++traffic.vehicles;
    }
    traffic.per_100_m =
        100 * std::max(traffic.vehicles - 1, 0) / std::max(room_for_traffic(graph, centre), 1.0);
    traffic.facts.density = density_of(traffic);
    return traffic;
}

}  // namespace nearmiss::scene
