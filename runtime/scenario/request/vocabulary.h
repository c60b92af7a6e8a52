#pragma once

#include <array>
#include <string_view>

#include "runtime/core/phrase.h"

// What a request can say of a road user, and of how things end.

namespace nearmiss {

template <class... Names>
constexpr std::array<std::string_view, sizeof...(Names)> name_list(Names... names) {
    return {names...};
}

enum class Kind {
    car,
    van,
    pickup,
    truck,
    semi,
    bus,
    motorbike,
    bicycle,
    pedestrian,
    child,
    animal,
    dog,
    object,
    cone,
    ambulance,
    police,
    fire_engine
};
constexpr auto names_of(Kind) {
    return name_list(phrase("car"), phrase("van"), phrase("pickup"), phrase("truck"), phrase("semi"),
                     phrase("bus"), phrase("motorbike"), phrase("bicycle"), phrase("pedestrian"),
                     phrase("child"), phrase("animal"), phrase("dog"), phrase("object"), phrase("cone"),
                     phrase("ambulance"), phrase("police"), phrase("fire engine"));
}

/// Where it starts, as the ego sees it, or the party that it is `relative_to`. The last five are places on
/// the road; the roadside is beyond its edge, where trees and barriers stand.
enum class Where { ahead, behind, beside, oncoming, side_road, ramp, kerb, driveway, roadside };
constexpr auto names_of(Where) {
    return name_list(phrase("ahead"), phrase("behind"), phrase("beside"), phrase("oncoming"),
                     phrase("side road"), phrase("ramp"), phrase("kerb"), phrase("driveway"),
                     phrase("roadside"));
}

/// The near side is that of the ego's kerb.
enum class Side { left, right, near, far };
constexpr auto names_of(Side) {
    return name_list(phrase("left"), phrase("right"), phrase("near"), phrase("far"));
}

enum class Towards { left, right };
constexpr auto names_of(Towards) {
    return name_list(phrase("to left"), phrase("to right"));
}

enum class Vigour { sudden, gentle };
constexpr auto names_of(Vigour) {
    return name_list(phrase("sudden"), phrase("gentle"));
}

enum class Deed {
    keep,
    stand,
    park,
    cut_in,
    cut_out,
    change_lane,
    drift,
    weave,
    brake,
    brake_hard,
    slow,
    accelerate,
    stop_and_go,
    overtake,
    tailgate,
    filter,
    pull_over,
    pull_out,
    reverse,
    wrong_way,
    spin,
    merge,
    turn_left,
    turn_right,
    straight,
    run_red,
    no_yield,
    take_turns,
    cross,
    hesitate,
    go_back,
    hide,
    close_lane,
    open_door,
    no_reaction,
    leave_road,
    lose_control,  ///< It skids, and no longer goes where it points.
    cross_centre,  ///< Into the lane of oncoming traffic.
    swerve,        ///< Sharply and by less than a lane, to avoid something.
    u_turn,
    turn_off,  ///< Into a driveway or a car park.
    indicate
};
constexpr auto names_of(Deed) {
    return name_list(
        phrase("keep"), phrase("stand"), phrase("park"), phrase("cut in"), phrase("cut out"),
        phrase("change lane"), phrase("drift"), phrase("weave"), phrase("brake"), phrase("brake hard"),
        phrase("slow"), phrase("accelerate"), phrase("stop and go"), phrase("overtake"), phrase("tailgate"),
        phrase("filter"), phrase("pull over"), phrase("pull out"), phrase("reverse"), phrase("wrong way"),
        phrase("spin"), phrase("merge"), phrase("turn left"), phrase("turn right"), phrase("straight"),
        phrase("run red"), phrase("no yield"), phrase("take turns"), phrase("cross"), phrase("hesitate"),
        phrase("go back"), phrase("hide"), phrase("close lane"), phrase("open door"), phrase("no reaction"),
        phrase("leave road"), phrase("lose control"), phrase("cross centre"), phrase("swerve"),
        phrase("u turn"), phrase("turn off"), phrase("indicate"));
}

/// A side of a road user's box.
enum class Face { front, rear, left, right };
constexpr auto names_of(Face) {
    return name_list(phrase("front"), phrase("rear"), phrase("left side"), phrase("right side"));
}

enum class Daylight { day, dawn, dusk, night };
constexpr auto names_of(Daylight) {
    return name_list(phrase("day"), phrase("dawn"), phrase("dusk"), phrase("night"));
}

enum class Ending { contact, near_miss, no_contact };
constexpr auto names_of(Ending) {
    return name_list(phrase("contact"), phrase("near miss"), phrase("no contact"));
}

}  // namespace nearmiss
