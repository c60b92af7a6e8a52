#include <catch2/catch_all.hpp>
#include <fmt/format.h>
#include <pugixml.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/app/scenery/editing.h"
#include "runtime/core/json.h"
#include "runtime/lanes/road_map.h"
#include "runtime/metrics/request/scenery_checks.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/road/scenery_names.h"
#include "runtime/road/scenery_solids.h"
#include "runtime/scenario/request/request_file.h"
#include "tests/plugins/judges.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

std::string opendrive_of(const Scenario& scenario) {
    return outputs_of(shipped_plugins(), scenario, "road.xodr").front().bytes;
}

const SceneryObject& named(const RoadNetwork& road, std::string_view id) {
    const SceneryObject* object = find_scenery(road, id);
    REQUIRE(object);
    return *object;
}

/// Four of each kind, at random round a bend on a hill and a junction, and also beyond the roads' ends.
Scenario scattered() {
    Scenario scenario{.road = road_from({{{.points = {{-70, 0}, {20, 0}, {50, 12}, {70, 45}}},
                                          {.points = {{-20, -60}, {-20, 0}}}}})};
    scenario.road.roads.front().elevation = {{0, 3, -0.05}};
    Random random(19);
    for (std::size_t i = 0; i < 4 * names_of(SceneryKind{}).size(); ++i) {
        const auto kind = static_cast<SceneryKind>(i / 4);
        const Pose at{{random.uniform(-100, 100), random.uniform(-80, 80)}, random.uniform(-pi, pi)};
        const std::vector<Vec2> line{{0, 0}, {12, 0}, {20, 5}},
            ell{{0, 0}, {14, 0}, {14, 6}, {6, 6}, {6, 12}, {0, 12}};
        const SceneryForm form = traits_of(kind).form;
        SceneryObject object = usual_scenery(kind, form == SceneryForm::area   ? ell
                                                   : form == SceneryForm::line ? line
                                                                               : std::vector<Vec2>(1));
        object.height *= random.uniform(0.5, 2);
        put_scenery(scenario.road, moved(object, at));
    }
    return scenario;
}

/// The greatest distance between corresponding points, feet and sizes.
double difference(const SceneryObject& a, const SceneryObject& b) {
    if (a.kind != b.kind || a.points.size() != b.points.size()) return HUGE_VAL;
    double greatest = std::max(std::abs(a.width - b.width), std::abs(a.height - b.height));
    for (std::size_t i = 0; i < a.points.size(); ++i)
        greatest =
            std::max({greatest, distance(a.points[i], b.points[i]), std::abs(a.foot_at(i) - b.foot_at(i))});
    return greatest;
}

/// A scenario in which a marker stands at the road coordinates and the heading of each <object>.
std::string markers_at(const pugi::xpath_node_set& objects) {
    std::string entities, places;
    for (const pugi::xpath_node& found : objects) {
        const pugi::xml_node object = found.node();
        const auto of = [&](const char* name) { return object.attribute(name).value(); };
        entities += fmt::format(
            R"(<ScenarioObject name="{}"><MiscObject name="m" mass="1" miscObjectCategory="none"><BoundingBox>
<Center x="0" y="0" z="0"/><Dimensions width="1" length="1" height="1"/></BoundingBox><Properties/></MiscObject></ScenarioObject>)",
            of("name"));
        places += fmt::format(
            R"(<Private entityRef="{}"><PrivateAction><TeleportAction><Position><RoadPosition roadId="{}" s="{}" t="{}">
<Orientation type="relative" h="{}"/></RoadPosition></Position></TeleportAction></PrivateAction></Private>)",
            of("name"), object.parent().parent().attribute("id").value(), of("s"), of("t"), of("hdg"));
    }
    return fmt::format(
        R"(<OpenSCENARIO><FileHeader revMajor="1" revMinor="1" date="2026-01-01T00:00:00" description="" author=""/>
<RoadNetwork><LogicFile filepath="road.xodr"/></RoadNetwork><Entities>{}</Entities><Storyboard><Init><Actions>{}</Actions></Init>
<StopTrigger><ConditionGroup><Condition name="end" delay="0" conditionEdge="none"><ByValueCondition>
<SimulationTimeCondition value="0.1" rule="greaterThan"/></ByValueCondition></Condition></ConditionGroup></StopTrigger></Storyboard></OpenSCENARIO>)",
        entities, places);
}

Scenario generated(const std::string& prompt, std::optional<Scenario> open = {}) {
    return generate(shipped_plugins(),
                    {.prompt = prompt, .open = std::move(open), .rollout = {.seconds = 0}});
}

}  // namespace

