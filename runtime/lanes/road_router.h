#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "runtime/road/lane_joints.h"

namespace nearmiss {

/// A road, with whether it is driven towards rising s.
using DirectedRoad = std::pair<std::size_t, bool>;

/// Shortest ways from road to road. One search gives the ways from a road to all others, and is kept, so
/// asking again in each frame costs a look-up. Safe to share between threads.
class RoadRouter {
public:
    RoadRouter(const RoadNetwork& network, std::span<const LaneJoint> joints);

    struct Query {
        DirectedRoad from;
        std::size_t to = 0;
        bool keeps_to_traffic = false;  ///< It enters a road only in a direction that has a driving lane.
    };
    struct Arrival {
        double metres = 0;  ///< Of the roads between the two.
        bool rising = true;
    };

    /// The way leaves `from` first, even if `to` is the same road. Nothing if there is no way.
    std::optional<Arrival> arrival(const Query& query) const;
    /// The roads of that way, with both ends. Empty if there is none.
    std::vector<DirectedRoad> roads(const Query& query) const;

private:
    /// A road in one direction, at index 2 * road + rising.
    struct Node {
        double length = 0;
        bool has_traffic = false;
        std::vector<int> links;
    };
    struct Reached {
        double metres = HUGE_VAL;  ///< To its entry.
        int previous = -1;         ///< -1 if that is the start.
    };
    using Tree = std::vector<Reached>;

    Tree searched(int start, bool keeps_to_traffic) const;
    std::shared_ptr<const Tree> tree_for(const Query& query) const;

    std::vector<Node> nodes_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<int, bool>, std::shared_ptr<const Tree>> trees_;
};

}  // namespace nearmiss
