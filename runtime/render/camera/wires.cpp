#include "runtime/render/camera/wires.h"

#include <algorithm>

#include "runtime/road/lane_graph.h"
#include "runtime/road/reference_line.h"
#include "runtime/road/road_drawing.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss {
namespace {

constexpr double spacing = 0.8;
constexpr std::size_t points_in_a_piece = 16;
constexpr double near_plane = 0.1;
/// How far outside the picture, as the tangent of the angle to the axis, a pinhole's wires are cut.
constexpr double widest_tangent = 12;

void add_pieces(std::vector<Wire>& wires, WireKind kind, const std::vector<Vec3>& points) {
    for (std::size_t first = 0; first + 1 < points.size(); first += points_in_a_piece - 1)
        wires.push_back(
            {kind,
             {points.begin() + first, points.begin() + std::min(points.size(), first + points_in_a_piece)}});
}

bool is_paved(const std::vector<Lane>& lanes, std::size_t index) {
    return index < lanes.size() && lanes[index].type != LaneType::sidewalk &&
           lanes[index].type != LaneType::median && lanes[index].type != LaneType::other;
}

/// The marks of the lane whose outer edge it is, or of the centre line.
const std::vector<Mark>& marks_on(const LaneSection& section, std::size_t edge) {
    const std::vector<Lane>& lanes = section.lanes;
    if (edge < lanes.size() && lanes[edge].id > 0) return lanes[edge].marks;
    return edge > 0 && lanes[edge - 1].id < 0 ? lanes[edge - 1].marks : section.centre_marks;
}

void add_edges(std::vector<Wire>& wires, const Road& road, std::size_t index) {
    const LaneSection& section = road.sections[index];
    const std::vector<Lane>& lanes = section.lanes;
    const std::vector<CrossSection> cuts = cross_sections(road, index, spacing);
    for (std::size_t edge = 0; edge <= lanes.size(); ++edge) {
        std::vector<Vec3> points;
        for (const CrossSection& cut : cuts)
            points.push_back(raised(cut.point(cut.edges[edge]), cut.z_at(cut.edges[edge])));
        const auto borders = [&](LaneType type) {
            return (edge > 0 && lanes[edge - 1].type == type) ||
                   (edge < lanes.size() && lanes[edge].type == type);
        };
        const bool is_outer = is_paved(lanes, edge - 1) != is_paved(lanes, edge);
        const bool is_painted = std::ranges::any_of(marks_on(section, edge), [](const Mark& mark) {
            return mark.type != MarkType::none && mark.type != MarkType::curb;
        });
        if (is_outer && (road.junction.empty() || borders(LaneType::sidewalk))) {
            add_pieces(wires, WireKind::boundary, points);
        } else if (is_painted) {
            add_pieces(wires, WireKind::lane_line, points);
        }
        if (road.junction.empty() && borders(LaneType::driving))
            add_pieces(wires, WireKind::lane_edge, points);
    }
}

void add_furniture(std::vector<Wire>& wires, const Road& road) {
    for (const Crossing& crossing : road.crossings) {
        const double s = std::clamp(crossing.s, 0.0, road.length());
        const Pose3 middle =
            Pose3::of(raised(pose_at(road, s) * Vec2{crossing.s - s, 0}, evaluate(road.elevation, s)),
                      pose_at(road, s).heading);
        const auto [right, left] = carriageway_at(road, s);
        const double half = crossing.width / 2;
        wires.push_back({WireKind::crossing,
                         {middle * Vec3{-half, right}, middle * Vec3{half, right}, middle * Vec3{half, left},
                          middle * Vec3{-half, left}}});
    }
    for (const Signal& signal : road.signals) {
        const Pose3 foot =
            Pose3::of(raised(pose_at(road, signal.s) * Vec2{0, signal.t}, evaluate(road.elevation, signal.s)),
                      pose_at(road, signal.s).heading);
        const bool is_light = signal.control == Control::traffic_light;
        const double half = is_light ? 0.18 : 0.35, low = is_light ? 2.4 : 2.1, high = is_light ? 3.4 : 2.8;
        wires.push_back({WireKind::pole, {foot.position, foot * Vec3{0, 0, low}}});
        wires.push_back({is_light ? WireKind::light : WireKind::sign,
                         {foot * Vec3{0, -half, low}, foot * Vec3{0, half, low}, foot * Vec3{0, half, high},
                          foot * Vec3{0, -half, high}}});
    }
}

void add_box_edges(std::vector<Wire>& wires, const Actor& actor, const std::array<Vec3, 8>& corners) {
    for (int i = 0; i < 4; ++i)
        wires.push_back({WireKind::box,
                         {corners[(i + 1) % 4], corners[i], corners[i + 4], corners[(i + 1) % 4 + 4]},
                         &actor});
}

/// The video models know poles, and parked cars and cones as boxes, but no buildings or plants.
void add_scenery(std::vector<Wire>& wires, const SceneryObject& object) {
    static const Actor car{.type = ActorType::car}, cone{.type = ActorType::object};
    const auto add_as = [&](const Actor& kind, const Box& box, double z) {
        add_box_edges(wires, kind,
                      corners_of({box.length, box.width, object.height},
                                 Pose3::of(raised(box.centre.position, z), box.centre.heading)));
    };
    if (object.width == 0) return;
    if (object.kind == SceneryKind::parked_row) {
        for (const auto& [box, z] : parked_cars_of(object)) add_as(car, box, z);
    }
    for (std::size_t i = 0; i < object.points.size(); ++i) {
        const Vec3 foot = raised(object.points[i], object.foot_at(i));
        if (object.kind == SceneryKind::pole)
            wires.push_back({WireKind::pole, {foot, foot + Vec3{0, 0, object.height}}});
        if (object.kind == SceneryKind::cone)
            add_as(cone, {{foot.ground()}, object.width, object.width}, foot.z);
    }
}

/// The part of a polygon, or of one segment, on which `inside` is not negative.
template <class Inside>
std::vector<Vec3> clipped(const std::vector<Vec3>& points, Inside inside) {
    std::vector<Vec3> kept;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3 from = points[i], to = points[(i + 1) % points.size()];
        if (inside(from) >= 0) kept.push_back(from);
        const bool closes_a_segment = points.size() == 2 && i == 1;
        if (!closes_a_segment && (inside(from) >= 0) != (inside(to) >= 0))
            kept.push_back(from + (inside(from) / (inside(from) - inside(to))) * (to - from));
    }
    return kept;
}

