#pragma once

#include <list>

#include "plugins/Events/Source/layout/across.h"
#include "plugins/Events/Source/layout/player.h"
#include "plugins/Events/Source/roles.h"
#include "runtime/sim/batch.h"

namespace nearmiss::scene {

inline constexpr double kmh = 1 / 3.6;
/// From a hazard's start to the moment at which the traffic model takes over whoever has to react.
inline constexpr double reaction_seconds = 0.75;

/// The least that a prompt's rollout lasts.
inline constexpr double least_event_seconds = 10;
/// Two speeds that differ by no more than this are the same, in m/s.
inline constexpr double same_speed = 0.1;
/// From this time to collision on, what is in the ego's way is a hazard.
inline constexpr double noticed_at_seconds = 3.5;

/// A script, as the story engine plays it with nobody else there.
struct Prediction {
    Script script;
    Track track;
};

/// An event while it is laid out around one way for the ego. What cannot be laid out there throws an `Error`.
struct Stage {
    const Batch& road;  ///< Without runs.
    const RoadMap& map;
    const Place& place;
    const std::vector<Way>& ways;
    const Way& way;  ///< The ego's.
    Across across;   ///< Of the ego's way, before any junction.
    Request request;
    std::vector<Size> sizes;  ///< By part.
    double grip = 1;
    int last_frame = 0;
    double delay = 0;  ///< Of the ego's arrival at the place.

    std::vector<Player> players;        ///< The ego first.
    std::optional<double> hazard_time;  ///< When the ego is first given cause to react.
    double ego_exact_until = 0;         ///< The asked numbers hold only if it does not react before this.
    std::optional<double> entry_time;   ///< When the first who comes from the side enters the ego's lane.
    std::optional<Vec2> crossing_point;
    /// The player whom the ego is closing in on, if that is the first hazard.
    std::optional<std::size_t> obstacle;
    double last_encounter = 0;  ///< When an ego that does not react reaches the last of the others.
    std::list<Way> crossings;   ///< The ways of those who cross the road.
    mutable std::list<Prediction> predictions;  ///< The latest first.

    const Player& ego() const { return players.front(); }
    double ego_speed() const { return std::abs(ego().speed_at(ego().speed == 0 ? 10 : 0)); }
    double seconds() const { return time_of(last_frame); }
    /// +1 if the ego's kerb is on its left, and -1 if on its right.
    int kerb_side() const { return map.graph().side == DrivingSide::left ? 1 : -1; }
    std::optional<int> side_of(const Part& part) const;
    std::optional<Ending> outcome() const { return request.scene.choice<Ending>(Key::outcome); }
    std::size_t index_of(const Part& part) const {
        return static_cast<std::size_t>(&part - request.parts.data());
    }
    const Size& size_of(const Part& part) const { return sizes[index_of(part)]; }
    /// It stands at station 0.
    Player player_for(const Part& part, const Way& on) const {
        return {{part.kind(), size_of(part), &on, grip}, index_of(part)};
    }

    /// The lane to that side of `offset`, which is an oncoming one only if there is no other and that is
    /// allowed.
    double lane_beside(double offset, int side, bool may_be_oncoming) const;
    /// For one who stands at the kerb on that side, clear of the ego.
    double kerb_offset(int side, const Size& size) const;

    // These ask the story engine. Beyond the last frame or the road's end, a player keeps its speed.

    /// From frame 0 to the last frame, or to the end of the road.
    Track track_of(const Script& script) const;
    ActorState state_at(const Script& script, double time) const;
    double station_at(const Script& script, double time) const;
    /// None if it does not get there within a minute.
    std::optional<double> time_at(const Script& script, double s) const;
    std::optional<int> first_contact(const Script& a, const Script& b) const;
    /// Moves the start along the way, so that it is at `s` at `time`.
    void pass_through(Script& script, double s, double time) const;

    void raise_hazard(double time, std::optional<std::size_t> closed_in_on = {}) {
        if (!hazard_time || time < *hazard_time)
            std::tie(hazard_time, obstacle) = std::pair(time, closed_in_on);
    }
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
/// Whether it asks for a gap, a headway or a time to collision.
bool asks_gap(const Part& part);
/// From an asked gap, headway or time to collision.
std::optional<double> asked_gap(const Part& part, double follower_speed, double closing_speed);

}  // namespace nearmiss::scene