TEST_CASE("Scenery: every kind survives OpenDRIVE out and in, within a millimetre") {
    const Scenario scenario = scattered();
    const std::string bytes = opendrive_of(scenario);
    // Another program's edit breaks the seal, so that whatever is not read gets a note.
    const Scenario again = open_as("road.xodr", bytes + "\n");
    REQUIRE(again.road.scenery.size() == scenario.road.scenery.size());
    for (const SceneryObject& object : scenario.road.scenery) {
        CAPTURE(object.id);
        CHECK(difference(object, named(again.road, object.id)) < 0.001);
    }
    for (const std::string& note : again.account.not_done) CHECK_THAT(note, !ContainsSubstring("object"));
    CHECK(opendrive_of(again) == bytes + "\n");
}

TEST_CASE("Scenery: its OpenDRIVE passes the schema and ASAM's checker") {
    require_schemas();
    require_program("qc_opendrive");
    const TemporaryFolder folder;
    write_file(folder / "road.xodr", opendrive_of(scattered()));
    CHECK_THAT(schema_faults(folder / "road.xodr", "opendrive/1.7.0/opendrive_17_core.xsd"),
               Catch::Matchers::IsEmpty());
    CHECK_THAT(asam_errors(folder / "road.xodr"), Catch::Matchers::IsEmpty());
}

TEST_CASE("Scenery: esmini puts the corners of its OpenDRIVE objects where Nearmiss has them") {
    require_program("esmini");
    const Scenario scenario = scattered();
    const TemporaryFolder folder;
    write_file(folder / "road.xodr", opendrive_of(scenario));
    pugi::xml_document document;
    REQUIRE(document.load_file((folder / "road.xodr").c_str()));
    const pugi::xpath_node_set objects = document.select_nodes("//object[@name]");
    REQUIRE(objects.size() == scenario.road.scenery.size());
    write_file(folder / "markers.xosc", markers_at(objects));
    const Replay replay = play_in_esmini(folder / "markers.xosc");
    for (const pugi::xpath_node& found : objects) {
        const SceneryObject& object = named(scenario.road, found.node().attribute("name").value());
        CAPTURE(object.id);
        const Pose origin = replay.at(object.id).begin()->second;
        const pugi::xpath_node_set corners = found.node().select_nodes(".//cornerLocal");
        if (corners.empty()) CHECK(distance(origin.position, object.points.front()) < 0.01);
        std::vector<Vec2> own =
            object.kind == SceneryKind::parked_row ? std::vector<Vec2>() : outline_of(object).corners;
        for (const ParkedCar& car :
             object.kind == SceneryKind::parked_row ? parked_cars_of(object) : std::vector<ParkedCar>())
            std::ranges::copy(corners_of(car.box), std::back_inserter(own));
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec2 local{corners[i].node().attribute("u").as_double(),
                             corners[i].node().attribute("v").as_double()};
            CHECK(distance(origin * local, own.at(i)) < 0.01);
        }
    }
}

TEST_CASE("Scenery: boxes, repeats and outlines of another program's OpenDRIVE are read") {
    // The road runs north from (10, 20), and rises by 2% from 5 m.
    const Scenario scenario = open_as("map.xodr", sample("objects.xodr"));
    using enum SceneryKind;
    const std::vector<SceneryObject> expected{
        {"depot", building, {{-3, 46}, {-3, 34}, {3, 34}, {3, 46}}, 0, 5.4, 7},
        {"rail", barrier, {{15, 30}, {16, 80}}, 0.5, 5.2, 0.8, {0, 1}},
        {"lamps", pole, {{8, 20}, {8, 50}, {8, 80}, {8, 110}}, 0.2, 5, 6, {0, 0.6, 1.2, 1.8}},
        {"bush", hedge, {{18, 90}, {18, 100}, {24, 90}}, 0, 6.4, 2.2},
        {"cone-100", cone, {{11, 70}}, 0.4, 6, 0.75}};
    REQUIRE(scenario.road.scenery.size() == expected.size());
    for (const SceneryObject& object : expected) {
        CAPTURE(object.id);
        CHECK(difference(object, named(scenario.road, object.id)) < 1e-6);
    }
    CHECK_THAT(fmt::format("{}", Json(scenario.account.not_done).dump()), ContainsSubstring("parkingSpace"));
}

