#include "runtime/road/edit/connecting_roads.h"

#include <deque>

#include "runtime/road/profiles.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

/// Of the middle of a car at full lock.
constexpr double turning_radius = 4;

/// Passages side by side, from the middle of the road to its kerb.
struct Bundle {
    Passage main;
    std::deque<Passage> lanes;
};

/// Whether `outer` lies next to `inner` at both ends, on the side of the kerb.
bool lies_outside(const JunctionPlan& plan, const Passage& outer, const Passage& inner) {
    if (outer.from.end != inner.from.end || outer.to.end != inner.to.end) return false;
    const int step = -plan.arm(inner.from.end)->kerb_sign();
    return plan.mouth(outer.from) - plan.mouth(inner.from) == step &&
           plan.mouth(outer.to) - plan.mouth(inner.to) == -step;
}

/// Takes a passage out of `loose` that lies beside the bundle. Returns whether there was one.
bool widen(const JunctionPlan& plan, Bundle& bundle, std::vector<Passage>& loose) {
    for (auto each = loose.begin(); each != loose.end(); ++each) {
        for (const bool is_turned : {false, true}) {
            if (is_turned && each->lane.type == LaneType::biking) continue;
            Passage passage{is_turned ? each->to : each->from, is_turned ? each->from : each->to};
            const bool is_outside = lies_outside(plan, passage, bundle.lanes.back());
            if (!is_outside && !lies_outside(plan, bundle.lanes.front(), passage)) continue;
            passage.lane = each->lane;
            passage.signals = each->signals;
            if (each->road != bundle.main.road) passage.lane.origin = 0;
            bundle.lanes.insert(is_outside ? bundle.lanes.end() : bundle.lanes.begin(), std::move(passage));
            loose.erase(each);
            return true;
        }
    }
    return false;
}

std::vector<Bundle> bundles_of(const JunctionPlan& plan) {
    std::vector<Bundle> bundles;
    std::vector<Passage> loose;
    for (const Passage& passage : plan.passages) {
        if (!passage.road.empty() && !plan.stale_roads.contains(passage.road)) continue;
        if (passage.is_driving())
            bundles.push_back({passage, {passage}});
        else
            loose.push_back(passage);
    }
    for (std::size_t i = 0; i < bundles.size() || !loose.empty(); ++i) {
        if (i == bundles.size()) {
            bundles.push_back({loose.front(), {loose.front()}});
            loose.erase(loose.begin());
        }
        while (widen(plan, bundles[i], loose)) continue;
    }
    return bundles;
}

Polyline line_of(const std::vector<Curve>& curves) {
    constexpr double spacing = 0.5;
    std::vector<Vec2> points;
    for (const Curve& curve : curves) {
        const int steps = 1 + static_cast<int>(curve.length / spacing);
        for (int step = 0; step <= steps; ++step)
            points.push_back(pose_at(curve, curve.length * step / steps).position);
    }
    return Polyline(std::move(points));
}

double least_radius(const Polyline& line) {
    constexpr double half_span = 1, spacing = 0.5, straight = 1e-3;
    double sharpest = straight;
    for (int i = 0; i * spacing + 2 * half_span <= line.length(); ++i) {
        const double s = half_span + i * spacing;
        const Vec2 middle = line.point_at(s);
        const double turn = heading_of(line.point_at(s + half_span) - middle) -
                            heading_of(middle - line.point_at(s - half_span));
        sharpest = std::max(sharpest, std::abs(wrap_angle(turn)) / half_span);
    }
    return 1 / sharpest;
}

/// Whether the line is more than one plain turn, as a long slip road is.
bool has_own_shape(const Polyline& line) {
    constexpr double longest_plain = 25, tolerance = 0.75, chord = 0.5;
    if (line.length() < longest_plain) return false;
    const auto anchor = [&](double s) {
        return fit::Anchor{{line.point_at(s), line.chord_heading(s, chord)}};
    };
    const Polyline plain = line_of(fit::alignment_between(anchor(0), anchor(line.length())).curves);
    return std::ranges::any_of(line.points(),
                               [&](Vec2 point) { return plain.project(point).distance > tolerance; });
}

