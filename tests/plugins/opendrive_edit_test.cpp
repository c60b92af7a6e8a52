#include <regex>

#include <catch2/catch_all.hpp>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/app/road_edit/edit_road.h"
#include "runtime/app/simulate.h"
#include "runtime/road/edit/lane_runs.h"
#include "runtime/road/edit/rules.h"
#include "runtime/road/faults.h"
#include "runtime/scenario/scenario_file.h"
#include "tests/plugins/command_line.h"
#include "tests/plugins/judges.h"
#include "tests/runtime/road_edit_cases.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::road_edit;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

std::string exported(const Scenario& scenario) {
    const std::vector<OutputFile> files = outputs_of(shipped_plugins(), scenario, "map.xodr");
    for (const ExportFault& fault : faults_in(shipped_plugins(), scenario, files)) FAIL(fault.text);
    return files.front().bytes;
}

/// The text of a road's element.
std::string road_in(const std::string& map, const std::string& id) {
    for (std::size_t at = map.find("<road "); at != std::string::npos; at = map.find("<road ", at + 1)) {
        if (map.substr(at, map.find('>', at) - at).find(" id=\"" + id + "\"") != std::string::npos)
            return map.substr(at, map.find("</road>", at) - at);
    }
    return "none: " + id;
}

/// What traffic sees of a map, whatever the order of its roads.
std::multiset<std::string> lanes_of(const RoadNetwork& network) {
    std::multiset<std::string> lanes;
    const auto near = [](double value) { return std::lround(10 * value + 0.123); };
    for (const GraphLane& lane : lane_graph_of(network, 5).lanes) {
        if (lane.type != LaneType::driving) continue;
        const Vec2 middle = lane.centre.point_at(lane.centre.length() / 2);
        lanes.insert(fmt::format("at {} {} {}, {} wide, limit {}, {} on, {} at {}", near(middle.x),
                                 near(middle.y), near(lane.z.back()), near(lane.width.back()),
                                 near(lane.speed_limit.value_or(0)), lane.successors.size(),
                                 name_of(lane.stop_line.value_or(StopLine()).control),
                                 std::lround(lane.stop_line.value_or(StopLine()).s + 0.123)));
    }
    return lanes;
}

std::size_t count_crossings(const RoadNetwork& network) {
    std::size_t count = 0;
    for (const Road& road : network.roads) count += road.crossings.size();
    return count;
}

/// Returns how many of the edits were made. Each run of them starts from `map` again.
int edit_at_random(const Scenario& map, int count, std::uint64_t seed) {
    constexpr int edits_in_a_run = 20;
    const std::size_t old_faults = faults_of(map.road).size();
    int made = 0;
    for (int run = 0; run < count / edits_in_a_run; ++run) {
        Random random = Random(seed).keyed(run);
        Scenario scenario = map;
        for (int step = 0; step < edits_in_a_run; ++step) {
            const Edit edit = random_road_edit(scenario.road, random);
            CAPTURE(run, step, edit.index());
            const RoadNetwork before = scenario.road;
            try {
                edit_road(scenario, edit);
                ++made;
            } catch (const Refusal&) {
                REQUIRE((scenario.road == before));
            }
            validate(scenario);
            REQUIRE(faults_of(scenario.road).size() <= old_faults);
        }
        CAPTURE(run);
        const std::string bytes = exported(decode_scenario(encode_scenario(scenario)));
        const RoadNetwork again = open_as("map.xodr", bytes).road;
        std::vector<std::string> differing;
        std::ranges::set_symmetric_difference(lanes_of(again), lanes_of(scenario.road),
                                              std::back_inserter(differing));
        REQUIRE_THAT(differing, Catch::Matchers::IsEmpty());
        REQUIRE(count_crossings(again) == count_crossings(scenario.road));
        for (const Road& road : map.road.roads) {
            const Road* now = find_id(scenario.road.roads, road.id);
            if (!map.road.opendrive_source.empty() && now && *now == road && !count_crossings(map.road))
                REQUIRE(road_in(bytes, road.id) == road_in(map.road.opendrive_source, road.id));
        }
    }
    return made;
}

struct Xml {
    explicit Xml(const std::string& bytes) { REQUIRE(document.load_string(bytes.c_str())); }
    std::string operator()(const char* path) const {
        return pugi::xpath_query(path).evaluate_string(document);
    }
    double number(const char* path) const { return pugi::xpath_query(path).evaluate_number(document); }

    pugi::xml_document document;
};

Scenario fabriksgatan() {
    return open_scenario(shipped_plugins(), data_path("real/opendrive/fabriksgatan.xodr"));
}

}  // namespace

