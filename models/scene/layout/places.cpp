#include "models/scene/layout/places.h"

#include <algorithm>

#include "models/scene/layout/junctions.h"
#include "models/scene/layout/route.h"

namespace nearmiss::scene {
namespace {

/// Turns are measured over a scene's diameter.
constexpr double least_bend = 12 * pi / 180;
constexpr double least_sharp_bend = 58 * pi / 180;
constexpr double least_skew = 15 * pi / 180;
constexpr double least_stagger = 8;
constexpr double least_median = 1.1;
constexpr double least_hill = 0.025;
constexpr double least_country_speed = 58 / 3.6;
constexpr double least_motorway_speed = 88 / 3.6;
constexpr double widest_road = 30;
constexpr double spot_spacing = 50;
constexpr std::size_t most_spots = 200;

Lanes lanes_for(std::size_t count) {
    return static_cast<Lanes>(std::min(count, static_cast<std::size_t>(Lanes::more)));
}

/// The driving lanes that pass a pose.
struct Across {
    int with = 0;
    int against = 0;
    Presence median{};
};

Across lanes_across(const LaneGraph& graph, const Pose& pose) {
    struct Strip {
        double offset = 0;
        double width = 0;
    };
    std::array<std::vector<Strip>, 2> strips;
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type != LaneType::driving) continue;
        if (distance(lane.centre.points().front(), pose.position) > lane.centre.length() + widest_road)
            continue;
        const Projection nearest = lane.centre.project(pose.position);
        const double agreement = std::cos(lane.centre.pose_at(nearest.s).heading - pose.heading);
        if (nearest.distance > widest_road || nearest.distance > std::abs(nearest.offset) + 0.05 ||
            std::abs(agreement) < 0.9)
            continue;
        std::vector<Strip>& seen = strips[agreement < 0];
        if (std::ranges::none_of(seen,
                                 [&](Strip strip) { return std::abs(strip.offset - nearest.offset) < 2; }))
            seen.push_back({nearest.offset, lane.centre.value_at(lane.width, nearest.s)});
    }
    Across across{static_cast<int>(strips[0].size()), static_cast<int>(strips[1].size())};
    for (const Strip with : strips[0]) {
        for (const Strip against : strips[1]) {
            const double gap = std::abs(with.offset + against.offset) - (with.width + against.width) / 2;
            across.median =
                std::max(across.median, gap > least_median ? Presence::present : Presence::absent);
        }
    }
    return across;
}

/// What one of the place's lanes tells of it.
void measure_along(const LaneGraph& graph, int index, Place& place) {
    const GraphLane& lane = graph.lanes[index];
    place.speed_limit = lane.speed_limit.value_or(usual_speed_limit);
    if (lane.speed_limit) place.facts.setting = setting_for(place.speed_limit);
    const LanePoint nearest{index, lane.centre.project(place.pose.position).s};
    const auto height_at = [&](const LanePoint& point) {
        return graph.lanes[point.lane].centre.value_at(graph.lanes[point.lane].z, point.s);
    };
    const Route back = route_from(graph, nearest, -scene_radius / 2);
    place.facts.slope = std::abs(height_at(nearest) - height_at(back.end)) > least_hill * back.length
                            ? Slope::hill
                            : Slope::flat;
    place.facts.driving_side = graph.side == DrivingSide::left ? Hand::left : Hand::right;
}

Place open_place(const LaneGraph& graph, LanePoint spot) {
    Place place{.pose = pose_of(graph, spot)};
    const double turn = wrap_angle(pose_ahead(graph, spot, scene_radius).heading - place.pose.heading) +
                        wrap_angle(place.pose.heading - pose_ahead(graph, spot, -scene_radius).heading);
    place.facts = shape_of(turn);
    const auto [with, against, median] = lanes_across(graph, place.pose);
    place.facts.median = median;
    place.facts.lanes = lanes_for(with);
    place.facts.ways = against > 0 ? Ways::two_way : Ways::one_way;
    measure_along(graph, spot.lane, place);
    return place;
}

/// Whether one of the lanes that meet a junction runs apart from the others, some way off.
bool splays(const LaneGraph& graph, const JunctionShape& shape, bool incoming) {
    constexpr double some_way = 20;
    constexpr double apart = 5.5;
    std::vector<Vec2> points;
    for (const JunctionArm& arm : shape.arms) {
        for (const int lane : incoming ? arm.in : arm.out) {
            const LanePoint mouth{lane, incoming ? graph.lanes[lane].centre.length() : 0};
            points.push_back(pose_ahead(graph, mouth, incoming ? -some_way : some_way).position);
        }
    }
    return std::ranges::any_of(points, [&](const Vec2& point) {
        return std::ranges::none_of(
            points, [&](const Vec2& other) { return &other != &point && distance(other, point) < apart; });
    });
}

