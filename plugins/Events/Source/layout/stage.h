#pragma once

#include <list>

#include "plugins/Events/Source/layout/course.h"
#include "plugins/Events/Source/layout/player.h"
#include "plugins/Events/Source/layout/usual.h"
#include "plugins/Events/Source/roles.h"
#include "runtime/sim/batch.h"

namespace nearmiss::scene {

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

/// The road that an event is laid out on, with one way for the ego, and what the solver has made of it.
struct Stage {
    const Batch& road;  ///< Without runs.
    const RoadMap& map;
    const Place& place;
    const std::vector<Way>& ways;
    const Way& way;  ///< The ego's.
    Request request;
    std::vector<Size> sizes;  ///< By part.
    double grip = 1;
    int last_frame = 0;

    std::vector<Player> players{};        ///< The ego first.
    std::optional<double> hazard_time{};  ///< When the ego is first given cause to react.
    double ego_exact_until = 0;           ///< The asked numbers hold only if it does not react before this.
    std::optional<Vec2> crossing_point{};
    /// The player whom the ego is closing in on, if that is the first hazard.
    std::optional<std::size_t> obstacle{};
    double last_encounter = 0;  ///< When an ego that does not react reaches the last of the others.
    /// Its numbers were fitted to each other, so none can be a parameter that changes alone.
    bool is_fitted = false;
    std::list<Way> drawn_ways{};                  ///< Those that no lanes take.
    mutable std::list<Prediction> predictions{};  ///< The latest first.

    const Player& ego() const { return players.front(); }
    double seconds() const { return time_of(last_frame); }
    /// +1 if the kerb is on a driver's left, and -1 if on the right.
    int kerb_side() const { return map.graph().side == DrivingSide::left ? 1 : -1; }
    /// These two are +1 for the left, and -1 for the right.
    std::optional<int> side_of(const Part& part) const;
    static std::optional<int> towards_of(const Part& part);
    std::optional<Ending> outcome() const { return request.scene.choice<Ending>(Key::outcome); }
    bool is_at_grade() const { return place.radius > 0 && !is_free_flowing(place.facts.layout); }

    const Course& course_of(const Way& of) const;
    /// The lanes beside a way, before any junction.
    const Across& across_of(const Way& of) const { return course_of(of).across; }

    // These ask the story engine. Beyond the last frame or the road's end, a player keeps its speed.

    /// From frame 0 to the last frame, or to the end of the road.
    Track track_of(const Script& script) const;
    ActorState state_at(const Script& script, double time) const;
    double station_at(const Script& script, double time) const;
    std::optional<int> first_contact(const Script& a, const Script& b) const;

    void raise_hazard(double time, std::optional<std::size_t> closed_in_on = {}) {
        if (!hazard_time || time < *hazard_time)
            std::tie(hazard_time, obstacle) = std::pair(time, closed_in_on);
    }
    void keep_ego_exact(double until) { ego_exact_until = std::max(ego_exact_until, until); }
};

/// Whether it asks for a gap, a headway or a time to collision.
bool asks_gap(const Part& part);
/// From an asked gap, headway or time to collision.
std::optional<double> asked_gap(const Part& part, double follower_speed, double closing_speed);

}  // namespace nearmiss::scene
