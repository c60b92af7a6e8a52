#pragma once

#include <array>
#include <string>

#include "runtime/scenario/actor.h"

namespace nearmiss::traffic {

enum class Way {
    unsaid,
    straight,
    left,
    right,
    either_turn,
    lane_left,
    lane_right,
    other_lane,
    wrong_way,
    cross
};
constexpr auto names_of(Way) {
    return std::to_array<std::string_view>({"unsaid", "straight", "left", "right", "either_turn", "lane_left",
                                            "lane_right", "other_lane", "wrong_way", "cross"});
}
inline constexpr int way_count = names_of(Way{}).size();

constexpr bool is_turn(Way way) {
    return way >= Way::left && way <= Way::either_turn;
}
constexpr bool is_lane_change(Way way) {
    return way >= Way::lane_left && way <= Way::other_lane;
}

enum class Pace { unsaid, steady, faster, slower, stop, hard_stop, reverse, run_red };
constexpr auto names_of(Pace) {
    return std::to_array<std::string_view>(
        {"unsaid", "steady", "faster", "slower", "stop", "hard_stop", "reverse", "run_red"});
}
inline constexpr int pace_count = names_of(Pace{}).size();

constexpr bool is_stop(Pace pace) {
    return pace == Pace::stop || pace == Pace::hard_stop;
}

/// Where to go and how fast, at one time.
struct Step {
    Way way = Way::unsaid;
    Pace pace = Pace::unsaid;

    bool empty() const { return way == Way::unsaid && pace == Pace::unsaid; }
    auto operator<=>(const Step&) const = default;
};

/// A step lasts at least this long before the next begins.
inline constexpr int step_frames = 40;

/// The least change of speed, in m/s, that counts as faster or slower.
constexpr double noticeable_change(ActorType type) {
    return is_motor_vehicle(type) ? 2 : type == ActorType::bicycle ? 1.2 : 0.5;
}

/// What a sentence asks of an actor.
struct Intent {
    Step first;
    Step second;
    bool has_numbers = false;
    bool has_more = false;  ///< It also asks for something that no `Step` can say.

    bool operator==(const Intent&) const = default;
};

/// "turns left", "brakes hard". Empty for what is unsaid.
std::string describe(Way way);
std::string describe(Pace pace);
/// "turns left, and slows down".
std::string describe(const Step& step);

}  // namespace nearmiss::traffic
