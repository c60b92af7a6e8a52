#include <catch2/catch_all.hpp>

#include "runtime/app/road_edit/edit_road.h"
#include "runtime/road/edit/lane_runs.h"
#include "runtime/road/edit/passages.h"
#include "runtime/road/edit/rules.h"
#include "runtime/road/faults.h"
#include "runtime/road/scenery_solids.h"
#include "runtime/scenario/signal_plan.h"
#include "runtime/story/starts.h"
#include "tests/runtime/road_edit_cases.h"
#include "tests/support/lanes.h"

using namespace nearmiss;
using namespace nearmiss::road_edit;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

/// Road 1, eastwards from the origin.
RoadNetwork straight(int forward = 1, int backward = 1) {
    return road_from({{{{{0, 0}, {300, 0}}, forward, backward}}});
}

/// Roads 1 and 2 run eastwards through the origin, where road 3 joins from the south.
RoadNetwork t_junction(DrivingSide side = DrivingSide::right) {
    return road_from({{{{{-150, 0}, {150, 0}}}, {{{0, -120}, {0, 0}}}}, side});
}

RoadNetwork edited(RoadNetwork network, const std::vector<Edit>& edits) {
    for (const Edit& edit : edits) network = road_edit::apply(network, edit).network;
    CHECK(faults_of(network).empty());
    CHECK(widest_gap(lane_graph_of(network)) < 0.05);
    return network;
}

const Road& road(const RoadNetwork& network, const std::string& id) {
    return road_named(network, id);
}

/// The y of each driving lane's middle where it passes `x`, from south to north.
std::vector<double> lanes_across(const RoadNetwork& network, double x) {
    std::vector<double> found;
    for (const GraphLane& lane : lane_graph_of(network, 0.25).lanes) {
        const auto& points = lane.centre.points();
        if (lane.type == LaneType::driving && (points.front().x - x) * (points.back().x - x) < 0)
            found.push_back(
                std::ranges::min(points, {}, [&](Vec2 point) { return std::abs(point.x - x); }).y);
    }
    std::ranges::sort(found);
    return found;
}

auto are(const std::vector<double>& values) {
    static std::vector<double> kept;
    return Catch::Matchers::Approx(kept = values).margin(0.02);
}

using Turns = std::set<Turn>;
const End west{"1", Contact::end}, east{"2", Contact::start}, south{"3", Contact::end};

}  // namespace

TEST_CASE("Road edits: a lane on a stretch has tapers, and is removed again") {
    const RoadNetwork wider = edited(straight(), {AddLane{{"1", 60, 240}}});
    CHECK_THAT(lanes_across(wider, 30), are({-1.75, 1.75}));
    CHECK_THAT(lanes_across(wider, 150), are({-5.25, -1.75, 1.75}));
    CHECK(carriageway_at(road(wider, "1"), 61).right == Approx(-3.5).margin(0.02));
    for (const GraphLane& lane : lane_graph_of(wider).lanes) {
        const double end = lane.centre.points().back().x;
        if (end > 1 && end < 299) CHECK_FALSE(lane.successors.empty());
    }
    const RoadNetwork again = edited(wider, {RemoveLane{{"1"}, -2}});
    for (const double x : {70, 150, 230}) CHECK_THAT(lanes_across(again, x), are({-1.75, 1.75}));
    const RoadNetwork throughout = edited(wider, {SetLaneCounts{{"1"}, 2}});
    for (const double x : {10, 70, 290}) CHECK_THAT(lanes_across(throughout, x), are({-5.25, -1.75, 1.75}));
}

TEST_CASE("Road edits: lanes that linked roads both get or lose run on across the joint") {
    const RoadNetwork half = edited(straight(), {SplitRoad{"1", 150}, SetLaneCounts{{"1"}, 3, 1}});
    CHECK(road(half, "2").sections.size() == 1);
    CHECK(carriageway_at(road(half, "1"), 150).right == Approx(-3.5));
    const RoadNetwork whole = edited(half, {SetLaneCounts{{"2"}, 3, 1}});
    for (const double x : {149, 151}) CHECK_THAT(lanes_across(whole, x), are({-8.75, -5.25, -1.75, 1.75}));
    const RoadNetwork one =
        edited(whole, {SetLaneCounts{{"1"}, 1}, SetLaneCounts{{"2"}, 1}, JoinRoads{"2", "1"}});
    CHECK(one.roads.size() == 1);
    for (const double x : {149, 151}) CHECK_THAT(lanes_across(one, x), are({-1.75, 1.75}));
}

