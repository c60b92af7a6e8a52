#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "runtime/app/files.h"
#include "runtime/app/simulate.h"
#include "tests/plugins/judges.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

constexpr auto catalog =
    R"(<OpenSCENARIO><FileHeader revMajor="1" revMinor="1"/><Catalog name="Cars"><Vehicle name="box" vehicleCategory="$kind">
<ParameterDeclarations><ParameterDeclaration name="kind" parameterType="string" value="car"/></ParameterDeclarations>
<BoundingBox><Center x="1.5" y="0" z="1"/><Dimensions width="2" length="5" height="2"/></BoundingBox>
<Performance maxSpeed="70" maxAcceleration="10" maxDeceleration="10"/><Axles><FrontAxle maxSteering="0.5" wheelDiameter="0.6" trackWidth="2" positionX="3" positionZ="0.3"/>
<RearAxle maxSteering="0" wheelDiameter="0.6" trackWidth="2" positionX="0" positionZ="0.3"/></Axles><Properties/></Vehicle></Catalog></OpenSCENARIO>)";

/// The ego closes in on a truck, which changes into its lane at a gap of 20 m and then stops.
constexpr auto cut_in = R"(<OpenSCENARIO><FileHeader revMajor="1" revMinor="1" description=""/>
<ParameterDeclarations><ParameterDeclaration name="kph" parameterType="double" value="72"/></ParameterDeclarations>
<CatalogLocations><VehicleCatalog><Directory path="catalogs"/></VehicleCatalog></CatalogLocations><RoadNetwork><LogicFile filepath="road.xodr"/></RoadNetwork>
<Entities><ScenarioObject name="EGO"><CatalogReference catalogName="Cars" entryName="box"/></ScenarioObject>
<ScenarioObject name="Target"><CatalogReference catalogName="Cars" entryName="box"><ParameterAssignments><ParameterAssignment parameterRef="kind" value="truck"/></ParameterAssignments></CatalogReference></ScenarioObject></Entities>
<Storyboard><Init><Actions><Private entityRef="EGO"><PrivateAction><TeleportAction><Position><LanePosition roadId="1" laneId="-1" s="10" offset="0"/></Position></TeleportAction></PrivateAction>
<PrivateAction><LongitudinalAction><SpeedAction><SpeedActionDynamics dynamicsShape="step" value="0" dynamicsDimension="time"/><SpeedActionTarget><AbsoluteTargetSpeed value="${$kph / 3.6}"/></SpeedActionTarget></SpeedAction></LongitudinalAction></PrivateAction></Private>
<Private entityRef="Target"><PrivateAction><TeleportAction><Position><RelativeLanePosition entityRef="EGO" dLane="-1" ds="35.2" offset="0"/></Position></TeleportAction></PrivateAction>
<PrivateAction><LongitudinalAction><SpeedAction><SpeedActionDynamics dynamicsShape="step" value="0" dynamicsDimension="time"/><SpeedActionTarget><RelativeTargetSpeed entityRef="EGO" value="-5" speedTargetValueType="delta" continuous="false"/></SpeedActionTarget></SpeedAction></LongitudinalAction></PrivateAction>
<PrivateAction><VisibilityAction graphics="true" traffic="true" sensors="true"/></PrivateAction></Private></Actions></Init>
<Story name="s"><Act name="a"><ManeuverGroup name="g" maximumExecutionCount="1"><Actors selectTriggeringEntities="false"><EntityRef entityRef="Target"/></Actors><Maneuver name="m">
<Event name="cut" priority="parallel"><Action name="c"><PrivateAction><LateralAction><LaneChangeAction><LaneChangeActionDynamics dynamicsShape="sinusoidal" value="2" dynamicsDimension="time"/><LaneChangeTarget><RelativeTargetLane entityRef="EGO" value="0"/></LaneChangeTarget></LaneChangeAction></LateralAction></PrivateAction></Action>
<StartTrigger><ConditionGroup><Condition name="near" delay="0" conditionEdge="rising"><ByEntityCondition><TriggeringEntities triggeringEntitiesRule="any"><EntityRef entityRef="EGO"/></TriggeringEntities><EntityCondition><RelativeDistanceCondition entityRef="Target" relativeDistanceType="longitudinal" value="20" freespace="true" rule="lessThan"/></EntityCondition></ByEntityCondition></Condition></ConditionGroup></StartTrigger></Event>
<Event name="stop" priority="parallel"><Action name="b"><PrivateAction><LongitudinalAction><SpeedAction><SpeedActionDynamics dynamicsShape="linear" value="5" dynamicsDimension="rate"/><SpeedActionTarget><AbsoluteTargetSpeed value="0"/></SpeedActionTarget></SpeedAction></LongitudinalAction></PrivateAction></Action>
<StartTrigger><ConditionGroup><Condition name="done" delay="0.5" conditionEdge="none"><ByValueCondition><StoryboardElementStateCondition storyboardElementType="event" storyboardElementRef="cut" state="completeState"/></ByValueCondition></Condition></ConditionGroup></StartTrigger></Event>
</Maneuver></ManeuverGroup><StartTrigger><ConditionGroup><Condition name="go" delay="0" conditionEdge="none"><ByValueCondition><SimulationTimeCondition value="0" rule="greaterOrEqual"/></ByValueCondition></Condition></ConditionGroup></StartTrigger></Act></Story>
<StopTrigger><ConditionGroup><Condition name="end" delay="0" conditionEdge="none"><ByValueCondition><SimulationTimeCondition value="9" rule="greaterOrEqual"/></ByValueCondition></Condition></ConditionGroup></StopTrigger></Storyboard></OpenSCENARIO>)";

