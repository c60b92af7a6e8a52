#include "plugins/OpenStreetMap/Source/roads/branches.h"

#include "runtime/geometry/polyline.h"
#include "runtime/road/fit/lane_relations.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::osm {
namespace {

constexpr double widest_fork = 90 * pi / 180, widest_bend = 45 * pi / 180;
/// In metres from the node: where a street's heading is taken, and how far its points may be moved.
constexpr double heading_reach = 12, moving_reach = 50;

/// A street as seen from one of its ends.
struct Arm {
    std::vector<Vec2*> points;
    Polyline line;
    Layout layout;
    double heading = 0;

    bool leaves() const { return layout.forward.driving_lanes() > 0; }
    int lanes() const { return layout.forward.driving_lanes() + layout.backward.driving_lanes(); }
    bool is_one_way() const { return !leaves() || layout.backward.driving_lanes() == 0; }
};

Arm arm_of(Chain& chain, int end) {
    Arm arm{{&chain.front().points.front().position},
            {},
            end == 0 ? chain.front().layout : chain.back().layout.reversed()};
    for (Segment& segment : chain) {
        for (Point& point : segment.points | std::views::drop(1)) arm.points.push_back(&point.position);
    }
    if (end == 1) std::ranges::reverse(arm.points);
    std::vector<Vec2> points;
    for (const Vec2* point : arm.points) points.push_back(*point);
    arm.line = Polyline(std::move(points));
    arm.heading = heading_of(arm.line.point_at(heading_reach) - arm.line.point_at(0));
    return arm;
}

/// The edges of the driving lanes, to the left of the way's line.
Span driven_span(const Layout& layout, double sign) {
    const auto inner = [](const Half& half) { return half.width_before(Use::centre_turn); };
    const auto outer = [](const Half& half) { return half.width_before(Use::cycle_lane); };
    const bool has_forward = layout.forward.driving_lanes() > 0,
               has_backward = layout.backward.driving_lanes() > 0;
    const double kerb =
        sign * (layout.offset + (has_forward ? -outer(layout.forward) : inner(layout.backward)));
    const double far =
        sign * (layout.offset + (has_backward ? outer(layout.backward) : -inner(layout.forward)));
    return {std::min(kerb, far), std::max(kerb, far)};
}

/// Moves its end, and the points after that for as long as they lie closer to the other branch than the ends
/// will.
void move_aside(const Arm& arm, const Arm& other, double heading, double shift, double others_shift) {
    const double gap = std::abs(shift - others_shift), away = shift > others_shift ? 1 : -1;
    *arm.points.front() = *arm.points.front() + shift * left_of(direction_of(heading));
    for (std::size_t i = 1; i + 1 < arm.points.size() && arm.line.stations()[i] < moving_reach; ++i) {
        const Projection on = other.line.project(arm.line.points()[i]);
        if (on.distance >= gap) break;
        *arm.points[i] = *arm.points[i] + away * (gap - on.distance) / 2 *
                                              left_of(direction_of(other.line.pose_at(on.s).heading));
    }
}

bool line_up(const Arm& trunk, const Arm& left, const Arm& right, double sign) {
    const double heading = trunk.heading + pi, fork = wrap_angle(left.heading - right.heading);
    const auto is_branch = [](const Arm& arm) { return arm.is_one_way() && !arm.layout.is_roundabout; };
    if (!is_branch(left) || !is_branch(right) || fork <= 0 || fork > widest_fork ||
        std::abs(wrap_angle(right.heading + fork / 2 - heading)) > widest_bend)
        return false;
    const Span on_left = driven_span(left.layout, sign), on_right = driven_span(right.layout, sign);
    Span shifts;
    if (!trunk.is_one_way() && left.leaves() == (sign < 0) && right.leaves() == (sign > 0)) {
        const double middle = -sign * trunk.layout.offset;
        shifts = {middle - on_right.left, middle - on_left.right};
    } else if (trunk.is_one_way() && left.leaves() != trunk.leaves() && right.leaves() != trunk.leaves() &&
               left.lanes() + right.lanes() <= trunk.lanes()) {
        const Span whole = driven_span(trunk.layout.reversed(), sign);
        shifts = {whole.right - on_right.right, whole.left - on_left.left};
    } else {
        return false;
    }
    move_aside(left, right, heading, shifts.left, shifts.right);
    move_aside(right, left, heading, shifts.right, shifts.left);
    return true;
}

}  // namespace

std::set<Id> line_up_branches(std::vector<Chain>& chains, DrivingSide side) {
    std::map<Id, std::vector<std::pair<Chain*, int>>> ends_at;
    for (Chain& chain : chains) {
        ends_at[chain.front().end(0).node].emplace_back(&chain, 0);
        ends_at[chain.back().end(1).node].emplace_back(&chain, 1);
    }
    std::set<Id> splits;
    for (const auto& [node, ends] : ends_at) {
        if (ends.size() != 3) continue;
        std::vector<Arm> arms;
        for (const auto& [chain, end] : ends) arms.push_back(arm_of(*chain, end));
        std::array order{0, 1, 2};
        do {
            if (line_up(arms[order[0]], arms[order[1]], arms[order[2]], fit::oncoming_sign(side)))
                splits.insert(node);
        } while (!splits.contains(node) && std::ranges::next_permutation(order).found);
    }
    return splits;
}

}  // namespace nearmiss::osm
