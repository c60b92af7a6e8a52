#include "plugins/OpenStreetMap/Source/junctions/connectors.h"

#include "runtime/road/fit/lane_relations.h"

namespace nearmiss::osm {
namespace {

using fit::Anchor;
using fit::Connector;
using fit::Mouth;

constexpr double degree = pi / 180;
/// At a sharper corner between two ways, drivers cut across instead of following the map's lines.
constexpr double sharp_corner = 40 * degree;
/// How far, in metres, one smooth turn may lie from the map's lines: where they are smooth, and at such a
/// corner.
constexpr double most_stray = 0.8, most_cut = 7;
/// About what a car can steer.
constexpr double tightest_radius = 4.5;
constexpr double guide_tolerance = 0.3;
/// With points a metre apart, these passes round a corner over about 3 m to each side.
constexpr int smoothing_passes = 16;

void smooth(std::vector<Vec2>& points) {
    for (int pass = 0; pass < smoothing_passes; ++pass) {
        const std::vector<Vec2> before = points;
        for (std::size_t i = 1; i + 1 < points.size(); ++i)
            points[i] = lerp(before[i], lerp(before[i - 1], before[i + 1], 0.5), 0.5);
    }
}

Polyline smoothed(const Polyline& line) {
    std::vector<Vec2> points = line.resampled(2 + static_cast<int>(line.length())).points();
    smooth(points);
    return Polyline(std::move(points));
}

/// The map's line, moved sideways to begin and end at the anchors.
Polyline guide_between(const Polyline& line, const Anchor& from, const Anchor& to) {
    const auto offset = [](const Anchor& anchor, Vec2 end) { return -(inverse(anchor.pose) * end).y; };
    const double first = offset(from, line.points().front()), last = offset(to, line.points().back());
    std::vector<Vec2> points{from.pose.position};
    for (std::size_t i = 1; i + 1 < line.points().size(); ++i) {
        const double s = line.stations()[i];
        const double shift = evaluate(cubic_between(first, 0, last, 0, line.length()), s);
        const Pose middle{line.points()[i], line.chord_heading(s, 1)};
        // On the inside of a tight bend, the moved points would run backwards.
        if (dot(middle * Vec2{0, shift} - points.back(), direction_of(middle.heading)) > 0)
            points.push_back(middle * Vec2{0, shift});
    }
    points.push_back(to.pose.position);
    return smoothed(Polyline(std::move(points)));
}

double least_radius_of(const Road& road) {
    constexpr double step = 1;
    double sharpest = 0;
    for (int i = 1; i * step < road.length(); ++i)
        sharpest = std::max(sharpest, std::abs(wrap_angle(pose_at(road, i * step).heading -
                                                          pose_at(road, (i - 1) * step).heading)));
    return step / sharpest;
}

/// The shapes of the connecting roads along one path.
class Course {
public:
    Course(const StreetGraph& graph, const Path& path) : line_(smoothed(line_of(graph, path))) {
        const bool is_round = std::ranges::any_of(
            path | std::views::drop(1) | std::views::take(path.size() - 2),
            [&](StreetEnd end) { return graph.streets[end.street].layout_at(0).is_roundabout; });
        allowed_ = sharpest_corner_of(graph, path) > sharp_corner && !is_round ? most_cut : most_stray;
    }