/// With `from` replaced by `to` in the scenario.
std::filesystem::path write_cut_in(const TemporaryFolder& folder, const std::string& from = "",
                                   const std::string& to = "") {
    Scenario map;
    map.road.roads = {
        {.id = "1",
         .curves = {{0, {}, 400, Clothoid{}}},
         .sections = {{0, {}, {{.id = -1, .width = {{0, 4}}}, {.id = -2, .width = {{0, 4}}}}}}}};
    export_as(map, folder / "road.xodr", "");
    write_file(folder / "catalogs/Cars.xosc", catalog);
    std::string text = cut_in;
    write_file(folder / "x.xosc", text.replace(text.find(from), from.size(), to));
    return folder / "x.xosc";
}

Scenario opened(const std::string& from = "", const std::string& to = "") {
    const TemporaryFolder folder;
    return open_scenario(shipped_plugins(), write_cut_in(folder, from, to));
}

}  // namespace

TEST_CASE("OpenSCENARIO: a storyboard is played with its catalogs, expressions and triggers") {
    const Scenario scenario = opened();
    REQUIRE(scenario.actors.size() == 2);
    CHECK(scenario.actor("ego").start == ActorState{{11.5, -2}, 0, 0, 20});
    CHECK(scenario.actor("Target").type == ActorType::truck);
    const Rollout& rollout = scenario.rollouts.at(0);
    CHECK(rollout.frame_count == 91);
    const Track& truck = *rollout.find_track("Target");
    CHECK(truck.at(21)->position.y == Approx(-6));
    CHECK(truck.at(23)->position.y > -6);
    CHECK(truck.at(42)->position.y == Approx(-2));
    CHECK(truck.at(55)->speed - truck.at(65)->speed == Approx(5));
    CHECK(truck.states.back().speed == 0);
    CHECK_THAT(scenario.account.not_done.at(0),
               ContainsSubstring("<VisibilityAction>") && ContainsSubstring("line 10"));
}

TEST_CASE("OpenSCENARIO: a storyboard plays as it does in esmini") {
    const TemporaryFolder folder;
    const Scenario scenario = open_scenario(shipped_plugins(), write_cut_in(folder));
    const Replay replay = play_in_esmini(folder / "x.xosc");
    for (const auto& [frame, pose] : replay.at("Target")) {
        CAPTURE(frame);
        REQUIRE(distance(pose.position,
                         scenario.rollouts.at(0).find_track("Target")->continued_to(frame).position) < 0.3);
    }
}

TEST_CASE("OpenSCENARIO: an opened scenario can be simulated, and its scripted actors keep their motion") {
    const Scenario scenario = opened();
    const Scenario again = simulate(shipped_plugins(), scenario, {.seconds = 9});
    CHECK(distance(again.rollouts.back().find_track("Target")->at(80)->position,
                   scenario.rollouts.at(0).find_track("Target")->at(80)->position) < 0.05);
}

TEST_CASE("OpenSCENARIO: what stops a file is named, with its line") {
    CHECK_THROWS_WITH(opened("road.xodr", "Town04"),
                      ContainsSubstring("line 3") && ContainsSubstring("put Town04.xodr beside"));
    CHECK_THROWS_WITH(opened("$kph /", "$mph /"), ContainsSubstring("line 7") && ContainsSubstring("mph"));
    CHECK_THROWS_WITH(opened("entryName=\"box\"", "entryName=\"fox\""),
                      ContainsSubstring("line 4") && ContainsSubstring("fox"));
    CHECK_THROWS_WITH(opened("roadId=\"1\"", "roadId=\"7\""),
                      ContainsSubstring("line 6") && ContainsSubstring("road 7"));
    CHECK_THROWS_WITH(opened("s=\"10\"", "s=\"10,5\""),
                      ContainsSubstring("line 6") && ContainsSubstring("10,5"));
    CHECK_THROWS_WITH(opened("$kph / 3.6", std::string(5000, '(') + "1" + std::string(5000, ')')),
                      ContainsSubstring("line 7"));
}
