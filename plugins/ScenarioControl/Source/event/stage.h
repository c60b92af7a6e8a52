#pragma once

#include "plugins/ScenarioControl/Source/event/plan.h"
#include "plugins/ScenarioControl/Source/event/roles.h"
#include "plugins/ScenarioControl/Source/event/ways.h"
#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rear_axle.h"

namespace nearmiss::scene {

inline constexpr double kmh = 1 / 3.6;
/// From a hazard's start to the moment at which the traffic model takes over whoever has to react.
inline constexpr double reaction_seconds = 0.75;

/// One actor of a part, with its exact motion.
struct Player {
    std::size_t part = 0;
    Kind kind{};
    Plan plan;
    bool follows_ego = false;  ///< It has to react when the ego does.

    Size size() const { return size_of(kind); }
    std::vector<ActorState> states(int last_frame) const {
        return plan.states(last_frame, rear_axle_of(type_of(kind), size()));
    }
};

/// An event while it is laid out around one way for the ego. What cannot be laid out there throws an `Error`.
struct Stage {
    const RoadMap& map;
    const Place& place;
    const std::vector<Way>& ways;
    const Way& way;  ///< The ego's.
    Across across;   ///< Of the ego's way, before any junction.
    Request request;
    int last_frame = 0;
    double delay = 0;  ///< Of the ego's arrival at the place.

    std::vector<Player> players;        ///< The ego first.
    std::optional<double> hazard_time;  ///< When the ego is first given cause to react.
    double ego_exact_until = 0;         ///< The asked numbers hold only if it does not react before this.
    std::optional<double> entry_time;   ///< When the first who comes from the side enters the ego's lane.
    std::optional<Vec2> crossing_point;

    const Player& ego() const { return players.front(); }
    double ego_speed() const {
        return std::abs(ego().plan.speed.at_even_rate(ego().plan.speed.first == 0 ? 10 : 0));
    }
    double seconds() const { return time_of(last_frame); }
    /// +1 if the ego's kerb is on its left, and -1 if on its right.
    int kerb_side() const { return map.graph().side == DrivingSide::left ? 1 : -1; }
    std::optional<int> side_of(const Part& part) const;
    std::optional<Ending> outcome() const { return request.scene.choice<Ending>(Key::outcome); }
    std::size_t index_of(const Part& part) const {
        return static_cast<std::size_t>(&part - request.parts.data());
    }

    /// The lane to that side of `offset`, which is an oncoming one only if there is no other and that is
    /// allowed.
    double lane_beside(double offset, int side, bool may_be_oncoming) const;
    /// For one who stands at the kerb on that side, clear of the ego.
    double kerb_offset(int side, const Size& size) const;
    Track track_of(const Player& player) const { return {.states = player.states(last_frame)}; }
    std::optional<int> first_contact(const Player& a, const Player& b) const;

    void raise_hazard(double time) { hazard_time = std::min(hazard_time.value_or(time), time); }
    void keep_ego_exact(double until) { ego_exact_until = std::max(ego_exact_until, until); }
};

/// The asked number, or else `usual`, rounded and noted as assumed.
double number_for(Part& part, Key key, double usual);
/// The one of the three that the part's manner asks for.
double by_manner(const Part& part, double gentle, double usual, double sudden);
/// The asked speed, outright or against the ego's, or else `usual`.
double speed_for(const Stage& stage, Part& part, double usual);
/// `usual`, unless that leaves no room for the asked change of speed.
double before_change(const Part& part, double usual);
/// From an asked gap, headway or time to collision.
std::optional<double> asked_gap(const Part& part, double follower_speed, double closing_speed);

}  // namespace nearmiss::scene