TEST_CASE("Road edits: 500 random edits keep a generated T-junction valid, and it is exported as it is") {
    const Scenario scene = generate(shipped_plugins(), {.prompt = "a T-junction", .rollout = {.seconds = 0}});
    CHECK(edit_at_random({.road = scene.road, .signals = scene.signals, .actors = scene.actors}, 500, 1) >
          250);
}

TEST_CASE("Road edits: 500 random edits keep fabriksgatan valid, and its other roads as they came") {
    CHECK(edit_at_random(fabriksgatan(), 500, 2) > 250);
}

TEST_CASE("Road edits: random edits of the map in NEARMISS_MAP", "[.][maps]") {
    const auto file = path_from_environment("NEARMISS_MAP");
    REQUIRE(file);
    fmt::print("{} of 200 made\n", edit_at_random(open_scenario(shipped_plugins(), *file), 200, 3));
}

TEST_CASE("Road edits: objects, signals and unknown content stay with their stretch and their lane") {
    const std::string source = sample("furnished.xodr");
    Scenario scenario = open_as("map.xodr", source);
    for (const Edit& edit :
         {Edit(AddLane{{"main"}}), Edit(SplitRoad{"main", 100}), Edit(SetLimit{{"main"}, {}, 30 / 3.6})})
        edit_road(scenario, edit);
    const std::string bytes = exported(scenario), rest = scenario.road.roads.back().id;
    CHECK(road_in(bytes, "apart") == road_in(source, "apart"));
    CHECK(bytes.substr(0, bytes.find("<road ")) == source.substr(0, source.find("<road ")));
    CHECK(bytes.substr(bytes.find("<controller")) == source.substr(source.find("<controller")));

    const Xml map(bytes);
    CHECK(map("//road[@id='main']/userData/@code") == "surveyor");
    CHECK(map.number("//road[@id='main']/type/speed/@max") == Approx(30));
    CHECK(map.number("count(//lane[@id='-3' and @type='sidewalk']/height[@inner='0.12'])") == 2);
    CHECK(map.number("count(//lane[@id='-1']/material)") == 3);
    CHECK(map("//road[signals/signal[@id='limit']]/@id") == rest);
    CHECK(map.number("//signal[@id='limit']/@s") == Approx(50));
    CHECK(map.number("//signal[@id='limit']/@t") == Approx(-9.5));
    CHECK(map("//signal[@id='limit']/userData/@value") == "reflective");
    CHECK(map.number("count(//signal[@id='light']/validity)") == 2);
    CHECK(map.number("//object[@id='zebra']/@width") == Approx(10.5));
    CHECK(map("//object[@id='bay']/parkingSpace/@access") == "handicapped");
    CHECK(map.number("//object[@id='bay']/@t") == Approx(7));
    CHECK(map.number("sum(//object[@name='rail']/repeat/@length)") == Approx(120));
    CHECK(map.number("sum(//tunnel/@length)") == Approx(40));

    edit_road(scenario, SetControl{{rest, Contact::end}, Control::stop});
    const Xml stopped(exported(scenario));
    CHECK(stopped.number("count(//signal[@id='light'] | //controller)") == 0);
    CHECK(stopped.number("count(//signal[@type='206'])") == 1);
}

TEST_CASE("Road edits: an edited map passes the schema and ASAM's checker") {
    require_schemas();
    require_program("qc_opendrive");
    const TemporaryFolder folder;
    Scenario scenario = open_as("map.xodr", sample("furnished.xodr"));
    for (const Edit& edit :
         {Edit(DrawRoad{{{{70, 0}, {70, -90}}}}), Edit(AddTurnLane{{"main", Contact::end}, Turn::right}),
          Edit(SetControl{{"main", Contact::end}, Control::stop}), Edit(Raise{"main", 20, 1})})
        edit_road(scenario, edit);
    save_scenario(shipped_plugins(), scenario, folder / "map.xodr");
    CHECK_THAT(schema_faults(folder / "map.xodr", "opendrive/1.7.0/opendrive_17_core.xsd"),
               Catch::Matchers::IsEmpty());
    CHECK_THAT(asam_errors(folder / "map.xodr"), Catch::Matchers::IsEmpty());
}

TEST_CASE("Road edits: an extended map keeps what it came with") {
    const Scenario map = open_as("map.xodr", sample("furnished.xodr"));
    const std::string bytes =
        exported(rework(shipped_plugins(), map, Extension{100, Vec2{200, 0}}, {.seconds = 0}));
    CHECK(road_in(bytes, "apart") == road_in(map.road.opendrive_source, "apart"));
    const Xml longer(bytes), source(map.road.opendrive_source);
    CHECK(longer.number("count(//road)") > 2);
    for (const char* path :
         {"count(//road[@id='main']//*[not(ancestor-or-self::link)])", "count(//controller)"})
        CHECK(longer.number(path) == source.number(path));
}