TEST_CASE("Road edits: widths, types, limits, markings and crossings change where they are told to") {
    const RoadNetwork network =
        edited(straight(2), {SetLaneWidth{{"1"}, -1, 3}, SetLaneType{{"1", 100, 250}, -2, LaneType::parking},
                             SetLimit{{"1", 50, 120}, {}, 30 / 3.6},
                             SetMark{{"1", 10, 20}, 0, MarkType::broken, true}, AddCrossing{"1", 40}});
    CHECK_THAT(lanes_across(network, 20), are({-4.75, -1.5, 1.75}));
    CHECK_THAT(lanes_across(network, 175), are({-1.5, 1.75}));
    const Road& own = network.roads[0];
    for (const double s : {20, 110, 175, 240}) CHECK(carriageway_at(own, s).right == Approx(-6.5));
    for (const auto& [s, limit] : {std::pair(49, 50), {51, 30}, {119, 30}, {121, 50}})
        CHECK(*lane_of(own, {1.0 * s, 1}).speed_limit * 3.6 == Approx(limit));
    CHECK((own.sections[0].centre_marks == std::vector<Mark>{{0, MarkType::double_solid},
                                                             {10, MarkType::broken, true},
                                                             {20, MarkType::double_solid}}));
    CHECK((own.crossings == std::vector<Crossing>{{40, 4}}));
    CHECK(edited(network, {RemoveCrossing{"1", 42}}).roads[0].crossings.empty());
}

TEST_CASE("Road edits: a moved point bends the road near it alone, and a crest has its height") {
    const RoadNetwork network = edited(straight(), {AddCrossing{"1", 280}, MovePoint{"1", 150, {0, 8}}});
    CHECK_THAT(lanes_across(network, 150), are({6.25, 9.75}));
    for (const double x : {80, 220}) CHECK_THAT(lanes_across(network, x), are({-1.75, 1.75}));
    CHECK(pose_at(network.roads[0], network.roads[0].crossings[0].s).position.x == Approx(280));
    const Road crest = edited(straight(), {Raise{"1", 100, 3, 50}}).roads[0];
    for (const auto& [s, z] : {std::pair(50, 0.0), {75, 1.5}, {100, 3}, {150, 0}, {200, 0}})
        CHECK(evaluate(crest.elevation, s) == Approx(z).margin(1e-9));
    CHECK(evaluate(edited(straight(), {Raise{"1", 300, 15}}).roads[0].elevation, 100) == Approx(5));
}

TEST_CASE("Road edits: a turn lane takes its turn, and an acceleration lane the traffic that joins") {
    const RoadNetwork before = t_junction();
    const RoadNetwork network =
        edited(before, {AddTurnLane{east, Turn::left}, AddTurnLane{west, Turn::right}});
    CHECK(turns_from(network, east, 1) == Turns{Turn::left});
    CHECK(turns_from(network, east, 2) == Turns{Turn::straight});
    CHECK(turns_from(network, west, -1) == Turns{Turn::straight});
    CHECK(turns_from(network, west, -2) == Turns{Turn::right});
    CHECK_THROWS_WITH(edited(before, {AddTurnLane{west, Turn::left}}), ContainsSubstring("no road leaves"));

    const RoadNetwork merging = edited(before, {AddAccelerationLane{east, 100}});
    for (const Passage& passage : plan_of(merging, merging.junctions[0].id).passages) {
        if (passage.is_driving() && passage.to.end == east)
            CHECK(passage.to.lane == (passage.from.end == south ? -2 : -1));
    }
    CHECK_THAT(lanes_across(merging, 140), are({-1.75, 1.75}));
}

TEST_CASE("Road edits: turns are forbidden and allowed, and only that junction's roads change") {
    const auto side = GENERATE(DrivingSide::right, DrivingSide::left);
    const RoadNetwork before = edited(t_junction(side), {DrawRoad{{{{-90, 80}, {-90, 0}}}}});
    const Result result = road_edit::apply(before, SetTurns{south, {Turn::right, Turn::u_turn}});
    CHECK(turns_from(before, south) == Turns{Turn::left, Turn::right});
    CHECK(turns_from(result.network, south) == Turns{Turn::right, Turn::u_turn});
    CHECK(result.replaced.size() == 1);
    // The U-turn and, where the left turn had it, the pavement round the corner.
    CHECK(result.changed.size() == (side == DrivingSide::left ? 2 : 1));
    CHECK(turns_from(edited(result.network, {MovePoint{"3", 0, {30, 0}}}), south) ==
          Turns{Turn::right, Turn::u_turn});
    CHECK_THROWS_WITH(edited(before, {SetTurns{south}}), ContainsSubstring("at least one turn"));

    const std::string junction = road(before, "3").successor->id;
    for (const std::string& id : road_edit::apply(before, SetLaneCounts{{"3"}, 2, 2}).replaced) {
        const Road& changed = road(before, id);
        CHECK((changed.junction == junction || changed.predecessor == RoadLink{junction} ||
               changed.successor == RoadLink{junction}));
    }
}

