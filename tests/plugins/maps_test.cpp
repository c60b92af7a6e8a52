#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "runtime/app/files.h"
#include "runtime/road/lane_graph.h"
#include "runtime/scenario/scenario_file.h"
#include "tests/plugins/judges.h"
#include "tests/support/lanes.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

/// After a trip through OpenDRIVE.
Scenario exported(const Scenario& scenario) {
    return open_as("x.xodr", outputs_of(shipped_plugins(), scenario, "x.xodr").front().bytes);
}

}  // namespace

TEST_CASE("SUMO: a network keeps its millimetres, heights, limits, lights and place on the earth") {
    const Scenario scenario = open_as("Town.NET.xml", sample("small.net.xml"));
    const Scenario again = exported(scenario);
    const LaneGraph graph = lane_graph_of(again.road);
    REQUIRE(graph.lanes.size() == 3);
    const GraphLane& first = lane_nearest(graph, {690'050, 0});
    CHECK(distance(first.centre.points().front(), {690'000.001, -1.6}) < 1e-4);
    CHECK(first.speed_limit == Approx(13.89));
    CHECK(first.stop_line->control == Control::traffic_light);
    CHECK(lane_nearest(graph, {690'150, 0}).z.back() == Approx(4));
    CHECK(scenario.signals.at(0).phases ==
          std::vector<Phase>{{Light::red, 20}, {Light::green, 300}, {Light::red, 180}});
    CHECK(again.road.geo_reference ==
          GeoReference{"+proj=utm +zone=32 +ellps=WGS84", {{500'000, 5'400'000}}});
    CHECK(decode_scenario(encode_scenario(scenario)) == scenario);
    CHECK_THAT(scenario.account.not_done.back(), ContainsSubstring("trains"));
}

TEST_CASE("SUMO: a zipped network reads as the plain one, and a cut one is refused") {
    const TemporaryFolder folder;
    write_file(folder / "x.net.xml", sample("small.net.xml"));
    require_program("gzip");
    REQUIRE(run_process({"gzip", folder / "x.net.xml"}).status == 0);
    const std::string zipped = read_file(folder / "x.net.xml.gz");
    CHECK(open_as("x.net.xml.gz", zipped).road == open_as("x.net.xml", sample("small.net.xml")).road);
    CHECK_THROWS_WITH(open_as("x.net.xml.gz", zipped.substr(0, zipped.size() / 2)),
                      ContainsSubstring("cut off"));
    CHECK_THROWS_WITH(open_as("x.xml", sample("small.net.xml")), ContainsSubstring(".net.xml"));
    std::string far = sample("small.net.xml");
    const std::string shape = "690110.001,-1.6,0 690200.001,-1.6,4";
    far.replace(far.find(shape), shape.size(), "0,0 100,0");
    CHECK_THROWS_WITH(open_as("x.net.xml", far), ContainsSubstring("km apart"));
}

TEST_CASE("Lanelet2: degrees become true metres, and a lanelet has its direction and rules") {
    const Scenario scenario = exported(open_as("x.osm", sample("small.osm")));
    const GraphLane lane = lane_graph_of(scenario.road).lanes.at(0);
    // At 45°, a degree is 111,132 m to the north and 78,847 m to the east.
    CHECK(lane.centre.length() == Approx(111.132).margin(0.002));
    CHECK(lane.width.front() == Approx(3.942).margin(0.002));
    CHECK(lane.centre.pose_at(0).heading == Approx(pi / 2).margin(1e-3));
    CHECK(lane.speed_limit == Approx(11.176));
    CHECK(lane.stop_line->control == Control::stop);
    CHECK_THAT(scenario.road.geo_reference.projection, ContainsSubstring("+lat_0=45.000 +lon_0=9.000"));
    CHECK_THROWS_WITH(open_as("x.osm", "<osm><node id='1' lat='1' lon='1'/></osm>"),
                      ContainsSubstring("nor lanelets"));
}

TEST_CASE("Lanelet2: Autoware's map keeps its own coordinates, and drives on the left") {
    const Scenario scenario = open_scenario(shipped_plugins(), data_path("real/lanelet2/intersection.osm"));
    CHECK(scenario.road.roads.front().side == DrivingSide::left);
    CHECK(scenario.road.geo_reference.origin.position == Vec2{300'000, 3'900'000});
    CHECK(!scenario.signals.empty());
}

TEST_CASE("OpenDRIVE: a banked road is higher on the side that rises") {
    Scenario scenario;
    scenario.road.roads = {
        {.id = "1",
         .curves = {{0, {}, 50, Clothoid{}}},
         .sections = {{0, {}, {{.id = 1, .width = {{0, 4}}}, {.id = -1, .width = {{0, 4}}}}}},
         .superelevation = {{0, 0.1}}}};
    const LaneGraph graph = lane_graph_of(decode_scenario(encode_scenario(exported(scenario))).road);
    CHECK(lane_nearest(graph, {0, 2}).z.front() == Approx(0.2).margin(1e-3));
    CHECK(lane_nearest(graph, {0, -2}).z.front() == Approx(-0.2).margin(1e-3));
}

TEST_CASE("CommonRoad: an export comes back with its lanes, lights and tracks") {
    const Scenario scenario =
        open_scenario(shipped_plugins(), data_path("real/commonroad/USA_Peach-4_8_T-1.xml"));
    const Scenario again = open_as("x.xml", outputs_of(shipped_plugins(), scenario, "x.xml").front().bytes);
    CHECK(again.actors.size() == scenario.actors.size());
    CHECK(!again.signals.empty());
    for (const Track& track : scenario.rollouts.at(0).tracks) {
        const Track& back = *again.rollouts.at(0).find_track(track.actor);
        REQUIRE(back.end_frame() == track.end_frame());
        CHECK(distance(back.states.back().position, track.states.back().position) < 1e-3);
    }
    const LaneGraph lanes = lane_graph_of(again.road);
    for (const GraphLane& lane : lane_graph_of(scenario.road).lanes) {
        const Vec2 middle = lane.centre.point_at(lane.centre.length() / 2);
        CHECK(lane_nearest(lanes, middle).centre.project(middle).distance < 0.15);
    }
}

TEST_CASE("Tracks CSV: a spreadsheet's table reads as a clean one, at any rate and in any order") {
    const Scenario clean = open_as("x.csv",
                                   "time,id,type,x,y\n0,Ego,car,0,1.5\n0.5,Ego,car,5,1.5\n0.2,walker,"
                                   "pedestrian,9,0\n0.7,walker,pedestrian,9,1\n");
    CHECK(clean.rollouts.at(0).find_track("ego")->at(3)->position == Vec2{3, 1.5});
    CHECK(clean.actor("ego").start.speed == Approx(10));
    CHECK(clean.actor("walker").first_frame == 2);
    CHECK(clean.actor("walker").start.heading == Approx(pi / 2));
    const Scenario messy = open_as("x.csv",
                                   "\xEF\xBB\xBFRun 4\r\n\r\nTrack ID;Class;Time [s];X (m);Y "
                                   "(m)\r\nEgo;Car;0,5;5;1,5\r\nEgo;Car;0;0;1,5\r\n;;;;\r\nwalker;Person;0,2;"
                                   "9;0\r\nwalker;Person;0,7;9;1\r\n");
    CHECK(messy.actors == clean.actors);
    CHECK(messy.rollouts == clean.rollouts);
    CHECK(open_as("x.csv", "time,id,x,y,heading (deg)\n0,a,0,0,90\n").actor("a").start.heading ==
          Approx(pi / 2));
    CHECK_THROWS_WITH(open_as("x.csv", "time,id,x,y\n0,a,0,0\n0,a,1,0\n"), ContainsSubstring("line 3"));
    CHECK_THROWS_WITH(open_as("x.csv", "x,y\n0,0\n"), ContainsSubstring("sketch"));
}