TEST_CASE("Road edits: an opened OpenSCENARIO file leaves with its edited map, and its actor in its lane") {
    require_program("esmini");
    const TemporaryFolder folder;
    write_files(std::vector<OutputFile>{{folder / "furnished.xodr", sample("furnished.xodr")},
                                        {folder / "drive.xosc", sample("furnished.xosc")}});
    Scenario scenario = open_scenario(shipped_plugins(), folder / "drive.xosc");
    edit_road(scenario, AddLane{{"main"}, road_edit::Side::right, LaneType::driving, true});
    save_scenario(shipped_plugins(), simulate(shipped_plugins(), scenario, {.seconds = 2}),
                  folder / "wider.xosc");
    CHECK(read_file(folder / "furnished.xodr") == sample("furnished.xodr"));
    CHECK(road_in(read_file(folder / "wider.xodr"), "apart") == road_in(sample("furnished.xodr"), "apart"));
    CHECK_THAT(read_file(folder / "wider.xosc"),
               ContainsSubstring(R"(<LanePosition roadId="main" laneId="-2")"));
    CHECK(play_in_esmini(folder / "wider.xosc").begin()->second.at(10).position.y ==
          Approx(-5.25).margin(0.01));
}

TEST_CASE("OpenDRIVE 1.9: the permanent lanes are read, and a temporary layer is listed and kept") {
    const std::string layer =
        R"(<lanes layer="temporary"><laneSection s="120" length="30"><center><lane id="0"/></center>
        <right><lane id="-1" type="driving"><width sOffset="0" a="2.6" b="0" c="0" d="0"/></lane></right></laneSection></lanes>)";
    std::string bytes =
        std::regex_replace(sample("furnished.xodr"), std::regex(R"(revMinor="7")"), R"(revMinor="9")");
    bytes.replace(bytes.find("<lanes>"), 7, layer + R"(<lanes layer="permanent">)");
    Scenario scenario = open_as("works.xodr", bytes);
    CHECK((scenario.road.roads == open_as("map.xodr", sample("furnished.xodr")).road.roads));
    CHECK_THAT(fmt::format("{}", fmt::join(scenario.account.not_done, " ")),
               ContainsSubstring("temporary lane layers"));
    edit_road(scenario, SplitRoad{"main", 100});
    const Xml map(exported(scenario));
    CHECK(map.number("count(//lanes[@layer='temporary'])") == 1);
    CHECK(map.number("//lanes[@layer='temporary']/laneSection/@s") == Approx(20));
    CHECK(map.number("//lanes[@layer='temporary']/laneSection/@length") == Approx(30));

    bytes.insert(bytes.find(R"(id="light")"), R"(invalidated="true" )");
    CHECK(open_as("works.xodr", bytes).signals.empty());
}

TEST_CASE("Command line: edit-road lists, edits and draws roads, and refuses with the place") {
    const TemporaryFolder folder;
    const std::string in = folder / "in.xodr", out = folder / "out.xodr";
    write_files(std::vector<OutputFile>{{in, sample("furnished.xodr")}});
    result_of({"edit-road", in, "--road", "main", "--lanes", "2,1", "--limit", "30", "-o", out});
    const Json row = result_of({"edit-road", out, "--list"})["roads"][0];
    CHECK(row["lanes"] == "2,1");
    CHECK(row["limit"] == 30);

    const std::string branched = folder / "branched.nearmiss";
    result_of({"edit-road", out, "--near", "70,0", "--branch", "70,-80", "-o", branched});
    result_of({"edit-road", branched, "--near", "70,-30", "--end", "start", "--sign", "stop", "--turns",
               "right", "-o", branched});
    const Json lanes = result_of({"edit-road", branched, "--near", "70,-30", "--list"})["lanes"];
    CHECK(lanes[1]["turns"] == "right");

    const ProcessResult refused = run_nearmiss(
        {"edit-road", in, "--road", "main", "--remove-lane", "-1", "--from", "50", "-o", folder / "no.xodr"});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, ContainsSubstring("no way on (at x = "));
    CHECK_FALSE(std::filesystem::exists(folder / "no.xodr"));
    CHECK(run_nearmiss({"edit-road", in, "--road", "main", "--limit", "30", "-o", in}).status == 1);
}