TEST_CASE("Road edits: a branch that is deleted leaves one plain road, and open ends are joined") {
    const RoadNetwork plain = edited(t_junction(), {DeleteRoad{"3"}});
    CHECK(plain.junctions.empty());
    REQUIRE(plain.roads.size() == 1);
    CHECK(plain.roads[0].length() == Approx(300));

    const RoadNetwork apart = road_from({{{{{0, 0}, {100, 0}}, 2, 1}, {{{140, 140}, {140, 40}}}}});
    const LaneGraph joined = lane_graph_of(edited(apart, {JoinRoads{"1", "2"}}));
    for (const GraphLane& lane : joined.lanes) {
        const Vec2 end = lane.centre.points().back();
        if (lane.type == LaneType::driving && end.x > 1 && end.y < 139) CHECK_FALSE(lane.successors.empty());
    }
}

TEST_CASE("Road edits: a drawn road meets a slope at its height, joins a junction, or bridges") {
    const RoadNetwork hill = edited(straight(), {Raise{"1", 300, 15}, DrawRoad{{{{200, -90}, {200, 90}}}}});
    CHECK(evaluate(road(hill, "3").elevation, 0) == Approx(10).margin(0.5));

    const RoadNetwork four =
        edited(t_junction(), {SetControl{south, Control::traffic_light}, DrawRoad{{{{0, 0}, {0, 100}}}}});
    REQUIRE(four.junctions.size() == 1);
    REQUIRE(ends_at(four, four.junctions[0].id).size() == 4);
    for (const End& end : ends_at(four, four.junctions[0].id)) {
        CHECK(turns_from(four, end) == Turns{Turn::left, Turn::straight, Turn::right});
        CHECK(control_of(four, end) == Control::traffic_light);
    }

    const RoadNetwork over =
        edited(straight(), {DrawRoad{.stroke = {{{150, -90}, {150, 90}}}, .bridges = true}});
    CHECK(over.junctions.empty());
    CHECK(evaluate(road(over, "2").elevation, 90) > 5);
}

TEST_CASE("Road edits: what would break the road is refused at the place") {
    const auto refused = [](const RoadNetwork& network, const Edit& edit, const char* reason, Vec2 place) {
        try {
            road_edit::apply(network, edit);
            FAIL("not refused: " << reason);
        } catch (const Refusal& refusal) {
            CHECK_THAT(refusal.what(), ContainsSubstring(reason));
            CHECK(distance(refusal.place, place) < 35);
        }
    };
    const RoadNetwork two = road_from({{{{{0, 0}, {300, 0}}}, {{{0, 20}, {300, 20}}}}});
    refused(two, MovePoint{"1", 150, {0, 14}, 40}, "run into road 2", {150, 15});
    refused(two, MovePoint{"1", 150, {0, -20}, 8}, "too tightly", {150, -10});
    refused(two, Raise{"1", 150, 10, 20}, "steeper", {150, 0});
    refused(two, RemoveLane{{"1", 100, 200}, -1}, "no way on", {120, 0});
    refused(two, SetLimit{{"1", 100, 400}, {}, 10}, "300.0 m long", {300, 0});
    refused(two, RemoveLane{{"1"}, -7}, "no lane -7", {150, 0});
    refused(t_junction(), AddLane{{t_junction().junctions[0].connections[0].connecting}}, "part of junction",
            {0, 0});
    CHECK_THROWS_WITH(road_edit::apply(two, DeleteRoad{"9"}), ContainsSubstring("the roads are 1, 2"));
}