Layout layout_of(const LaneGraph& graph, const JunctionShape& shape) {
    if (shape.roundabout) return shape.arms.size() >= 3 ? Layout::roundabout : Layout::other;
    std::size_t in = 0;
    std::size_t out = 0;
    int ways_in = 0;
    int ways_out = 0;
    bool one_way = true;
    for (const JunctionArm& arm : shape.arms) {
        in += arm.in.size();
        out += arm.out.size();
        ways_in += !arm.in.empty();
        ways_out += !arm.out.empty();
        one_way &= arm.in.empty() || arm.out.empty();
    }
    if (one_way && ways_out == 1 && in > out && splays(graph, shape, true)) return Layout::merge;
    if (one_way && ways_in == 1 && out > in && splays(graph, shape, false)) return Layout::exit;
    if (shape.arms.size() == 2 && in > out) return Layout::lane_drop;
    if (one_way) return Layout::other;
    return shape.arms.size() == 3   ? Layout::t_junction
           : shape.arms.size() == 4 ? Layout::crossroads
                                    : Layout::other;
}

Priority priority_at(const LaneGraph& graph, const JunctionShape& shape) {
    std::vector<int> lanes = shape.connectors;
    for (const JunctionArm& arm : shape.arms) lanes.insert(lanes.end(), arm.in.begin(), arm.in.end());
    Control strongest = Control::none;
    for (const int lane : lanes) {
        if (graph.lanes[lane].stop_line)
            strongest = std::max(strongest, graph.lanes[lane].stop_line->control);
    }
    return strongest == Control::traffic_light ? Priority::lights
           : strongest == Control::stop        ? Priority::stop
                                               : Priority::give_way;
}

/// Without any turn lanes.
std::size_t through_lanes(const JunctionArm& arm) {
    return arm.out.empty() ? arm.in.size() : std::min(arm.in.size(), arm.out.size());
}

Angle angle_at(const LaneGraph& graph, const JunctionShape& shape, const JunctionArm& main) {
    std::vector<JunctionArm> others = shape.arms;
    const auto off_main = [&](const JunctionArm& arm) {
        return std::abs(std::sin(arm.heading - main.heading));
    };
    std::ranges::sort(others, std::greater{}, off_main);
    others.resize(others.size() - 2);
    if (others.size() == 2) {
        const Vec2 between = mouth_of(graph, others[0]) - mouth_of(graph, others[1]);
        const Vec2 axis = direction_of(others[0].heading) - direction_of(others[1].heading);
        if (std::abs(cross(axis, between)) > least_stagger * norm(axis)) return Angle::staggered;
    }
    return off_main(others.back()) < std::cos(least_skew) ? Angle::skewed : Angle::square;
}

void measure_side_roads(const LaneGraph& graph, const JunctionShape& shape, const JunctionArm& main,
                        Facts& facts) {
    const std::size_t fewest = through_lanes(std::ranges::min(shape.arms, {}, through_lanes));
    facts.lanes = lanes_for(through_lanes(main));
    if (fewest == through_lanes(main)) facts.side_road = SideRoad::as_wide;
    if (fewest == 1) facts.side_road = SideRoad::narrow;
    const bool has_more_in = std::ranges::any_of(
        shape.arms, [](const JunctionArm& arm) { return arm.in.size() > through_lanes(arm); });
    facts.turn_lanes = has_more_in ? Presence::present : Presence::absent;
    facts.angle = angle_at(graph, shape, main);
}

