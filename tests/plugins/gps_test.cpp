#include "runtime/app/tracks_on_map.h"
#include "runtime/metrics/findings.h"
#include "tests/plugins/map_cases.h"
#include "tests/plugins/street_map.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("GPS: a GPX file's tracks land on the map that an option names, or that is open") {
    const TemporaryFolder folder;
    write_file(folder / "streets.osm", sample("streets.osm"));
    write_file(folder / "drive.gpx", sample("drive.gpx"));
    const ReadOptions crop{{"place", "48,11"}, {"radius", "150"}};
    ReadOptions with_map = crop;
    with_map["map"] = "streets.osm";
    const Scenario map = open_scenario(shipped_plugins(), folder / "streets.osm", crop);
    for (const Scenario& scenario : {open_scenario(shipped_plugins(), folder / "drive.gpx", with_map),
                                     open_over(shipped_plugins(), folder / "drive.gpx", {}, map)}) {
        CHECK(scenario.road == map.road);
        // At 48° north, a degree is 74,625 m eastwards and 111,190 m northwards.
        CHECK(distance(scenario.actor("ego").start.position, {-0.0014 * 74'625, -0.000015 * 111'190}) < 0.05);
        CHECK(scenario.actor("ego").start.speed == Approx(0.00015 * 74'625).margin(0.05));
        CHECK(scenario.actor("courier").type == ActorType::bicycle);
        CHECK(scenario.actor("courier").first_frame == 10);
    }
    StreetMap elsewhere(52, 13);
    elsewhere.way({{0, 0}, {100, 0}}, {{"highway", "primary"}});
    CHECK(open_over(shipped_plugins(), folder / "drive.gpx", {}, elsewhere.opened()).road.roads.empty());
    CHECK_THROWS_WITH(open_as("route.gpx", "<gpx><rte><rtept lat='48' lon='11'/></rte></gpx>"),
                      ContainsSubstring("times"));
}

TEST_CASE("GPS: a log of one fix a second needs no ids, and its hard braking stays possible") {
    const StreetMap place;
    const auto x_at = [](double time) {
        const double braked = std::clamp(time - 3, 0.0, 3.0);
        return 21 * std::min(time, 3.0) + 21 * braked - 3.5 * braked * braked;
    };
    std::string log = "Time;Latitude;Longitude\n";
    for (int second = 0; second < 10; ++second) {
        const Vec2 degrees = place.degrees_at({x_at(second), 0});
        log += fmt::format("12:00:0{};{:.8f};{:.8f}\n", second, degrees.y, degrees.x);
    }
    const Scenario scenario = open_as("log.csv", log);
    const Track& track = scenario.rollouts.back().tracks.at(0);
    CHECK(track.actor == "ego");
    for (int frame = 0; const ActorState& state : track.states)
        CHECK(state.position.x - track.states.front().position.x ==
              Approx(x_at(time_of(frame++))).margin(0.4));
    CHECK(findings_of(scenario, scenario.rollouts.back()).empty());
}
