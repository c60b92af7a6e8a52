#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "models/traffic/motion/path.h"
#include "runtime/sim/road_map.h"

namespace nearmiss::traffic {

/// A place on a lane, from which a route can be laid out again.
struct Anchor {
    int lane = 0;
    double s = 0;
    int forks = 0;  ///< How many have been passed, so that a second lap of a roundabout is a new choice.
};

/// Returns one of the successors of a lane that has several.
using ForkChoice = std::function<int(int lane, int forks)>;

struct Leg {
    int lane = 0;
    double start = 0;  ///< Where the lane starts, along the route; negative for the first.
    int forks = 0;
};

/// The lanes that an actor means to follow for the next few seconds.
struct Route {
    Path path;
    std::vector<Leg>
        legs;  ///< From the actor's lane on. Empty off the lanes, where the path is straight ahead.
    PathPlace here;

    std::optional<Anchor> anchor() const;
    bool ends_within(double metres) const { return here.s + metres > path.length(); }
};

/// Goes on from the anchor where there is one and it still fits the state, and otherwise from the lane that
/// suits the actor best. `anchor` is at most one token old.
Route route_of(const RoadMap& map, ActorType type, const ActorState& state, std::optional<Anchor> anchor,
               const ForkChoice& choose);

enum class LaneChange { none, left, right };

/// The same place on the adjacent lane, unless there is none or it is inside a junction.
std::optional<Anchor> anchor_beside(const RoadMap& map, const Route& route, LaneChange side);

/// The lanes on which an actor of this type travels.
LaneTypes lanes_for(ActorType type);

/// The highest acceleration that still allows slowing for the curves ahead, to take them at `lateral` m/s².
double acceleration_for_curves(const Route& route, double speed, double lateral);

}  // namespace nearmiss::traffic