Place junction_place(const LaneGraph& graph, const JunctionShape& shape) {
    Place place{.pose = {shape.centre}, .radius = shape.radius, .facts = {.layout = layout_of(graph, shape)}};
    if (place.facts.layout == Layout::other) return place;
    // The widest way in, and of those the one from the west, where a generated road has its main arm.
    const JunctionArm& main = *std::ranges::max_element(shape.arms, {}, [&](const JunctionArm& arm) {
        return (has_side_road(place.facts.layout) ? through_lanes(arm) : arm.in.size()) -
               0.4 * std::cos(arm.heading);
    });
    if (main.in.empty()) return {.pose = {shape.centre}, .facts = {.layout = Layout::other}};
    place.pose.heading = wrap_angle(main.heading + pi);
    place.facts.lanes = lanes_for(main.in.size());
    place.facts.priority = priority_at(graph, shape);
    const Across across = lanes_across(
        graph, pose_ahead(graph, {main.in.front(), graph.lanes[main.in.front()].centre.length()}, -5));
    place.facts.ways =
        across.against == 0 && is_free_flowing(place.facts.layout) ? Ways::one_way : Ways::two_way;
    place.facts.median = across.median;
    if (place.facts.layout == Layout::merge) {
        place.facts.lanes = lanes_for(std::ranges::max(shape.arms, {}, [](const JunctionArm& arm) {
                                          return arm.out.size();
                                      }).out.size());

    } else if (shape.roundabout) {
        if (shape.arms.size() <= 4) place.facts.arms = shape.arms.size() == 3 ? Arms::three : Arms::four;
    } else if (has_side_road(place.facts.layout)) {
        measure_side_roads(graph, shape, main, place.facts);
    }
    measure_along(graph, main.in.front(), place);
    return place;
}

bool is_open_lane(const GraphLane& lane) {
    return lane.type == LaneType::driving && !lane.in_junction;
}

}  // namespace

Facts shape_of(double turn) {
    if (std::abs(turn) < least_bend) return {.layout = Layout::straight};
    return {.layout = Layout::bend,
            .turn = turn > 0 ? Hand::left : Hand::right,
            .sharpness = std::abs(turn) < least_sharp_bend ? Sharpness::gentle : Sharpness::sharp};
}

Setting setting_for(double speed_limit) {
    return speed_limit > least_motorway_speed  ? Setting::motorway
           : speed_limit > least_country_speed ? Setting::country
                                               : Setting::town;
}

Presence median_across(const LaneGraph& graph, const Pose& pose) {
    return lanes_across(graph, pose).median;
}

Place central_place(const LaneGraph& graph) {
    const Place unknown{.facts = {.layout = Layout::other}};
    const std::vector<JunctionShape> junctions = junctions_of(graph);
    if (!junctions.empty()) return junctions.size() == 1 ? junction_place(graph, junctions.front()) : unknown;
    std::optional<LanePoint> spot;
    for (int index = 0; index < std::ssize(graph.lanes); ++index) {
        const LanePoint nearest{index, graph.lanes[index].centre.project({}).s};
        const Pose pose = pose_of(graph, nearest);
        if (!is_open_lane(graph.lanes[index]) || std::cos(pose.heading) < 0) continue;
        if (!spot || norm(pose.position) < norm(pose_of(graph, *spot).position)) spot = nearest;
    }
    return spot ? open_place(graph, *spot) : unknown;
}

std::vector<Place> places_of(const LaneGraph& graph) {
    std::vector<Place> places;
    for (const JunctionShape& shape : junctions_of(graph)) {
        const Place place = junction_place(graph, shape);
        if (place.facts.layout != Layout::other) places.push_back(place);
    }
    std::vector<LanePoint> spots;
    for (int index = 0; index < std::ssize(graph.lanes); ++index) {
        if (!is_open_lane(graph.lanes[index])) continue;
        const double length = graph.lanes[index].centre.length();
        const int count = 1 + static_cast<int>(length / spot_spacing);
        for (int i = 0; i < count; ++i) spots.push_back({index, length * (i + 0.5) / count});
    }
    for (std::size_t i = 0; i < spots.size(); i += 1 + spots.size() / most_spots)
        places.push_back(open_place(graph, spots[i]));
    return places;
}

double mismatch(const Facts& asked, const Facts& measured) {
    const auto differs = [](auto wanted, auto found) {
        return wanted != decltype(wanted)::unsaid && wanted != found;
    };
    const bool wrong_layout = asked.layout != Layout::unsaid && asked.layout != Layout::other &&
                              !is_kind_of(measured.layout, asked.layout);
    return 10 * wrong_layout + 3 * differs(asked.lanes, measured.lanes) +
           differs(asked.side_road, measured.side_road) + differs(asked.arms, measured.arms) +
           2 * differs(asked.turn, measured.turn) + differs(asked.sharpness, measured.sharpness) +
           differs(asked.ways, measured.ways) + differs(asked.priority, measured.priority) +
           differs(asked.angle, measured.angle) + differs(asked.median, measured.median) +
           differs(asked.turn_lanes, measured.turn_lanes) + differs(asked.setting, measured.setting) +
           differs(asked.slope, measured.slope);
}

}  // namespace nearmiss::scene
