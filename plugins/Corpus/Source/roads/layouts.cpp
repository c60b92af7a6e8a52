#include "plugins/Corpus/Source/roads/layouts.h"

#include "plugins/Corpus/Source/sumo/simulation.h"

namespace nearmiss::corpus {
namespace {

using Line = std::vector<Vec2>;

constexpr double town_radius = 110;
constexpr double road_radius = 150;
constexpr double motorway_radius = 240;
constexpr double kilometres_per_hour = 1 / 3.6;

/// Long enough to leave a site of that radius, with its margin.
constexpr double arm_length(double radius) {
    return radius + site_margin + 20;
}

Line arc(Pose& pose, double length, double curvature) {
    constexpr double spacing = 3;
    const int steps = 1 + static_cast<int>(length / spacing);
    Line points{pose.position};
    for (int i = 0; i < steps; ++i) {
        const double turn = curvature * length / steps;
        pose = {pose.position + length / steps * direction_of(pose.heading + turn / 2), pose.heading + turn};
        points.push_back(pose.position);
    }
    return points;
}

Line arc_from(Pose start, double length, double curvature) {
    return arc(start, length, curvature);
}

Line reversed(Line line) {
    std::ranges::reverse(line);
    return line;
}

double either_sign(double value, Random& random) {
    return random.chance(0.5) ? value : -value;
}

double gentle_curvature(double min_radius, Random& random) {
    return random.chance(0.5) ? 0 : random.uniform(-1, 1) / min_radius;
}

Carriageway random_street(Random& random) {
    Carriageway street{
        .lanes = random.pick(std::array{1, 1, 1, 2, 2, 3}),
        .lane_width = random.uniform(3.0, 3.8),
        .speed_limit = random.pick(std::array{30, 40, 50, 50, 50, 60, 70}) * kilometres_per_hour,
        .priority = 2};
    if (street.lanes > 1 && random.chance(0.3)) street.median = random.uniform(0.5, 4);
    if (random.chance(0.7)) street.verge.push_back(LaneType::sidewalk);
    if (random.chance(0.3)) street.verge.push_back(random.chance(0.5) ? LaneType::biking : LaneType::parking);
    return street;
}

Carriageway random_motorway(Random& random) {
    return {.lanes = random.pick(std::array{1, 2, 2, 2, 3, 3, 4}),
            .lane_width = random.uniform(3.4, 3.8),
            .speed_limit = random.integer(7, 13) * 10 * kilometres_per_hour,
            .priority = 2,
            .median = random.uniform(1, 6)};
}

bool has_pavement(const Carriageway& street) {
    return std::ranges::count(street.verge, LaneType::sidewalk) > 0;
}

struct TwoWay {
    std::string out;
    std::string back;
    std::string end;
};

/// From a node to a new one at the end of the line.
TwoWay add_road(PlainNetwork& network, const std::string& from, const Line& line, const Carriageway& street) {
    const std::string end = network.add_node(line.back());
    return {network.add_edge(from, end, line, street), network.add_edge(end, from, reversed(line), street),
            end};
}

/// Each bend is an edge of its own, so that traffic slows for it and not for the whole road.
double add_open_road(PlainNetwork& network, bool bends, Random& random) {
    Carriageway street = random_street(random);
    if (!has_pavement(street)) street.speed_limit = random.integer(5, 10) * 10 * kilometres_per_hour;
    const std::string middle = network.add_node({});
    const double curvature =
        bends ? either_sign(1 / std::exp(random.uniform(std::log(22), std::log(250))), random) : 0;
    const bool s_bend = random.chance(0.3);
    const bool crossing = has_pavement(street) && random.chance(0.5);
    for (const double heading : {0.0, pi}) {
        Pose pose{{}, heading};
        const double length =
            bends ? std::clamp(random.uniform(0.25, 0.85) / std::abs(curvature), 12.0, 110.0) : 60;
        const TwoWay near = add_road(
            network, middle, arc(pose, length, heading == 0 || s_bend ? curvature : -curvature), street);
        add_road(network, near.end, arc(pose, arm_length(road_radius), 0), street);
        if (crossing && heading == 0) network.add_crossing(middle, {near.out, near.back}, true);
    }
    return road_radius;
}

double add_motorway(PlainNetwork& network, Random& random) {
    Carriageway road = random_motorway(random);
    road.lanes = std::max(road.lanes, 2);
    if (random.chance(0.5)) road.verge.push_back(LaneType::shoulder);
    const double curvature = gentle_curvature(500, random);
    Pose start{{}, pi};
    arc(start, arm_length(motorway_radius), -curvature);
    const Line line =
        arc_from({start.position, start.heading + pi}, 2 * arm_length(motorway_radius), curvature);
    const std::string first = network.add_node(line.front());
    if (random.chance(0.5)) {
        add_road(network, first, line, road);
    } else {
        network.add_edge(first, network.add_node(line.back()), line, road);
    }
    return motorway_radius;
}

/// Joins the lanes that lie side by side, counting from the left.
void connect_lanes(PlainNetwork& network, const std::string& from, int from_lanes, const std::string& to,
                   int to_lanes) {
    for (int i = 1; i <= std::min(from_lanes, to_lanes); ++i)
        network.connect(from, from_lanes - i, to, to_lanes - i);
}

/// Where a road has one lane fewer from the end of `wide` on: it either just ends or tapers into its
/// neighbour.
void drop_lane(PlainNetwork& network, const std::string& wide, const std::string& narrow, int narrow_lanes,
               bool taper) {
    connect_lanes(network, wide, narrow_lanes + 1, narrow, narrow_lanes);
    if (taper) network.connect(wide, 0, narrow, 0);
}

double add_narrowing(PlainNetwork& network, bool ramp, Random& random) {
    Carriageway road = random_motorway(random);
    road.lanes = std::min(road.lanes, 3);
    road.median = 0;
    if (random.chance(0.3)) road.speed_limit = random.integer(5, 7) * 10 * kilometres_per_hour;
    Carriageway wide = road;
    ++wide.lanes;
    const double curvature = gentle_curvature(700, random);
    const bool taper = random.chance(0.5);
    const Line before = reversed(arc_from({{}, pi}, arm_length(motorway_radius), -curvature));
    const std::string first = network.add_node(before.front());
    constexpr double taper_radius = 18;
    const auto narrow_from = [&](Pose pose, const std::string& from, const Line& line) {
        const std::string node =
            network.add_node(pose.position, taper ? "zipper" : "priority", taper ? taper_radius : 0);
        const Line after = arc(pose, arm_length(motorway_radius), curvature);
        std::string edge = network.add_edge(from, node, line, wide);
        drop_lane(network, edge, network.add_edge(node, network.add_node(after.back()), after, road),
                  road.lanes, taper);
        return edge;
    };
    if (!ramp) {
        narrow_from({}, first, before);
        return motorway_radius;
    }

    const std::string nose = network.add_node({});
    Pose pose;
    const Line alongside = arc(pose, random.uniform(60, 170), curvature);
    const std::string shared = narrow_from(pose, nose, alongside);
    connect_lanes(network, network.add_edge(first, nose, before, road), road.lanes, shared, wide.lanes);
    Pose back{{0, -road.lanes * road.lane_width - 0.2}, pi + 0.03};
    const double radius = random.uniform(120, 400);
    Line slip = arc(back, radius * random.uniform(0.15, 0.5), 1 / radius);
    const Line approach = arc(back, arm_length(motorway_radius) - Polyline(slip).length(), 0);
    slip.insert(slip.end(), approach.begin() + 1, approach.end());
    const Carriageway slip_road{.lane_width = road.lane_width,
                                .speed_limit = road.speed_limit * random.uniform(0.7, 1)};
    network.connect(network.add_edge(network.add_node(slip.back()), nose, reversed(slip), slip_road), 0,
                    shared, 0);
    return motorway_radius;
}

double add_junction(PlainNetwork& network, int side_roads, Random& random) {
    const Carriageway major = random_street(random);
    Carriageway minor = major;
    minor.lanes = random.chance(0.5) ? major.lanes : random.integer(1, major.lanes);
    minor.priority = 1;
    if (minor.lanes == 1) minor.median = 0;
    const bool lights = random.chance(major.lanes == 1 ? 0.35 : 0.65);
    const char* sign =
        random.pick(std::array{"priority", "priority", "priority", "priority_stop", "priority_stop"});
    const std::string centre = network.add_node({}, lights ? "traffic_light" : sign, random.uniform(4, 11));
    const bool crossings = has_pavement(major) && random.chance(0.8);
    const double skew = random.chance(0.5) ? 0 : random.uniform(-0.45, 0.45);
    const double side = either_sign(pi / 2, random) + skew;
    const std::array headings{0.0, pi + random.normal(0, 0.04), side, side + pi + random.normal(0, 0.06)};
    for (int i = 0; i < 2 + side_roads; ++i) {
        const Line line = arc_from({{}, headings[i]}, arm_length(town_radius), gentle_curvature(260, random));
        const TwoWay arm = add_road(network, centre, line, i < 2 ? major : minor);
        if (crossings) network.add_crossing(centre, {arm.out, arm.back}, lights || random.chance(0.6));
    }
    return town_radius;
}

double add_roundabout(PlainNetwork& network, Random& random) {
    const int arms = random.pick(std::array{3, 3, 4, 4, 4, 4, 5});
    Carriageway street = random_street(random);
    street.lanes = random.chance(0.75) ? 1 : 2;
    street.median = random.uniform(0, 3);
    std::erase_if(street.verge, [](LaneType type) { return type != LaneType::sidewalk; });
    Carriageway ring = street;
    ring.lane_width = random.uniform(4, 5);
    ring.median = 0;
    ring.priority = 3;
    const double radius = random.uniform(0, 14) + 2.0 * arms + 5 * street.lanes;

    std::vector<double> angles;
    std::vector<std::string> nodes;
    for (int i = 0; i < arms; ++i) {
        const double angle =
            angles.emplace_back(2 * pi * i / arms + (i > 0 ? random.uniform(-0.15, 0.15) : 0));
        const Pose gate{radius * direction_of(angle), angle};
        const std::string& node =
            nodes.emplace_back(network.add_node(gate.position, "priority", random.uniform(5, 9)));
        const TwoWay arm = add_road(
            network, node, arc_from(gate, arm_length(town_radius), gentle_curvature(400, random)), street);
        if (has_pavement(street)) network.add_crossing(node, {arm.out, arm.back}, random.chance(0.5));
    }
    std::vector<std::string> edges;
    for (int i = 0; i < arms; ++i) {
        const int next = (i + 1) % arms;
        const double sweep = angles[next] - angles[i] + (next == 0 ? 2 * pi : 0);
        const Line line =
            arc_from({radius * direction_of(angles[i]), angles[i] + pi / 2}, radius * sweep, 1 / radius);
        edges.push_back(network.add_edge(nodes[i], nodes[next], line, ring));
    }
    network.add_roundabout(edges);
    return town_radius;
}

}  // namespace

double add_layout(PlainNetwork& network, Layout layout, Random random) {
    switch (layout) {
        case Layout::straight:
        case Layout::bend:
            return add_open_road(network, layout == Layout::bend, random);
        case Layout::motorway:
            return add_motorway(network, random);
        case Layout::merge:
        case Layout::lane_drop:
            return add_narrowing(network, layout == Layout::merge, random);
        case Layout::t_junction:
            return add_junction(network, 1, random);
        case Layout::crossroads:
            return add_junction(network, 2, random);
        case Layout::roundabout:
            break;
    }
    return add_roundabout(network, random);
}

}  // namespace nearmiss::corpus
