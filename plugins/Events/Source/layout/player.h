#pragma once

#include "plugins/Events/Source/layout/ways.h"
#include "runtime/scenario/request/request.h"

namespace nearmiss::scene {

/// The share of the friction circle that a lane change may take. The rest is for the bend that it is in.
inline constexpr double cornering_share = 0.85;

/// `rate`, or as much of it as a wet or icy road gives. `share` is of the friction circle.
double within_grip(double grip, double rate, double share = 1);

/// The lateral acceleration to which a vehicle slows for a bend.
double cornering_for(double grip);

/// The time of the first frame that is not before `time`, and of the last that is not after it.
double next_frame(double time);
double previous_frame(double time);
double time_of_nearest_frame(double time);

/// One action of the story, with the times that the layout expects for it.
struct Step {
    enum class Kind { speed, offset, spin, door };
    /// Which of its numbers the story states. The others follow from it.
    enum class Pace { rate, time, distance };

    Kind kind{};
    std::string name;  ///< Of its event, after the actor's id: "cuts in".
    double start = 0;  ///< The time of a frame. Steps with one name and one start make one event.
    double end = 0;
    double from = 0;
    double to = 0;  ///< A speed, an offset from the way, an angle, or +1 for the left door.
    Pace pace = Pace::time;
    bool indicates = false;
    bool is_optional = false;    ///< Nobody asked for it, so the test does not wait for it.
    bool is_at_a_place = false;  ///< It begins where the actor then is, however long that takes.

    /// The number that `pace` names. The rate of a sideways move is its peak speed.
    double pace_value() const;
    bool operator==(const Step&) const = default;
};

/// Where an actor starts, and what it is told. The story engine says what motion that makes.
struct Script {
    Kind kind{};
    Size size;
    const Way* way = nullptr;
    double grip = 1;
    double s = 0;
    double offset = 0;
    int facing = 1;    ///< -1 against the way.
    double speed = 0;  ///< Negative in reverse.
    std::vector<Step> steps;
    int indicator = 0;  ///< +1 or -1 for one that is on from the start, to the left or to the right.
    /// For one whose way no lane takes: its poses in order, which hold its sideways steps too.
    std::vector<Pose> path;

    ActorState start() const;
    /// Null if it has none.
    const Step* first(Step::Kind of_kind) const;
    double final_speed() const;
    double final_offset() const;
    /// As it is told, and so without slowing for bends.
    double speed_at(double time) const;

    bool operator==(const Script&) const = default;
};

/// How one who is on the ego's road was placed.
struct Spacing {
    std::size_t anchor = 0;  ///< The player from whom its gap counts.
    int away = 1;            ///< +1 ahead of that one, and -1 behind.
    double time = 0;         ///< When it has that gap.
    double gap = 0;
    bool is_uncovered = false;  ///< Its gap counts as the anchor leaves the lane.
    bool is_the_gap = true;     ///< It is what the part's gap, headway or TTC means.
};

/// How one whose way meets the ego's was timed: by where the two are at one moment.
struct Timing {
    double time = 0;
    /// Set if the request fixes the meeting. It then adapts its speed to the ego's until this long before.
    std::optional<double> steady_seconds;
};

/// One actor of a part.
struct Player : Script {
    std::size_t part = 0;
    bool is_follower = false;  ///< It follows another, and has to react when the ego does.
    std::optional<Spacing> spacing;
    std::optional<Timing> timing;
};

}  // namespace nearmiss::scene
