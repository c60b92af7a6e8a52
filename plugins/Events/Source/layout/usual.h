#pragma once

#include "runtime/scenario/request/request.h"

// The values that a layout starts from where a request gives none, in SI units. docs/prompts.md lists them.
// "Euro NCAP" means Vector's OpenSCENARIO files of its 2023 and 2026 protocols, and "R157" BMW's files of UN
// Regulation 157. A value without a source is this project's choice.

namespace nearmiss::scene {

inline constexpr double kmh = 1 / 3.6;

namespace usual {

/// A value for each manner that a request can ask for.
struct ByManner {
    double gentle = 0;
    double plain = 0;
    double sudden = 0;

    double operator()(const Part& part) const {
        const auto manner = part.asked.choice<Vigour>(Key::manner);
        return !manner ? plain : manner == Vigour::sudden ? sudden : gentle;
    }
};

// Speeds.

/// Euro NCAP: 5 km/h in CPNA.
inline constexpr ByManner walking{3 * kmh, 5 * kmh, 10 * kmh};
inline constexpr ByManner animal{5 * kmh, 14 * kmh, 22 * kmh};
/// Euro NCAP: 10 to 20 km/h in CBNAO, CBNA and CBFA, and 15 to 20 km/h in CBLA.
inline constexpr ByManner cycling_across{8 * kmh, 15 * kmh, 22 * kmh};
inline constexpr ByManner cycling{12 * kmh, 18 * kmh, 28 * kmh};
/// Euro NCAP: 4 and 8 km/h in CPRA.
inline constexpr ByManner reversing{3 * kmh, 5 * kmh, 10 * kmh};
/// Euro NCAP: 10 to 25 km/h in CCFtap.
inline constexpr double turning = 20 * kmh;
inline constexpr double u_turning = 12 * kmh;
inline constexpr double in_a_jam = 15 * kmh;
/// Of one who has set off, or who comes up to a standing vehicle.
inline constexpr double moving_off = 30 * kmh;
inline constexpr double near_people = 40 * kmh;
/// Below this, a vehicle goes at the speed limit.
inline constexpr double cruising = 100 * kmh;
inline constexpr double through_junction = 70 * kmh;
/// As a share of the speed on the road that it crosses or joins.
inline constexpr ByManner crossing_share{0.6, 1, 1.3};
inline constexpr ByManner merging_share{0.6, 0.8, 1};
/// R157: the vehicle that cuts in is 20 km/h slower.
inline constexpr double slower_in_conflict = 20 * kmh;
inline constexpr double slower_cutting_in = 10 * kmh;
inline constexpr ByManner faster_passing{12 * kmh, 20 * kmh, 40 * kmh};
/// Of the speed of whoever catches up with it.
inline constexpr double caught_up_share = 0.65;
inline constexpr double slowed_share = 0.55;
inline constexpr double speed_gained = 25 * kmh;
inline constexpr double speed_gained_without_motor = 8 * kmh;

// Rates.

/// Euro NCAP: 2, 4 and 6 m/s² in CCRb.
inline constexpr ByManner braking{2.5, 4, 8};
/// R157: its leader brakes at up to 9.81 m/s².
inline constexpr double hard_braking = 8;
/// Of one who has not been told to brake, and must to get away with a near miss.
inline constexpr double evasive_braking = 6;
inline constexpr ByManner speed_change{1, 2, 3.5};
inline constexpr double setting_off = 2.5;
inline constexpr double setting_off_on_foot = 3.5;
inline constexpr double skidding = 5;
/// The peak lateral speed of a move by one lane. R157: 2 m/s in its cut-in and cut-out.
inline constexpr ByManner lane_changing{1, 1.8, 3};
inline constexpr double leaving_road = 3;

// Gaps: so many seconds of the follower's speed, plus so many of the closing speed, and at least some metres.

struct Gap {
    double headway = 0;
    double ttc = 0;
    double least = 0;

    double operator()(double speed, double closing) const {
        return std::max(least, headway * speed + ttc * std::max(closing, 0.0));
    }
};

/// Euro NCAP: 1 s in CCRb. R157: 2 s.
inline constexpr Gap following{1.5, 0, 7};
inline constexpr Gap tailgating{0.4, 0, 2.5};
/// R157: 50 m at 60 km/h.
inline constexpr Gap uncovering{1.6, 0, 7};
inline constexpr Gap catching_up{0, 4.5, 10};
inline constexpr Gap coming_from_behind{0, 3, 10};
inline constexpr Gap oncoming{0, 6.5, 10};
/// As the move into the other's lane begins. R157: 30 m at 60 km/h, closing at 20 km/h.
inline constexpr Gap cutting_in{0.4, 2.2, 7};
inline constexpr Gap drifting_into_oncoming{0, 3.5, 10};
/// As it enters the other's lane.
inline constexpr Gap joining{0.4, 1.5, 4};
inline constexpr Gap merging{0.7, 0, 4};
inline constexpr ByManner gap_share{1.4, 1, 0.55};
/// The least at the start between two who are to meet in one lane.
inline constexpr Gap before_conflict{0.6, 0, 1.5};
/// Between those of a group.
inline constexpr Gap in_group{1, 0, 2};

// Times and distances.

/// Of the first action.
inline constexpr double start = 3;
/// Of a contact, a near miss or a crossing, unless the actions before it take longer.
inline constexpr double meeting = 4.5;
/// From a hazard's start to the answer. R157's careful driver takes 0.75 s.
inline constexpr double reaction = 0.75;
inline constexpr double pause = 1.2;
inline constexpr ByManner post_encroachment{1.5, 0.8, 0.5};
inline constexpr double swerve_metres = 0.9;
inline constexpr double swerve_seconds = 1.2;
/// Between one who drifts over the line and whom it comes near.
inline constexpr double drift_clearance = 0.4;
/// From the carriageway to a tree or a pole.
inline constexpr double verge = 2.5;

}  // namespace usual
}  // namespace nearmiss::scene
