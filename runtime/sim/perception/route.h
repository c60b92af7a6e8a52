#pragma once

#include <optional>

#include "runtime/lanes/lane_networks.h"
#include "runtime/sim/motion/body.h"
#include "runtime/sim/motion/path.h"

namespace nearmiss::traffic {

/// A place on a lane, from which a route can be laid out again.
struct Anchor {
    int lane = 0;
    double s = 0;
    int forks = 0;  ///< How many have been passed, so that a second lap of a roundabout is a new choice.
};

struct Leg {
    int lane = 0;
    double start = 0;  ///< Where the lane starts, along the route; negative for the first.
    int forks = 0;
};

/// The lanes that an actor means to follow for the next few seconds. It is large, so it is laid out in place.
struct Route {
    ShortPath path;
    /// From the actor's lane on. Empty off the lanes, where the path is straight ahead.
    Bounded<Leg, 100> legs;
    PathPlace here;

    /// Enough to stop in on a dry road, and for a junction to come into view.
    NEARMISS_PORTABLE static double length_for(ActorType type, double speed) {
        return (goes_on_foot(type) ? 12 : 50) + 4.5 * std::abs(speed);
    }

    NEARMISS_PORTABLE std::optional<Anchor> anchor() const;
    NEARMISS_PORTABLE bool ends_within(double metres) const { return here.s + metres > path.length(); }
    /// The first leg that is in a junction, or null.
    NEARMISS_PORTABLE const Leg* next_junction(const RoadView& map) const {
        for (const Leg& leg : legs) {
            if (map.lanes[leg.lane].in_junction) return &leg;
        }
        return nullptr;
    }

    NEARMISS_PORTABLE void lay_straight(const Pose& pose);

    /// Goes on from the anchor where there is one and it still fits the state, and otherwise from the lane
    /// that suits the actor best. `from` is at most one token old. `choose(lane, forks)` returns one of the
    /// successors of a lane that has several.
    template <class Choose>
    NEARMISS_PORTABLE void lay(const RoadView& map, ActorType type, const ActorState& state,
                               std::optional<Anchor> from, const Choose& choose) {
        std::optional<LanePlace> place;
        if (from) {
            lay_from(map, type, state, *from, choose);
            if (type == ActorType::pedestrian) place = turning_place(map, state);
            if (!place && std::abs(here.offset) < (goes_on_foot(type) ? 2.5 : 5.5) && !ends_within(0)) return;
        }
        if (!place) place = lane_for(map, type, state);
        if (!place) return lay_straight(state.pose());
        lay_from(map, type, state, {place->lane, place->s, from ? from->forks : 0}, choose);
    }

private:
    template <class Choose>
    NEARMISS_PORTABLE void lay_from(const RoadView& map, ActorType type, const ActorState& state,
                                    const Anchor& from, const Choose& choose) {
        const double length = length_for(type, state.speed);
        legs.clear();
        int forks = from.forks;
        LaneWalker walker(ViewLanes{map}, {from.lane},
                          [&](int lane, const ViewLanes::Links& /*links*/) { return choose(lane, forks++); });
        // Starting a little behind gives the path a two-sided heading where the actor is.
        for (double start = -larger(0.0, from.s - 2); start < length && !legs.full();) {
            legs.push_back({walker.lane(), start, forks});
            const LineView& line = map.lanes[walker.lane()].line;
            start += line.length();
            if (start >= length || !walker.next_lane()) break;
            start += distance(line.points.back(), map.lanes[walker.lane()].line.points.front());
        }
        follow_legs(map, type, state, length);
    }

    NEARMISS_PORTABLE void follow_legs(const RoadView& map, ActorType type, const ActorState& state,
                                       double length);
    NEARMISS_PORTABLE std::optional<LanePlace> turning_place(const RoadView& map, ActorState state) const;
    NEARMISS_PORTABLE static std::optional<LanePlace> lane_for(const RoadView& map, ActorType type,
                                                               const ActorState& state);
};

template <class Choose>
Route route_of(const RoadView& map, ActorType type, const ActorState& state, std::optional<Anchor> anchor,
               const Choose& choose) {
    Route route;
    route.lay(map, type, state, anchor, choose);
    return route;
}

enum class LaneChange { none, left, right };

/// The same place on the adjacent lane, unless there is none or it is inside a junction.
NEARMISS_PORTABLE std::optional<Anchor> anchor_beside(const RoadView& map, const Route& route,
                                                      LaneChange side);

/// The lanes on which an actor of this type travels.
constexpr LaneTypes lanes_for(ActorType type) {
    if (goes_on_foot(type)) return only(LaneType::sidewalk);
    return only(LaneType::driving) | (type == ActorType::bicycle ? only(LaneType::biking) : 0);
}

inline constexpr double dry_curve_braking = 2.5;

/// The highest acceleration that still allows slowing for the curves ahead, to take them at `lateral` m/s².
NEARMISS_PORTABLE double acceleration_for_curves(const Route& route, double speed, double lateral,
                                                 double braking = dry_curve_braking);

}  // namespace nearmiss::traffic
