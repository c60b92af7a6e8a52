#include "runtime/road/fit/lane_relations.h"

#include <algorithm>
#include <numeric>

#include "runtime/geometry/extent.h"

namespace nearmiss::fit {
namespace {

constexpr double widest_median = 5;
constexpr double widest_gap = 1.2;
constexpr double most_stagger = 4;
constexpr double most_loose_stagger = 1;
constexpr double most_overlap = 0.4;
constexpr double headroom = 2;
constexpr double most_divergence = 0.6;
constexpr int probes = 6;

/// Whether all of `b` runs along `a`, in the given way.
bool accompanies(const GraphLane& a, const GraphLane& b, Pairing pairing, DrivingSide side, bool may_taper) {
    const bool oncoming = pairing == Pairing::oncoming;
    const double stagger_limit = std::min(most_stagger, 0.4 * a.centre.length());
    bool ever_apart = false;
    for (int probe = 0; probe <= probes; ++probe) {
        const double s = b.centre.length() * probe / probes;
        const Pose pose = b.centre.pose_at(s);
        const Projection beside = a.centre.project(pose.position);
        const double turn =
            wrap_angle(pose.heading - a.centre.pose_at(beside.s).heading + (oncoming ? pi : 0));
        const double touching = (a.centre.value_at(a.width, beside.s) + b.centre.value_at(b.width, s)) / 2;
        const double across = oncoming ? oncoming_sign(side) * beside.offset : std::abs(beside.offset);
        const double stagger =
            std::sqrt(std::max(0.0, beside.distance * beside.distance - beside.offset * beside.offset));
        if (std::abs(turn) > most_divergence || stagger > stagger_limit ||
            std::abs(a.centre.value_at(a.z, beside.s) - b.centre.value_at(b.z, s)) > headroom ||
            across > touching + (oncoming ? widest_median : widest_gap) ||
            (oncoming && across < touching / 2)) {
            return false;
        }
        const bool is_loose_end =
            (probe == 0 && b.predecessors.empty()) || (probe == probes && b.successors.empty());
        if (!may_taper &&
            (across < touching - most_overlap || (is_loose_end && stagger > most_loose_stagger)))
            return false;
        ever_apart |= across > touching / 2;
    }
    return ever_apart;
}

}  // namespace

std::vector<std::pair<int, int>> nearby_pairs(const LaneGraph& graph) {
    std::vector<Extent> extents;
    for (const GraphLane& lane : graph.lanes) {
        const double reach = (std::ranges::max(lane.width) + widest_median) / 2;
        extents.push_back(Extent::of(lane.centre.points()).grown(reach));
    }
    std::vector<int> from_west(extents.size());
    std::iota(from_west.begin(), from_west.end(), 0);
    std::ranges::sort(from_west, {}, [&](int lane) { return extents[lane].low.x; });
    std::vector<std::pair<int, int>> pairs;
    for (auto a = from_west.begin(); a != from_west.end(); ++a) {
        for (auto b = a + 1; b != from_west.end() && extents[*b].low.x <= extents[*a].high.x; ++b) {
            if (extents[*a].meets(extents[*b])) pairs.emplace_back(std::minmax(*a, *b));
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

std::optional<Pairing> side_by_side(const GraphLane& a, const GraphLane& b, DrivingSide side,
                                    bool may_taper) {
    for (const Pairing pairing : {Pairing::same_way, Pairing::oncoming}) {
        if (accompanies(a, b, pairing, side, may_taper) && accompanies(b, a, pairing, side, may_taper))
            return pairing;
    }
    return std::nullopt;
}

bool lies_on(const GraphLane& lane, double s, const GraphLane& other, double margin) {
    const Projection on = other.centre.project(lane.centre.point_at(s));
    const bool past_an_end = on.s <= 0 || on.s >= other.centre.length();
    return !past_an_end && on.distance < other.centre.value_at(other.width, on.s) / 2 + margin &&
           std::abs(lane.centre.value_at(lane.z, s) - other.centre.value_at(other.z, on.s)) < headroom;
}

}  // namespace nearmiss::fit