void add_trace(std::vector<Trace>& traces, const Wire& wire, std::vector<Vec3> points, const Lens& lens,
               double range) {
    points = clipped(points, [](Vec3 point) { return point.x - near_plane; });
    for (const Vec3 side : {Vec3{0, 1, 0}, Vec3{0, -1, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}})
        points = clipped(points, [&](Vec3 point) { return widest_tangent * point.x - dot(side, point); });
    if (points.size() < 2) return;
    Trace trace{&wire};
    for (const Vec3 point : points) {
        trace.pixels.push_back(lens.pixel_of(point));
        trace.depth += point.x / static_cast<double>(points.size());
    }
    if (trace.depth <= range) traces.push_back(std::move(trace));
}

}  // namespace

std::vector<Wire> wires_of(const RoadNetwork& road) {
    std::vector<Wire> wires;
    for (const Road& each : road.roads) {
        for (std::size_t section = 0; section < each.sections.size(); ++section)
            add_edges(wires, each, section);
        add_furniture(wires, each);
    }
    for (const SceneryObject& object : road.scenery) add_scenery(wires, object);
    for (const GraphLane& lane : lane_graph_of(road, spacing).lanes) {
        if (lane.type != LaneType::driving) continue;
        std::vector<Vec3> points;
        std::ranges::transform(lane.centre.points(), lane.z, std::back_inserter(points), raised);
        add_pieces(wires, WireKind::centre_line, points);
        if (!lane.stop_line) continue;
        const double s = lane.stop_line->s, half = lane.centre.value_at(lane.width, s) / 2,
                     z = lane.centre.value_at(lane.z, s);
        wires.push_back({WireKind::wait_line,
                         {raised(lane.centre.pose_at(s) * Vec2{0, half}, z),
                          raised(lane.centre.pose_at(s) * Vec2{0, -half}, z)}});
    }
    return wires;
}

std::array<Vec3, 8> corners_of(const Size& size, const Pose3& body) {
    std::array<Vec3, 8> corners;
    for (int i = 0; i < 8; ++i)
        corners[i] = body * Vec3{(i % 4 < 2 ? 0.5 : -0.5) * size.length,
                                 ((i + 1) % 4 < 2 ? 0.5 : -0.5) * size.width, i < 4 ? 0 : size.height};
    return corners;
}

void add_box(std::vector<Wire>& wires, const Actor& actor, const Pose3& body) {
    add_box_edges(wires, actor, corners_of(actor.size, body));
}

void add_traces(std::vector<Trace>& traces, const Wire& wire, const Pose3& camera, const Lens& lens,
                double range) {
    constexpr double longest_piece = 25;
    if (distance(wire.points.front().ground(), camera.position.ground()) > 2 * range + longest_piece) return;
    // An f-theta lens bends straight lines, so long ones are divided.
    std::vector<Vec3> points{camera.local(wire.points.front())};
    for (std::size_t i = 1; i < wire.points.size() + (wire.is_filled() ? 1 : 0); ++i) {
        const Vec3 from = points.back(), step = camera.local(wire.points[i % wire.points.size()]) - from;
        const int parts = lens.model == LensModel::pinhole
                              ? 1
                              : 1 + static_cast<int>(std::sqrt(dot(step, step)) / (1.1 * spacing));
        for (int part = 1; part <= parts; ++part) points.push_back(from + (1.0 * part / parts) * step);
    }
    if (wire.is_filled()) return add_trace(traces, wire, std::move(points), lens, range);
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (std::max(points[i - 1].x, points[i].x) > near_plane)
            add_trace(traces, wire, {points[i - 1], points[i]}, lens, range);
    }
}

}  // namespace nearmiss