fit::Alignment alignment_of(const JunctionPlan& plan, const Passage& passage) {
    constexpr double tolerance = 0.1;
    const Mouth &from = *plan.mouth(passage.from), &to = *plan.mouth(passage.to);
    const fit::Anchor start{from.pose, from.z}, end{to.pose * Pose{{}, pi}, to.z};
    if (!passage.line.points.empty() && has_own_shape(Polyline(passage.line.points)))
        return fit::alignment_along(passage.line, tolerance, start, end);
    fit::Alignment alignment = fit::alignment_between(start, end);
    alignment.elevation = {cubic_between(from.z, plan.arm(passage.from.end)->grade, to.z,
                                         -plan.arm(passage.to.end)->grade, alignment.curves.back().length)};
    return alignment;
}

void add_signals(Road& road, const Passage& passage, int lane) {
    for (const InnerSignal& inner : passage.signals) {
        if (Signal* same = find_id(road.signals, inner.id)) {
            same->lanes.push_back(lane);
            continue;
        }
        const double s = std::clamp(inner.metres, 0.0, road.length());
        road.signals.push_back(
            {inner.id, inner.control, s, (inverse(pose_at(road, s)) * inner.post).y, {lane}});
    }
}

/// The reference line runs down the middle of the main passage, where a tight turn cannot fold it.
Road road_of(const RoadNetwork& network, const JunctionPlan& plan, const Bundle& bundle) {
    const Passage& main = bundle.main;
    const Arm& arm = *plan.arm(main.from.end);
    fit::Alignment alignment = alignment_of(plan, main);
    Road road{.id = main.road,
              .side = arm.side,
              .curves = std::move(alignment.curves),
              .elevation = std::move(alignment.elevation),
              .sections = {{}},
              .predecessor = link_to(main.from.end),
              .successor = link_to(main.to.end)};
    if (!main.road.empty()) {
        const Road& old = road_named(network, main.road);
        road.name = old.name;
        road.origins = {
            {0, road.length(), old.id, main.along ? 0 : old.length(), main.along ? old.length() : 0}};
    }
    std::vector<Lane>& lanes = road.sections.front().lanes;
    Profile inner;
    for (const Passage& passage : bundle.lanes) {
        const double first = plan.mouth(passage.from)->width, last = plan.mouth(passage.to)->width;
        Lane& lane = lanes.emplace_back(passage.lane);
        lane.id = arm.kerb_sign() * static_cast<int>(lanes.size());
        lane.width = {{0, first, (last - first) / road.length()}};
        lane.marks.resize(std::min<std::size_t>(lane.marks.size(), 1));
        lane.predecessors = {passage.from.lane};
        lane.successors = {passage.to.lane};
        if (lane.flow == Flow::reversed) lane.flow = Flow::usual;
        if (passage.from == main.from)
            road.lane_offset = sum({}, -arm.kerb_sign(), sum(inner, 0.5, lane.width));
        inner = sum(inner, 1, lane.width);
        add_signals(road, passage, lane.id);
    }
    // A corner has an edge line where its arm has one.
    const std::vector<Mark>& edge = plan.mouth(main.from)->lane.marks;
    if (main.road.empty() && main.is_driving() && bundle.lanes.back().from != main.from && !edge.empty())
        std::ranges::find(lanes, LaneType::driving, &Lane::type)->marks = {
            {0, edge.front().type, edge.front().yellow}};
    std::ranges::sort(lanes, std::greater{}, &Lane::id);
    return road;
}

double ease_of(const JunctionPlan& plan, const Passage& passage, const Road& road) {
    constexpr double leeway = 0.8, shortest = 0.5;
    if (!passage.is_driving() ||
        turn_between(*plan.arm(passage.from.end), *plan.arm(passage.to.end)) == Turn::u_turn)
        return 1;
    // Mouths that have passed each other would be joined by a loop too short to measure.
    const Pose &from = plan.mouth(passage.from)->pose, &to = plan.mouth(passage.to)->pose;
    if (std::max((inverse(from) * to.position).x, (inverse(to) * from.position).x) < shortest) return 0;
    const double as_before =
        passage.line.points.empty() ? turning_radius : leeway * least_radius(Polyline(passage.line.points));
    return least_radius(line_of(road.curves)) / std::min(turning_radius, as_before);
}

}  // namespace

std::vector<Connector> connectors_for(const RoadNetwork& network, const JunctionPlan& plan) {
    std::vector<Connector> connectors;
    for (const Bundle& bundle : bundles_of(plan)) {
        Connector& connector = connectors.emplace_back(road_of(network, plan, bundle));
        connector.ease = ease_of(plan, bundle.main, connector.road);
    }
    return connectors;
}

}  // namespace nearmiss::road_edit
