#include "runtime/lanes/forks.h"

#include <algorithm>
#include <queue>
#include <set>

#include "runtime/lanes/lane_networks.h"

namespace nearmiss {
namespace {

/// How a branch turns over its first metres, however many lane sections they are cut into.
Branch branch_from(const RoadMap& map, int first) {
    constexpr double shortest = 12;
    constexpr double longest = 60;
    constexpr int most_lanes = 30;
    double turn = 0, covered = 0, heading = map.line(first).pose_at(0).heading;
    LaneWalker walker(MapLanes{map}, {first},
                      [](int /*lane*/, std::span<const int> links) { return links[0]; });
    for (int count = 0; count < most_lanes; ++count) {
        const Polyline& line = map.line(walker.lane());
        const double length = std::min(line.length(), longest - covered);
        for (const double s : {length / 2, length}) {
            turn += wrap_angle(line.pose_at(s).heading - heading);
            heading = line.pose_at(s).heading;
        }
        covered += length;
        if (!walker.next_lane() || covered >= (map.lane(walker.lane()).in_junction ? longest : shortest))
            break;
    }
    return {first, std::abs(turn), std::max(covered, 1.0)};
}

/// Whether `target` comes up again soon after the start of `first`.
bool leads_back(const RoadMap& map, int first, int target) {
    constexpr double longest_ring = 200;
    constexpr double shortest_lane = 5;
    std::priority_queue<std::pair<double, int>> open;
    std::set<int> seen;
    for (open.emplace(longest_ring, first); !open.empty();) {
        const auto [metres, lane] = open.top();
        open.pop();
        if (lane == target) return true;
        const double left = metres - std::max(map.line(lane).length(), shortest_lane);
        if (distance(map.line(lane).points().back(), map.line(target).points().front()) > left ||
            !seen.insert(lane).second)
            continue;
        for (const int next : map.lane(lane).successors) open.emplace(left, next);
    }
    return false;
}

}  // namespace

std::vector<Branch> branches_of(const RoadMap& map, int lane) {
    const std::vector<int>& successors = map.lane(lane).successors;
    if (successors.size() == 1) return {{successors.front()}};
    std::vector<Branch> branches;
    for (const int next : successors)
        branches.emplace_back(branch_from(map, next)).leads_back = leads_back(map, next, lane);
    return branches;
}

bool is_on_ring(const RoadMap& map, int lane) {
    return map.lane(lane).type == LaneType::driving &&
           std::ranges::any_of(map.lane(lane).successors,
                               [&](int next) { return leads_back(map, next, lane); });
}

}  // namespace nearmiss
