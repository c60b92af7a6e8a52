#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "runtime/app/files.h"
#include "runtime/core/files.h"
#include "runtime/core/process.h"
#include "runtime/road/lane_graph.h"
#include "runtime/road/reference_line.h"
#include "tests/plugins/judges.h"
#include "tests/support/support.h"

using namespace nearmiss;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

constexpr std::string_view one_lane =
    R"(<laneSection s="0"><right><lane id="-1" type="driving"><width sOffset="0" a="3.5"/></lane></right></laneSection>)";

struct MapText {
    std::string_view shape = "<line/>";
    double length = 100;
    std::string_view sections = one_lane;
    std::string_view rest;

    std::string text() const {
        return fmt::format(R"(<OpenDRIVE><header revMajor="1" revMinor="6"/>
<road id="high street" junction="-1" length="{1}"><type s="0" type="town"><speed max="36" unit="km/h"/></type>
<planView><geometry s="0" x="0" y="0" hdg="0" length="{1}">{0}</geometry></planView>
<lanes>{2}</lanes>{3}</road></OpenDRIVE>)",
                           shape, length, sections, rest);
    }
};

Scenario read_map(const std::string& text) {
    return testing::open_as("map.xodr", text);
}

Scenario read_real_map(const std::string& name) {
    return open_scenario(testing::shipped_plugins(), testing::data_path("real/opendrive") / name);
}

/// Writes the road from the model, and not as a copy of its source.
void write_afresh(Scenario scenario, const std::filesystem::path& file) {
    scenario.road.opendrive_source.clear();
    save_scenario(testing::shipped_plugins(), scenario, file);
}

std::string furnished_map() {
    return MapText{.sections = R"(<laneSection s="0">
<left><lane id="1" type="driving"><width sOffset="0" a="3"/></lane></left>
<right><lane id="-1" type="driving"><width sOffset="0" a="3"/></lane>
<lane id="-2" type="offRamp"><width sOffset="0" a="3"/><speed sOffset="0" max="50" unit="mph"/></lane></right></laneSection>)",
                   .rest = R"(<objects><object id="1" type="tree" s="3" t="9"/>
<object id="2" type="crosswalk" s="95" t="0" hdg="1.5707963267948966" length="9" width="3"/></objects>
<signals><signal id="north" s="90" t="-7" orientation="+" dynamic="yes" type="1000001"/>
<signal id="7" s="20" t="4" orientation="-" type="206"/><signal id="8" s="5" t="4" orientation="+" type="274"/>
<signalReference id="7" s="60" t="0" orientation="+"><validity fromLane="-2" toLane="-2"/></signalReference></signals>)"}
        .text();
}

}  // namespace

TEST_CASE("OpenDRIVE: a poly3 is measured along its arc") {
    // The length of the parabola v = u² / 20, from 0 to u.
    const auto arc = [](double u) { return 5 * (u / 10 * std::hypot(1, u / 10) + std::asinh(u / 10)); };
    const Road road =
        read_map(MapText{R"(<poly3 a="0" b="0" c="0.05" d="0"/>)", arc(20)}.text()).road.roads[0];
    CHECK(distance(pose_at(road, arc(10)).position, {10, 5}) < 1e-4);
    CHECK(distance(pose_at(road, arc(20)).position, {20, 20}) < 1e-4);
    CHECK_THAT(pose_at(road, arc(10)).heading, WithinAbs(pi / 4, 1e-5));
}

TEST_CASE("OpenDRIVE: both ranges of a paramPoly3 give the same curve") {
    const std::string shape = GENERATE(R"(<paramPoly3 bU="100" dV="8" pRange="normalized"/>)",
                                       R"(<paramPoly3 bU=" +1" dV="8e-6" pRange="arcLength"/>)");
    CHECK(distance(pose_at(read_map(MapText{shape}.text()).road.roads[0], 100).position, {100, 8}) < 1e-9);
}

TEST_CASE("OpenDRIVE: borders and one-sided sections give the lanes' edges") {
    const Road road = read_map(MapText{.sections = R"(<laneSection s="0"><right>
<lane id="-2" type="driving"><border sOffset="0" a="-7"/><border sOffset="20" a="-7" b="-0.05"/></lane>
<lane id="-1" type="driving"><border sOffset="0" a="-3" b="-0.01"/></lane></right></laneSection>
<laneSection s="40" singleSide="true"><left><lane id="1" type="driving"><width sOffset="0" a="2"/></lane></left></laneSection>)"}
                                   .text())
                          .road.roads[0];
    CHECK_THAT(cross_section(road, 0, 10).edges, Catch::Matchers::Approx<double>({0, -3.1, -7}).margin(1e-9));
    CHECK_THAT(cross_section(road, 1, 60).edges,
               Catch::Matchers::Approx<double>({2, 0, -3.6, -9}).margin(1e-9));
}