    fit::Alignment between(const Anchor& from, const Anchor& to) const {
        constexpr int samples = 8;
        Road direct{.curves = fit::alignment_between(from, to).curves};
        const Polyline guide = guide_between(line_, from, to);
        const auto strays = [&](int sample) {
            return guide.project(pose_at(direct, direct.length() * sample / samples).position).distance >
                   allowed_;
        };
        if (std::ranges::none_of(std::views::iota(1, samples), strays))
            return fit::alignment_between(from, to);
        const fit::Alignment guided = fit::alignment_along(
            {guide.points(), std::vector(guide.points().size(), from.z)}, guide_tolerance, from, to);
        const double radius = least_radius_of({.curves = guided.curves});
        return radius < tightest_radius && least_radius_of(direct) > radius ? fit::alignment_between(from, to)
                                                                            : guided;
    }

private:
    Polyline line_;
    double allowed_ = 0;
};

/// Of the `number`th lane of that use, counted from the middle, on which traffic enters the junction or
/// leaves it.
std::optional<Mouth> mouth_at(const JunctionSite& site, StreetEnd arm, bool enters, Use use, int number = 0) {
    const Layout& layout = site.layout_of(arm);
    const std::vector<LaneLayout>& lanes = (enters ? layout.backward : layout.forward).lanes;
    const auto first = std::ranges::find(lanes, use, &LaneLayout::use);
    if (first == lanes.end()) return std::nullopt;
    const int index = site.graph.streets[arm.street].road;
    const Road& road = site.roads[index].road;
    const int id = lane_id(road.side, enters == (arm.end == 1), first - lanes.begin() + number);
    return fit::mouth_of(road, index, {arm.end == 0 ? 0 : road.sections.size() - 1, id}, enters);
}

std::optional<Mouth> cycling_mouth_at(const JunctionSite& site, StreetEnd arm, bool enters) {
    const std::optional<Mouth> lane = mouth_at(site, arm, enters, Use::cycle_lane);
    return lane ? lane : mouth_at(site, arm, enters, Use::cycle_track);
}

Connector connector_between(const Mouth& from, const Mouth& to, const Course& course, DrivingSide side) {
    return {from, to, fit::connecting_road(from, to, course.between(from.anchor, to.anchor), side)};
}

/// A shoulder goes on beside a lane that is at the road's edge before the junction and after it.
void add_shoulders(const JunctionSite& site, const Movement& movement, const Course& course,
                   std::vector<Connector>& connectors) {
    const std::pair outermost{site.layout_of(movement.from()).backward.driving_lanes() - 1,
                              site.layout_of(movement.to()).forward.driving_lanes() - 1};
    for (const auto& [use, beside] :
         {std::pair(Use::far_shoulder, std::pair(0, 0)), {Use::shoulder, outermost}}) {
        const std::optional<Mouth> from = mouth_at(site, movement.from(), true, use),
                                   to = mouth_at(site, movement.to(), false, use);
        if (from && to && std::ranges::count(movement.lanes, beside) > 0)
            connectors.push_back(connector_between(*from, *to, course, site.graph.side));
    }
}

void add_movement(const JunctionSite& site, const Movement& movement, std::vector<Connector>& connectors) {
    constexpr double widest_straight_turn = 30 * degree, widest_cycling_turn = 60 * degree;
    const Course course(site.graph, movement.path);
    for (const auto& [from, to] : movement.lanes) {
        Connector connector = connector_between(*mouth_at(site, movement.from(), true, Use::driving, from),
                                                *mouth_at(site, movement.to(), false, Use::driving, to),
                                                course, site.graph.side);
        // Lanes that go straight on side by side keep their line. It is not drawn where others cross it.
        if (std::abs(movement.turn) < widest_straight_turn &&
            std::ranges::count(movement.lanes, std::pair(from + 1, to + 1)) > 0)
            connector.road.sections.front().lanes.front().marks = {{0, MarkType::broken}};
        connectors.push_back(std::move(connector));
    }
    if (std::abs(movement.turn) < widest_straight_turn) add_shoulders(site, movement, course, connectors);
    const std::optional<Mouth> from = cycling_mouth_at(site, movement.from(), true),
                               to = cycling_mouth_at(site, movement.to(), false);
    if (from && to && (movement.is_main || movement.turn < widest_cycling_turn))
        connectors.push_back(connector_between(*from, *to, course, site.graph.side));
}

/// From an arm along the junction's edge to the next arm, whichever way traffic runs.
Path path_along_kerb(const JunctionSite& site, StreetEnd arm) {
    const double sign = fit::oncoming_sign(site.graph.side);
    // Streets that leave a node together are told apart a little way along.
    const auto heading_from = [&](StreetEnd end) {
        constexpr double reach = 4;
        return heading_of(site.graph.pose_at(end, reach).position - site.graph.pose_at(end, 0).position);
    };
    Path path{arm.other()};
    do {
        const StreetEnd back = path.back().other();
        path.push_back(
            std::ranges::min(site.graph.ends_at.at(site.graph.node_at(back)), {}, [&](StreetEnd next) {
                return next == back ? 2 * pi
                                    : sign * wrap_angle(heading_from(next) - heading_from(back) - pi);
            }));
    } while (!site.is_arm(path.back()) && path.size() <= 2 * site.cluster.inner_streets.size() + 1);
    // A stub that is too short to be a road is walked out and back.
    for (std::size_t i = 1; i + 2 < path.size(); ++i) {
        if (path[i + 1] == path[i].other())
            path.erase(path.begin() + static_cast<std::ptrdiff_t>(i),
                       path.begin() + static_cast<std::ptrdiff_t>(i + 2));
    }
    return path;
}

Polyline middle_of(const Road& road, std::size_t lane) {
    std::vector<Vec2> points;
    for (const CrossSection& cut : cross_sections(road, 0, 1.5))
        points.push_back(cut.point(cut.middle(lane)));
    return Polyline(std::move(points));
}

/// The reference line is the kerb. Where lanes for cycling or parking lie before it, a shoulder fills their
/// place.
Road corner_road(const JunctionSite& site, const Path& path, const Mouth& from, const Mouth& to) {
    const DrivingSide side = site.graph.side;
    const double sign = fit::oncoming_sign(side);
    const auto kerb_of = [&](const Mouth& mouth) {
        return Anchor{mouth.anchor.pose * Pose{{0, sign * mouth.width / 2}}, mouth.anchor.z};
    };
    Road road =
        fit::connecting_road(from, to, Course(site.graph, path).between(kerb_of(from), kerb_of(to)), side);
    const auto beside_traffic = [](const Half& half) {
        return half.carriageway_width() - half.width_before(Use::cycle_lane);
    };
    const double first = beside_traffic(site.layout_of(path.front().other()).backward),
                 last = beside_traffic(site.layout_of(path.back()).forward);
    const Cubic shoulder = cubic_between(first, 0, last, 0, road.length());
    road.lane_offset = {cubic_between(sign * first, 0, sign * last, 0, road.length())};
    if (first + last > 0) {
        std::vector<Lane>& lanes = road.sections.front().lanes;
        lanes.front().id = lane_id(side, true, 1);
        lanes.push_back({.id = lane_id(side, true, 0), .type = LaneType::shoulder, .width = {shoulder}});
        std::ranges::sort(lanes, std::greater{}, &Lane::id);
    }
    return road;
}

void add_corners(const JunctionSite& site, std::vector<Connector>& connectors) {
    // From the middle of a pavement to that of a driving lane, where they overlap by about a metre.
    constexpr double least_clearance = 1.6, tightest_turn = 140 * degree;
    std::vector<Polyline> driven;
    for (const Connector& connector : connectors) {
        if (connector.from.lane.type == LaneType::driving) driven.push_back(middle_of(connector.road, 0));
    }
    for (const StreetEnd arm : site.cluster.arms) {
        const Path path = path_along_kerb(site, arm);
        if (!site.is_arm(path.back()) || path.back() == arm) continue;
        const std::optional<Mouth> from = mouth_at(site, arm, true, Use::pavement),
                                   to = mouth_at(site, path.back(), false, Use::pavement);
        if (!from || !to ||
            std::abs(wrap_angle(to->anchor.pose.heading - from->anchor.pose.heading)) > tightest_turn)
            continue;
        Road road = corner_road(site, path, *from, *to);
        const std::vector<Lane>& lanes = road.sections.front().lanes;
        const Polyline walk =
            middle_of(road, std::ranges::find(lanes, LaneType::sidewalk, &Lane::type) - lanes.begin());
        const auto is_driven_over = [&](Vec2 point) {
            return std::ranges::any_of(
                driven, [&](const Polyline& line) { return line.project(point).distance < least_clearance; });
        };
        if (std::ranges::none_of(walk.points(), is_driven_over))
            connectors.push_back({*from, *to, std::move(road)});
    }
}

}  // namespace

std::vector<Connector> connectors_of(const JunctionSite& site, std::span<const Movement> movements) {
    std::vector<Connector> connectors;
    for (const Movement& movement : movements) add_movement(site, movement, connectors);
    if (!connectors.empty()) add_corners(site, connectors);
    return connectors;
}

}  // namespace nearmiss::osm