TEST_CASE("Road edits: actors, sketches and the story's places keep to their lanes") {
    Scenario scenario{.road = straight(2),
                      .actors = {actor_at("ego", {{20, -1.75}}, 10), actor_at("outer", {{21, -5.25}}, 10),
                                 actor_at("placed", {}, 0)}};
    scenario.story.parameters = {{"s", "200", "m"}};
    const Clause place{"lane", {{"road", "1"}, {"lane", "-2"}, {"s", "$s"}}, {}, "place"};
    scenario.story.initial = {{.actors = {"placed"}, .actions = {{"appear", {}, {place}}}}};
    scenario.story.events = {
        {.name = "change", .actors = {"ego"}, .actions = {{"lane_change", {{"lane", "-2"}, {"time", "3"}}}}},
        {.name = "path",
         .actors = {"outer"},
         .actions = {{.kind = "sketch", .direction = Sketch{{{21, -5.25}, {60, -5.25}}}}}}};
    story::update_starts(scenario);
    const auto y_of = [&](const char* id) { return scenario.actor(id).start.position.y; };

    edit_road(scenario, AddLane{{"1"}, road_edit::Side::right, LaneType::driving, true});
    edit_road(scenario, SplitRoad{"1", 150});
    CHECK(y_of("ego") == Approx(-5.25));
    CHECK(y_of("outer") == Approx(-8.75));
    CHECK(scenario.story.events[0].actions[0].fields.at("lane") == "-3");
    CHECK(std::get<Sketch>(scenario.story.events[1].actions[0].direction).points[1].y == Approx(-8.75));
    CHECK(scenario.story.initial[0].actions[0].parts[0].fields.at("road") == "2");
    story::set_parameter(scenario, "s", "220");
    CHECK(distance(scenario.actor("placed").start.position, {220, -8.75}) < 1e-6);

    const std::vector<std::string> notes = edit_road(scenario, RemoveLane{{"1"}, -3});
    CHECK_THAT(notes.at(0), ContainsSubstring("outer"));
    CHECK(y_of("outer") == Approx(-5.25));
    CHECK(std::abs(scenario.actor("outer").start.position.x - 20) > 5);

    CHECK_THAT(edit_road(scenario, DeleteRoad{"2"}).at(0), ContainsSubstring("off the road: placed"));
    CHECK(distance(scenario.actor("placed").start.position, {220, -8.75}) < 1e-6);
    validate(scenario);
}

TEST_CASE("Road edits: lights keep their programs, and one that the story uses is not removed") {
    Scenario scenario{.road = t_junction()};
    edit_road(scenario, SetControl{south, Control::traffic_light});
    REQUIRE(scenario.signals.size() == 3);
    for (int frame = 0; frame < 400; ++frame)
        CHECK(std::ranges::count(scenario.signals, Light::green,
                                 [&](const SignalProgram& each) { return each.light_at(frame); }) <= 1);
    scenario.signals[0].phases = {{Light::amber, 7}};
    const std::vector<SignalProgram> own = scenario.signals;
    for (const Edit& edit :
         {Edit(SetLaneCounts{{"1"}, 2, 2}), Edit(SplitRoad{"1", 50}), Edit(MovePoint{"3", 0, {20, 0}})})
        edit_road(scenario, edit);
    CHECK((scenario.signals == own));

    scenario.story.events = {
        {.name = "switch", .actions = {{"set_light", {{"light", own[0].signal}, {"state", "red"}}}}}};
    const Scenario before = scenario;
    CHECK_THROWS_WITH(edit_road(scenario, SetControl{south, Control::stop}),
                      ContainsSubstring("the story uses light"));
    CHECK((scenario == before));
    scenario.story.events.clear();
    edit_road(scenario, SetControl{south, Control::stop});
    CHECK(scenario.signals.empty());
}

TEST_CASE("Road edits: scenery keeps its place beside the road, and is cut where a new road passes") {
    Scenario scenario{.road = straight()};
    std::vector<SceneryObject>& scenery = scenario.road.scenery;
    scenery = {usual_scenery(SceneryKind::wall, {{100, -7}, {200, -7}}),
               usual_scenery(SceneryKind::tree, {{50, -40}}),
               usual_scenery(SceneryKind::cone, {{20, -1.75}})};
    for (SceneryObject& object : scenery) object.id = name_of(object.kind);
    const std::vector<SceneryObject> before = scenery;
    edit_road(scenario, AddLane{{"1"}});
    CHECK(scenery[0].points.size() == 2);
    CHECK(scenery[0].points[1].y == Approx(-10.5));
    CHECK((scenery[1] == before[1] && scenery[2] == before[2]));
    CHECK_THAT(edit_road(scenario, DrawRoad{{{{150, 0}, {150, -80}}}}).back(), ContainsSubstring("wall"));
    REQUIRE(scenery.size() == 4);
    CHECK(scenery[0].points.back().x < 145);
    CHECK(scenery[1].points.front().x > 155);
    validate(scenario);
}
