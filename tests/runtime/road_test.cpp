#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "runtime/core/random.h"
#include "runtime/road/lane_graph.h"
#include "runtime/road/reference_line.h"
#include "runtime/road/road_drawing.h"
#include "runtime/road/validate.h"
#include "runtime/scenario/signal_plan.h"

using namespace nearmiss;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

Lane lane_of(int id) {
    return {.id = id, .width = {{0, 4}}, .predecessors = {id}, .successors = {id}};
}

Road straight(std::string id, Pose start, double length, std::initializer_list<int> lanes = {1, -1}) {
    Road road{.id = std::move(id), .curves = {{0, start, length, Clothoid{}}}, .sections = {{}}};
    for (const int lane : lanes) road.sections[0].lanes.push_back(lane_of(lane));
    return road;
}

/// Four arms that end 10 m from the origin, each with a light and a way straight across.
RoadNetwork crossroads() {
    RoadNetwork network{.junctions = {{"j"}}};
    for (int i = 0; i < 4; ++i) {
        const Pose inwards{{}, i * pi / 2};
        Road arm = straight(fmt::format("arm {}", i), inwards * Pose{{-60, 0}}, 50);
        arm.successor = RoadLink{"j"};
        arm.signals = {{fmt::format("light {}", i), Control::traffic_light, 48, -5, {-1}}};
        Road across = straight(fmt::format("across {}", i), inwards * Pose{{-10, 0}}, 20, {-1});
        across.junction = "j";
        across.successor = RoadLink{fmt::format("arm {}", (i + 2) % 4), Contact::end};
        across.sections[0].lanes[0].successors = {1};
        network.junctions[0].connections.push_back({arm.id, across.id, Contact::start, {{-1, -1}}});
        network.roads.insert(network.roads.end(), {arm, across});
    }
    return network;
}

const GraphLane& lane_from(const LaneGraph& graph, Vec2 start) {
    const auto found = std::ranges::find_if(
        graph.lanes, [&](const GraphLane& lane) { return distance(lane.centre.point_at(0), start) < 1e-4; });
    REQUIRE(found != graph.lanes.end());
    return *found;
}

bool near(Vec2 a, Vec2 b) {
    return distance(a, b) < 1e-4;
}

}  // namespace

TEST_CASE("Reference lines end where the circle and the Fresnel integrals say") {
    CHECK(near(pose_at(Curve{0, {{1, 2}, pi / 2}, 5 * pi, Clothoid{0.1, 0.1}}, 5 * pi).position, {-9, 12}));
    const Pose spiral = pose_at(Curve{0, {}, 100, Clothoid{0, pi / 100}}, 100);
    CHECK(near(spiral.position, {77.98934004, 43.82591474}));
    CHECK_THAT(spiral.heading, WithinAbs(pi / 2, 1e-12));
}

TEST_CASE("Reference lines are travelled at unit speed along their heading") {
    Random random(3);
    for (int round = 0; round < 50; ++round) {
        const ParametricCubic cubic{{0, random.uniform(10, 40), random.uniform(0, 20), random.uniform(-3, 3)},
                                    {0, 0, random.uniform(-20, 20), random.uniform(-9, 9)}};
        const Clothoid clothoid{random.uniform(-0.2, 0.2), random.uniform(-0.2, 0.2)};
        for (const Curve& curve : {Curve{0, {}, arc_length(cubic), cubic}, Curve{0, {}, 80, clothoid}}) {
            const double s = random.uniform(0.1, curve.length - 0.1);
            const Vec2 step = pose_at(curve, s + 0.01).position - pose_at(curve, s - 0.01).position;
            CHECK(distance(50 * step, direction_of(pose_at(curve, s).heading)) < 1e-3);
        }
    }
}

TEST_CASE("Lanes run and link with the traffic, on either side of the road") {
    const DrivingSide side = GENERATE(DrivingSide::right, DrivingSide::left);
    const double keep = side == DrivingSide::right ? -1 : 1;
    RoadNetwork network{
        {straight("a", {}, 50, {2, 1, -1, -2}), straight("b", {{100, 0}, pi}, 50, {2, 1, -1, -2})}};
    network.roads[0].successor = RoadLink{"b", Contact::end};
    for (Lane& lane : network.roads[0].sections[0].lanes) lane.successors = {-lane.id};
    for (Road& road : network.roads) road.side = side;

    const LaneGraph graph = lane_graph_of(network);
    CHECK(graph.side == side);
    const GraphLane& inner = lane_from(graph, {0, 2 * keep});
    REQUIRE(inner.successors.size() == 1);
    CHECK(near(graph.lanes[inner.successors[0]].centre.points().back(), {100, 2 * keep}));
    CHECK(inner.left.has_value() != inner.right.has_value());
    const auto outer = side == DrivingSide::right ? inner.right : inner.left;
    CHECK(near(graph.lanes[outer.value()].centre.point_at(0), {0, 6 * keep}));
    CHECK(lane_from(graph, {100, -2 * keep}).successors.size() == 1);
}

TEST_CASE("Traffic is led through a junction, and held at its lights") {
    const LaneGraph graph = lane_graph_of(crossroads());
    const GraphLane& approach = lane_from(graph, {-60, -2});
    CHECK(approach.stop_line == StopLine{48, Control::traffic_light, "light 0"});
    const GraphLane& across = graph.lanes[approach.successors.at(0)];
    CHECK(across.in_junction);
    const GraphLane& exit = graph.lanes[across.successors.at(0)];
    CHECK(near(exit.centre.points().back(), {60, -2}));
    CHECK_FALSE(exit.stop_line);
}

