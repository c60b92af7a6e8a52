#pragma once

#include <vector>

#include "runtime/road/road.h"

namespace nearmiss {

struct RoadEnd {
    std::size_t road = 0;
    Contact contact = Contact::start;

    bool operator==(const RoadEnd&) const = default;
};

/// The ends with a driving lane that lead nowhere.
std::vector<RoadEnd> open_ends(const RoadNetwork& network);

/// A road's end as a road that went on from there would have it, with s rising outwards.
struct Outlook {
    Pose reference;
    double z = 0;
    double grade = 0;
    double lane_offset = 0;
    LaneSection section;  ///< Of constant widths. Each lane's predecessor is its id in the road that ends.
    DrivingSide side = DrivingSide::right;

    /// The t of a lane's middle.
    double middle_of(const Lane& lane) const;
    /// Between the outermost driving lanes, heading outwards.
    Pose middle() const;
    /// The same place, seen the other way.
    Outlook turned() const;
};

/// Lanes that have tapered to nothing are left out.
Outlook outlook_from(const RoadNetwork& network, RoadEnd end);

}  // namespace nearmiss
