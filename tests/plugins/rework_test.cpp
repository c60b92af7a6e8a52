#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/metrics/findings.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/road/grow/road_ends.h"
#include "runtime/road/lane_graph.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

constexpr SimulateOptions still{.seconds = 0};

Scenario generated(const std::string& prompt) {
    return generate(shipped_plugins(), {.prompt = prompt, .rollout = still});
}

/// The longest way along the driving lanes that visits none twice.
double longest_drive(const LaneGraph& graph, int lane, std::vector<bool>& visited) {
    visited[lane] = true;
    double beyond = 0;
    for (const int next : graph.lanes[lane].successors) {
        if (!visited[next]) beyond = std::max(beyond, longest_drive(graph, next, visited));
    }
    visited[lane] = false;
    return graph.lanes[lane].centre.length() + beyond;
}

double longest_drive(const RoadNetwork& road) {
    const LaneGraph graph = lane_graph_of(road);
    std::vector<bool> visited(graph.lanes.size());
    double longest = 0;
    for (int lane = 0; lane < std::ssize(graph.lanes); ++lane) {
        if (graph.lanes[lane].type == LaneType::driving && graph.lanes[lane].predecessors.empty())
            longest = std::max(longest, longest_drive(graph, lane, visited));
    }
    return longest;
}

void check_seamless(const RoadNetwork& road) {
    const LaneGraph graph = lane_graph_of(road, 0.5);
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type != LaneType::driving) continue;
        const Pose end = lane.centre.pose_at(lane.centre.length());
        for (const int next : lane.successors) {
            const GraphLane& after = graph.lanes[next];
            REQUIRE(distance(end.position, after.centre.point_at(0)) < 0.02);
            REQUIRE(std::abs(wrap_angle(end.heading - after.centre.pose_at(0).heading)) < 0.25);
            REQUIRE(std::abs(lane.z.back() - after.z.front()) < 0.02);
        }
    }
}

}  // namespace

TEST_CASE("Extending: a road goes on without a seam, and all that was there stays") {
    const std::string prompt = GENERATE("a street in town with cycle lanes", "a British roundabout",
                                        "a two-way motorway with an on-ramp", "a steep country road",
                                        "a crossroads with turn lanes and lights");
    CAPTURE(prompt);
    const Scenario before = generated(prompt);
    const Scenario after = rework(shipped_plugins(), before, Extension{500}, still);
    CHECK(longest_drive(after.road) > longest_drive(before.road) + 450);
    check_seamless(after.road);
    for (std::size_t i = 0; i < before.road.roads.size(); ++i)
        CHECK((after.road.roads[i].curves == before.road.roads[i].curves));
    for (const Actor& actor : before.actors) CHECK(std::ranges::count(after.actors, actor) == 1);
    CHECK(after.actors.size() > before.actors.size());
    CHECK(findings_of(after, current_rollout(after)).empty());
}

TEST_CASE("Extending: either end of a road with uneven lanes heads where it is pulled") {
    const double way = GENERATE(1, -1);
    const Scenario drawn{road_from({{{{{-50, 0}, {50, 0}}, GENERATE(1, 4), GENERATE(0, 2)}}})};
    const Vec2 goal{way * 350, 300};
    const Scenario after = rework(shipped_plugins(), drawn, Extension{420, Vec2{way * 50, 0}, goal}, still);
    check_seamless(after.road);
    CHECK(std::ranges::any_of(open_ends(after.road), [&](RoadEnd end) {
        return distance(outlook_from(after.road, end).middle().position, goal) < 170;
    }));
}

TEST_CASE("Extending: an imported map is exported with its new road, and a closed one is refused") {
    const Scenario map = open_scenario(shipped_plugins(), data_path("real/opendrive/fabriksgatan.xodr"));
    const TemporaryFolder folder;
    save_scenario(shipped_plugins(), rework(shipped_plugins(), map, Extension{300}, still),
                  folder / "longer.xodr");
    CHECK(longest_drive(open_scenario(shipped_plugins(), folder / "longer.xodr").road) > 400);

    const Scenario town = open_scenario(shipped_plugins(), data_path("real/opendrive/Town01.xodr"));
    CHECK_THROWS_WITH(rework(shipped_plugins(), town, Extension{}, still), ContainsSubstring("no end"));
    CHECK_THROWS_WITH(rework(shipped_plugins(), map, Extension{1e9}, still), ContainsSubstring("up to"));
}

TEST_CASE("Refilling: only the background inside the area changes") {
    Scenario before = generated("a crossroads with two lanes each way and moderate traffic");
    before.actors[1].locked = true;
    const Refill area{Vec2{}, 45, GENERATE(false, true), "traffic jam"};
    const Scenario after = rework(shipped_plugins(), before, area, still);
    for (const Actor& actor : before.actors) {
        const bool stays =
            area.adds || actor.locked || actor.id == ego_id || norm(actor.start.position) > area.radius;
        CHECK((std::ranges::count(after.actors, actor) == 1) == stays);
    }
    const auto added = std::ranges::count_if(
        after.actors, [&](const Actor& actor) { return std::ranges::count(before.actors, actor) == 0; });
    CHECK(added >= 3);
    CHECK(findings_of(after, current_rollout(after)).empty());
    CHECK_THROWS_WITH(rework(shipped_plugins(), before, Refill{Vec2{9000, 9000}}, still),
                      ContainsSubstring("no driving lane"));
}
