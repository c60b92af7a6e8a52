#pragma once

#include "runtime/road/edit/ends.h"

// The roads that meet at a junction, each as seen by someone who drives into it.

namespace nearmiss::road_edit {

/// Where one lane meets the junction.
struct Mouth {
    Lane lane;
    Pose pose;  ///< In its middle, heading into the junction.
    double z = 0;
    double width = 0;
};

struct Arm {
    End end;
    DrivingSide side = DrivingSide::right;
    Pose pose;  ///< In the middle of the carriageway, heading into the junction.
    double half_width = 0;
    double grade = 0;           ///< Into the junction.
    std::vector<Mouth> mouths;  ///< From left to right, without the tips of tapers.
    /// The ids of the driving lanes that enter and leave the junction, from the road's middle to its kerb.
    std::vector<int> in;
    std::vector<int> out;

    /// Null if no lane with that id meets the junction.
    const Mouth* mouth(int lane) const;
    /// The lanes beyond the driving lanes on one side, from the inside out.
    std::vector<const Mouth*> kerb_lanes(Side which) const;
    /// 1 if its traffic keeps to the left, and otherwise -1.
    int kerb_sign() const { return side == DrivingSide::left ? 1 : -1; }
};

Arm arm_of(const RoadNetwork& network, const End& end);

/// Anticlockwise, so that each has the next on its right.
std::vector<Arm> arms_of(const RoadNetwork& network, const std::string& junction);

/// The change of heading from entering by one to leaving by the other. Left is positive.
double angle_between(const Arm& from, const Arm& to);
Turn turn_between(const Arm& from, const Arm& to);

}  // namespace nearmiss::road_edit