TEST_CASE("OpenDRIVE: signals, crossings and limits are read, and the rest is listed") {
    const Scenario scenario = read_map(furnished_map());
    const Road& road = scenario.road.roads[0];
    CHECK(road.signals == std::vector<Signal>{{"north", Control::traffic_light, 90, -7, {-1, -2}},
                                              {"7", Control::stop, 20, 4, {1}},
                                              {"7", Control::stop, 60, 0, {-2}}});
    CHECK_THAT(road.crossings.at(0).width, WithinAbs(3, 1e-9));
    CHECK_THAT(road.sections[0].lanes[1].speed_limit.value(), WithinAbs(10, 1e-9));
    CHECK_THAT(road.sections[0].lanes[2].speed_limit.value(), WithinAbs(22.352, 1e-9));
    CHECK(scenario.signals.at(0).signal == "north");
    CHECK_THAT(scenario.account.assumed.at(0), ContainsSubstring("no timings"));
    CHECK(scenario.road.scenery.at(0).kind == SceneryKind::tree);
    CHECK_THAT(scenario.account.not_done.at(0), ContainsSubstring("give way: 1"));
}

TEST_CASE("OpenDRIVE: a bad file gets its cause") {
    const std::string good = MapText{}.text();
    CHECK_THROWS_WITH(read_map(""), ContainsSubstring("map.xodr: is empty"));
    CHECK_THROWS_WITH(read_map(good.substr(0, good.size() - 30)), ContainsSubstring("line 4: is cut off"));
    CHECK_THROWS_WITH(read_map("<html/>"), ContainsSubstring("root element is <html>"));
    CHECK_THROWS_WITH(read_map("<OpenDRIVE/>"), ContainsSubstring("has no roads"));
    CHECK_THROWS_WITH(read_map(MapText{R"(<arc curvature="0,01"/>)"}.text()),
                      ContainsSubstring("line 3: <arc> has curvature=\"0,01\""));
    CHECK_THROWS_WITH(read_map(MapText{R"(<arc curvature="nan"/>)"}.text()),
                      ContainsSubstring("not a number"));
    CHECK_THROWS_WITH(read_map(MapText{.length = 1e15}.text()), ContainsSubstring("road high street"));
}

TEST_CASE("OpenDRIVE: an imported map leaves as it came") {
    const TemporaryFolder folder;
    save_scenario(testing::shipped_plugins(), read_map(furnished_map()), folder / "copy.xodr");
    CHECK(read_file(folder / "copy.xodr") == furnished_map());
}

TEST_CASE("OpenDRIVE: the lanes of real maps join up, and survive being written afresh") {
    const auto [name, exits] = GENERATE(table<std::string, int>(
        {{"Town01.xodr", 0}, {"fabriksgatan.xodr", 4}, {"soderleden.xodr", 2}, {"e6mini.xodr", 6}}));
    CAPTURE(name);
    const Scenario scenario = read_real_map(name);
    const LaneGraph graph = lane_graph_of(scenario.road);
    int dead_ends = 0;
    double widest_gap = 0;
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type != LaneType::driving) continue;
        dead_ends += lane.successors.empty();
        for (const int next : lane.successors) {
            widest_gap = std::max(
                widest_gap, distance(lane.centre.points().back(), graph.lanes[next].centre.point_at(0)));
        }
    }
    CHECK(dead_ends == exits);
    CHECK(widest_gap < 0.02);

    const TemporaryFolder folder;
    write_afresh(scenario, folder / "new.xodr");
    CHECK((lane_graph_of(read_map(read_file(folder / "new.xodr")).road) == graph));
}

TEST_CASE("OpenDRIVE: ids become numbers, and signals and crossings keep their places") {
    const TemporaryFolder folder;
    write_afresh(read_map(furnished_map()), folder / "new.xodr");
    const Road road = read_map(read_file(folder / "new.xodr")).road.roads[0];
    CHECK(road.id == "1");
    CHECK(road.signals == std::vector<Signal>{{"8", Control::traffic_light, 90, -7, {-1, -2}},
                                              {"7", Control::stop, 20, 4, {1}},
                                              {"7", Control::stop, 60, 0, {-2}}});
    CHECK_THAT(road.crossings.at(0).s, WithinAbs(95, 1e-9));
}

TEST_CASE("OpenDRIVE: written roads meet the schema, and netconvert reads them") {
    testing::require_program("netconvert");
    testing::require_schemas();
    for (const Scenario& scenario : {read_map(furnished_map()), read_real_map("fabriksgatan.xodr")}) {
        const TemporaryFolder folder;
        write_afresh(scenario, folder / "new.xodr");
        CHECK_THAT(testing::schema_faults(folder / "new.xodr", "opendrive/1.7.0/opendrive_17_core.xsd"),
                   Catch::Matchers::IsEmpty());
        const ProcessResult result =
            run_process({"netconvert", "--xml-validation", "never", "--opendrive-files", folder / "new.xodr",
                         "-o", folder / "net.xml"});
        INFO(result.errors);
        CHECK(result.status == 0);
    }
}