TEST_CASE("A lane that tapers away leads into its neighbour, past a section without length") {
    Road road = straight("a", {}, 100, {-1, -2});
    road.sections[0].lanes[1].width = {{0, 4, -0.08}};
    road.sections.push_back({50, {}, {lane_of(-1)}});
    road.sections.push_back({50, {}, {lane_of(-1), {.id = -2}}});
    const LaneGraph graph = lane_graph_of({{road}});
    REQUIRE(graph.lanes.size() == 3);
    const GraphLane& tapering = lane_from(graph, {0, -6});
    CHECK(near(tapering.centre.points().back(), {50, -2}));
    CHECK(near(graph.lanes[tapering.successors.at(0)].centre.points().back(), {100, -2}));
}

TEST_CASE("A two-way lane is driven both ways, unless it is a central turning lane") {
    Road narrow = straight("a", {}, 50, {-1});
    narrow.sections[0].lanes[0].flow = Flow::both;
    const LaneGraph graph = lane_graph_of({{narrow}});
    CHECK(near(lane_from(graph, {0, -2}).centre.points().back(),
               lane_from(graph, {50, -2}).centre.point_at(0)));
    Road wide = straight("b", {}, 50, {1, -1, -2});
    wide.sections[0].lanes[1].flow = Flow::both;
    CHECK(lane_graph_of({{wide}}).lanes.size() == 2);
}

TEST_CASE("Links to what does not exist lead nowhere") {
    RoadNetwork network = crossroads();
    std::erase_if(network.roads, [](const Road& road) { return road.id == "arm 2"; });
    network.junctions[0].connections[1].lanes = {{7, -9}};
    validate(network);
    const LaneGraph graph = lane_graph_of(network);
    CHECK(lane_from(graph, {-10, -2}).successors.empty());
    CHECK(lane_from(graph, {2, -60}).successors.empty());
    CHECK(road_drawing_of(network).signal_posts.size() == 3);
    CHECK(default_signal_programs(network).size() == 3);
}

TEST_CASE("An impossible road is refused by name") {
    const auto refused = [](const std::string& cause, const auto& damage) {
        RoadNetwork network = crossroads();
        damage(network.roads[0]);
        CHECK_THROWS_WITH(validate(network), ContainsSubstring(cause));
    };
    refused("road arm 0: it has no reference line", [](Road& road) { road.curves.clear(); });
    refused("no lane section", [](Road& road) { road.sections.clear(); });
    refused("impossible position", [](Road& road) { road.curves[0].start.heading = std::nan(""); });
    refused("1000 km", [](Road& road) { road.curves[0].length = 1e12; });
    refused("lane width", [](Road& road) { road.sections[0].lanes[0].width[0].d = 1; });
    refused("repeat an id", [](Road& road) { road.sections[0].lanes[0].id = -1; });
    refused("two roads have the id \"arm 1\"", [](Road& road) { road.id = "arm 1"; });
}

TEST_CASE("Default lights let one arm go at a time, with amber and all-red between") {
    const std::vector<SignalProgram> programs = default_signal_programs(crossroads());
    REQUIRE(programs.size() == 4);
    std::set<std::string> had_green;
    for (int frame = 1; frame < 1200; ++frame) {
        const auto moving_at = [&](int at) {
            return std::ranges::count_if(programs,
                                         [&](const auto& any) { return any.light_at(at) != Light::red; });
        };
        REQUIRE(moving_at(frame) <= 1);
        for (const SignalProgram& program : programs) {
            const Light before = program.light_at(frame - 1);
            const Light now = program.light_at(frame);
            if (now == Light::green) had_green.insert(program.signal);
            if (before == Light::green) REQUIRE(now != Light::red);
            if (before == Light::red && now == Light::green) REQUIRE(moving_at(frame - 1) == 0);
        }
    }
    CHECK(had_green.size() == 4);
    CHECK(programs[0].light_at(0) == Light::green);
}

TEST_CASE("A drawing has the road's surfaces and paint, and no marks under crossing traffic") {
    RoadNetwork network = crossroads();
    for (Road& road : network.roads) road.sections[0].centre_marks = {{0, MarkType::solid, true}};
    network.roads[0].crossings = {{20, 4}};
    const RoadDrawing drawing = road_drawing_of(network);
    CHECK(near(drawing.bounds.low, {-60, -60}));
    CHECK(near(drawing.bounds.high, {60, 60}));
    CHECK(std::ranges::count(drawing.surfaces, SurfaceKind::carriageway, &Surface::kind) == 4);
    CHECK(std::ranges::count(drawing.strokes, Paint::yellow, &Stroke::paint) == 4);
    const auto is_stripe = [](const Stroke& stroke) {
        return stroke.points[0].x == -42 && stroke.points[1].x == -38;
    };
    CHECK(std::ranges::count_if(drawing.strokes, is_stripe) == 8);
    CHECK(drawing.arrow_heads.size() == 4);
    CHECK(near(drawing.stop_marks.at(0).left, {-12, 0}));
    CHECK(near(drawing.stop_marks.at(0).right, {-12, -4}));
    CHECK(near(drawing.signal_posts.at(0).pose.position, {-12, -5}));
    CHECK_THAT(drawing.signal_posts.at(1).pose.heading, WithinAbs(pi / 2, 1e-9));
}
