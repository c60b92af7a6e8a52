#pragma once

#include <span>
#include <vector>

#include "runtime/road/lane_joints.h"

namespace nearmiss {

/// The lanes of every lane section as a network for a `LaneWalker`: those of every type, and each in both
/// directions whatever its traffic does. Lengths are along the reference line.
class SectionLanes {
public:
    /// A lane in one direction. Each section has one more than it has lanes, without links, for what is on
    /// none of them.
    struct Directed {
        LaneIndex place;
        bool rising = true;  ///< Towards rising s.
        double entry = 0;    ///< The road's s where it is entered.
        double length = 0;
        std::vector<int> links;

        /// The road's s, so many metres from the entry.
        double s_at(double metres) const { return rising ? entry + metres : entry - metres; }
        double metres_to(double s) const { return rising ? s - entry : entry - s; }
    };

    struct View {
        std::span<const Directed> lanes;
        static constexpr bool forwards = true;

        double length(int lane) const { return lanes[lane].length; }
        std::span<const int> links(int lane) const { return lanes[lane].links; }
    };

    SectionLanes(const RoadNetwork& network, std::span<const LaneJoint> joints);

    View view() const { return {lanes_}; }
    const Directed& operator[](int lane) const { return lanes_[lane]; }
    int index_of(const LaneIndex& place, bool rising) const;

private:
    std::vector<Directed> lanes_;
    std::vector<std::vector<int>> firsts_;  ///< By road and section: the index of its first.
};

}  // namespace nearmiss