TEST_CASE("Scenery: an opened map leaves with only the edited objects changed") {
    Scenario scenario = open_as("map.xodr", sample("objects.xodr"));
    CHECK(opendrive_of(scenario) == sample("objects.xodr"));

    SECTION("moved, deleted and added") {
        put_scenery(scenario.road, moved(named(scenario.road, "depot"), {{-4, 10}, 0.1}));
        std::erase_if(scenario.road.scenery, [](const SceneryObject& object) { return object.id == "bush"; });
        put_scenery(scenario.road, usual_scenery(SceneryKind::hedge, {{20, 30}, {20, 50}}));
        const std::string bytes = opendrive_of(scenario);
        CHECK_THAT(bytes,
                   ContainsSubstring(R"(tStart="-5" tEnd="-6")") && ContainsSubstring(R"(code="owner")"));
        const Scenario again = open_as("map.xodr", bytes);
        REQUIRE(again.road.scenery.size() == scenario.road.scenery.size());
        for (const SceneryObject& object : scenario.road.scenery)
            CHECK(difference(object, named(again.road, object.id)) < 0.001);
    }
    SECTION("in a file from before scenery, its objects were not deleted") {
        scenario.road.scenery.clear();
        Json saved = Json::parse(outputs_of(shipped_plugins(), scenario, "old.nearmiss").front().bytes);
        CHECK(open_as("map.xodr", opendrive_of(open_as("new.nearmiss", saved.dump()))).road.scenery.empty());
        saved["version"] = 3;
        CHECK(opendrive_of(open_as("old.nearmiss", saved.dump())) == sample("objects.xodr"));
    }
}

TEST_CASE("Scenery: a request's hedge hides its child, and follow-ups and more road keep the user's wall") {
    const Request request = request_in(Json::parse(R"({"scene": {"setting": "town", "layout": "straight"},
        "parties": [{"speed": 10}, {"kind": "child", "hidden behind": "hedge", "actions": ["cross"]}]})"));
    Scenario first = generate(shipped_plugins(), {.fields = request});
    const std::vector<Check>& checks = first.rollouts.back().account.checks;
    const auto hidden = std::ranges::find(checks, "hedge", &Check::asked);
    REQUIRE(hidden != checks.end());
    CHECK(hidden->met);
    CHECK(scenery_of_kind(first.road, SceneryKind::building).size() > 3);
    CHECK(std::ranges::none_of(first.rollouts.back().impacts, &Impact::is_with_scenery));

    const Pose start = first.actor(ego_id).start.pose();
    put_scenery(first.road, usual_scenery(SceneryKind::wall, {start * Vec2{0, 50}, start * Vec2{10, 50}}));
    CHECK(generated("same, but at night", first).road.scenery == first.road.scenery);
    const Scenario other = generated("same, but we drive at 25 km/h", first);
    CHECK(named(other.road, "wall1") == named(first.road, "wall1"));
    CHECK_THROWS_WITH(generated("same, but on a roundabout", first), ContainsSubstring("wall1"));

    const Scenario longer = rework(shipped_plugins(), first, Extension{.metres = 100}, {.seconds = 0});
    CHECK(named(longer.road, "wall1") == named(first.road, "wall1"));
    CHECK(longer.road.scenery.size() > first.road.scenery.size() + 5);
}

TEST_CASE("Scenery: a test track and a map stay bare, and a motorway gets barriers and no houses") {
    CHECK(generated("Euro NCAP 2026 CCRs").road.scenery.empty());
    const Scenario map{.road = road_from({{{.points = {{0, 0}, {200, 0}}}}})};
    CHECK(generate(shipped_plugins(), {.prompt = "light traffic", .map = map, .rollout = {.seconds = 0}})
              .road.scenery.empty());
    const Scenario motorway = generated("an empty motorway");
    CHECK_FALSE(scenery_of_kind(motorway.road, SceneryKind::barrier).empty());
    CHECK(scenery_of_kind(motorway.road, SceneryKind::building).empty());
}

TEST_CASE("Junction heights: on kashiwanoha, no cyclist jumps 5 cm between frames") {
    const Scenario map = open_scenario(shipped_plugins(), data_path("real/lanelet2/kashiwanoha.osm"));
    const Scenario scenario =
        generate(shipped_plugins(),
                 {.prompt = "light traffic with many cyclists", .map = map, .rollout = {.seconds = 40}});
    const auto lanes = road_map_of(scenario.road);
    double greatest = 0;
    int in_junctions = 0;
    for (const Track& track : scenario.rollouts.back().tracks) {
        if (scenario.actor(track.actor).type != ActorType::bicycle) continue;
        for (std::size_t i = 2; i < track.states.size(); ++i) {
            greatest = std::max(greatest, std::abs(track.states[i].z - track.states[i - 1].z));
            const auto place = lanes->lane_under(track.states[i]);
            in_junctions += place && lanes->lane(place->lane).in_junction ? 1 : 0;
        }
    }
    CHECK(in_junctions > 30);
    CHECK(greatest < 0.05);
}
