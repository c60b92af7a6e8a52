#include <random>
#include <sstream>

#include <catch2/catch_all.hpp>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "runtime/app/files.h"
#include "runtime/metrics/findings.h"
#include "tests/plugins/judges.h"
#include "tests/plugins/map_cases.h"
#include "tests/plugins/opened_scenarios.h"
#include "tests/plugins/public_files.h"

// The OpenSCENARIO reader on small files whose right values are esmini's, and on the public scenario sets.

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

namespace fs = std::filesystem;

Scenario open_text(const std::string& text) {
    const TemporaryFolder folder;
    write_file(folder / "road.xodr", map_case("rear-axle-offset/road.xodr"));
    for (const std::string road : {"straight.xodr", "north.xodr"})
        write_file(folder / road, map_case("ignored-attributes/" + road));
    write_file(folder / "s.xosc", text);
    return open_scenario(shipped_plugins(), folder / "s.xosc");
}

/// Those on how the story played belong to its rollout.
Account notes_of(const Scenario& scenario) {
    Account all = scenario.account;
    const Account& played = scenario.rollouts.at(0).account;
    all.not_done.insert(all.not_done.end(), played.not_done.begin(), played.not_done.end());
    all.assumed.insert(all.assumed.end(), played.assumed.begin(), played.assumed.end());
    return all;
}

std::string all_not_done_in(const Scenario& scenario) {
    return fmt::to_string(fmt::join(notes_of(scenario).not_done, "\n"));
}

Scenario open_case(const std::string& name) {
    return open_text(map_case(name));
}

ActorState state_of(const Scenario& scenario, const std::string& actor, double time) {
    const Track* track = scenario.rollouts.at(0).find_track(actor);
    REQUIRE(track);
    REQUIRE(track->at(frame_nearest(time)));
    return *track->at(frame_nearest(time));
}

/// An ego at x = 20 and 10 m/s, and a standing Other at x = 100, for 3 s.
std::string two_cars() {
    return edited(edited(map_case("rear-axle-offset/s.xosc"), "x=\"21.4\"", "x=\"1.4\""), "positionX=\"20\"",
                  "positionX=\"0\"");
}

/// With one more initial action for the ego.
std::string with_action(const std::string& text, const std::string& action) {
    return edited(text, "</Private>", "<PrivateAction>" + action + "</PrivateAction></Private>");
}

/// Of a file's actors against esmini's: the largest mean distance up to `last_frame`.
double distance_from_esmini(const Scenario& scenario, const Replay& replay, int last_frame) {
    double worst = 0;
    for (const auto& [name, poses] : replay) {
        const Rollout& rollout = scenario.rollouts.at(0);
        const Track* track = rollout.find_track(name) ? rollout.find_track(name) : rollout.find_track(ego_id);
        REQUIRE(track);
        double sum = 0;
        int count = 0;
        for (const auto& [frame, pose] : poses) {
            if (frame > last_frame || !track->at(frame)) continue;
            sum += distance(pose.position, track->at(frame)->position);
            ++count;
        }
        worst = std::max(worst, sum / std::max(count, 1));
    }
    return worst;
}

}  // namespace

TEST_CASE("OpenSCENARIO cases: positions are those of the rear axle") {
    const Scenario scenario = open_case("rear-axle-offset/s.xosc");
    CHECK(state_of(scenario, "ego", 0).position.x == Approx(21.4));
    CHECK(state_of(scenario, "Other", 0).position.x == Approx(101.4));
}

TEST_CASE("OpenSCENARIO cases: trajectories without times, with an offset, and in reverse") {
    CHECK(state_of(open_case("untimed-vertices/s.xosc"), "ego", 5).position.x == Approx(70.4));
    const Scenario offset = open_case("initial-distance-offset/s.xosc");
    CHECK(state_of(offset, "ego", 0).position.x == Approx(51.4));
    CHECK(state_of(offset, "ego", 5).position.x == Approx(101.4));
    const ActorState reversing = state_of(open_case("reverse-along-trajectory/s.xosc"), "ego", 0);
    CHECK(reversing.heading == Approx(0).margin(0.01));
    CHECK(reversing.position.x == Approx(101.4).margin(0.01));
    CHECK(reversing.speed == -2);
}

TEST_CASE("OpenSCENARIO cases: directions, dz and the default orientation of 1.3 are read") {
    const auto after_5_s = [](const std::string& name, const std::string& actor) {
        return state_of(open_case("ignored-attributes/" + name + ".xosc"), actor, 5);
    };
    CHECK(after_5_s("lateral_speed_condition", "ego").position.x == Approx(95).margin(0.5));
    CHECK(after_5_s("lateral_acceleration_condition", "ego").position.x == Approx(56).margin(0.5));
    CHECK(after_5_s("relative_dz", "B").z == Approx(5));
    CHECK(after_5_s("orientation_13", "ego").heading == Approx(pi / 2).margin(1e-4));
}

TEST_CASE("OpenSCENARIO cases: an entity without a name or a catalog opens, with a note") {
    const Scenario unnamed = open_case("unnamed-entity/s.xosc");
    CHECK(unnamed.actors.size() == 2);
    CHECK_THAT(not_done_in(unnamed), ContainsSubstring("no name") && ContainsSubstring("line 12"));
    const Scenario missing = open_case("missing-catalog/s.xosc");
    CHECK(missing.actor("ego").size == typical_size(ActorType::car));
    CHECK_THAT(not_done_in(missing), ContainsSubstring("Commuter") && ContainsSubstring("typical"));
}

TEST_CASE("OpenSCENARIO cases: a note says why nothing moves, and there is no false one") {
    CHECK_THAT(all_not_done_in(open_case("event-never-fires/s.xosc")), ContainsSubstring("never began") &&
                                                                           ContainsSubstring("rising edge") &&
                                                                           ContainsSubstring("\"e\""));
    CHECK_THAT(all_not_done_in(open_case("zero-max-speed/s.xosc")), ContainsSubstring("maxSpeed"));
    CHECK(all_not_done_in(open_case("empty-trailer-note/s.xosc")).empty());
    CHECK(all_not_done_in(open_case("initial-distance-offset/s.xosc")).empty());
}

TEST_CASE("OpenSCENARIO cases: type=ego_vehicle marks the ego") {
    const Scenario scenario = open_case("carla/hero.xosc");
    CHECK(scenario.actor("ego").start.speed == 15);
    CHECK(scenario.actors.size() == 2);
}

TEST_CASE("OpenSCENARIO cases: a new attribute or element is named wherever it is put") {
    const std::string text = map_case("ignored-attributes/lateral_acceleration_condition.xosc");
    const bool as_element = GENERATE(false, true);
    for (std::size_t index = 0;; ++index) {
        pugi::xml_document document;
        REQUIRE(document.load_string(text.c_str()));
        // The front axle is named as a whole.
        const pugi::xpath_node_set nodes = document.select_nodes("//*[not(self::FrontAxle)]");
        if (index == nodes.size()) break;
        pugi::xml_node node = nodes[index].node();
        CAPTURE(node.path(), as_element);
        if (as_element) {
            node.append_child("Novel");
        } else {
            node.append_attribute("Novel") = "1";
        }
        std::ostringstream changed;
        document.save(changed);
        CHECK_THAT(not_done_in(open_text(changed.str())), ContainsSubstring("Novel"));
    }
}

TEST_CASE("OpenSCENARIO cases: a damaged value costs its element and a note, not the file") {
    const std::string text = map_case("ignored-attributes/lateral_acceleration_condition.xosc");
    const Scenario sound = open_text(text);
    std::mt19937 random(14);
    for (int round = 0; round < 60; ++round) {
        pugi::xml_document document;
        REQUIRE(document.load_string(text.c_str()));
        const pugi::xpath_node_set values = document.select_nodes("//Entities//@* | //Storyboard//@*");
        const pugi::xpath_node value = values[random() % values.size()];
        CAPTURE(value.parent().path(), value.attribute().name(), round);
        value.attribute() = round % 2 == 0 ? "1,5" : "$undeclared";
        std::ostringstream changed;
        document.save(changed);
        const Scenario damaged = open_text(changed.str());
        if (damaged.rollouts.at(0).tracks != sound.rollouts.at(0).tracks)
            CHECK(all_not_done_in(damaged) != all_not_done_in(sound));
    }
}

TEST_CASE("OpenSCENARIO cases: an event with a bad attribute is still played and checked") {
    const std::string text = map_case("untimed-vertices/s.xosc");
    const Scenario scenario = open_text(edited(edited(text, "priority=\"parallel\"", "priority=\"$none\""),
                                               "</Vertex>", "<Novel/></Vertex>"));
    CHECK(scenario.rollouts == open_text(text).rollouts);
    CHECK_THAT(not_done_in(scenario),
               ContainsSubstring("<Event priority> is left out") && ContainsSubstring("<Novel>"));
}

TEST_CASE("OpenSCENARIO cases: many unread elements make one note") {
    std::string lamps;
    for (int line = 0; line < 100; ++line)
        lamps += "\n<PrivateAction><AppearanceAction><LightStateAction/></AppearanceAction></PrivateAction>";
    const Scenario scenario = open_text(edited(two_cars(), "</Private>", lamps + "</Private>"));
    REQUIRE(scenario.account.not_done.size() == 1);
    CHECK_THAT(not_done_in(scenario),
               ContainsSubstring("<LightStateAction>") && ContainsSubstring("and 88 more"));
}

TEST_CASE("OpenSCENARIO cases: version 1.4 opens, and what is new in it is listed") {
    const std::string text =
        edited(map_case("initial-distance-offset/s.xosc"), "revMinor=\"2\"", "revMinor=\"4\"");
    const Scenario scenario =
        open_text(edited(text, "</Vertex>", "<Motion speed_longitudinal=\"10\"/></Vertex>"));
    CHECK(state_of(scenario, "ego", 5).position.x == Approx(101.4));
    CHECK_THAT(not_done_in(scenario), ContainsSubstring("<Motion>") && !ContainsSubstring("version"));
}

TEST_CASE("OpenSCENARIO cases: a stop trigger is waited for past the first minute") {
    const std::string slow =
        edited(two_cars(), "<AbsoluteTargetSpeed value=\"10\"", "<AbsoluteTargetSpeed value=\"1\"");
    const auto frames_until = [&](const std::string& metres) {
        const std::string stop =
            "<ByEntityCondition><TriggeringEntities triggeringEntitiesRule=\"any\"><EntityRef "
            "entityRef=\"Ego\"/></TriggeringEntities><EntityCondition><TraveledDistanceCondition "
            "value=\"" +
            metres + "\"/></EntityCondition></ByEntityCondition>";
        const std::string time =
            "<ByValueCondition><SimulationTimeCondition value=\"3\" "
            "rule=\"greaterThan\"/></ByValueCondition>";
        return open_text(edited(slow, time, stop)).rollouts.at(0).frame_count;
    };
    CHECK(frames_until("90") == 901);
    CHECK(frames_until("90000") == 601);
}

TEST_CASE("OpenSCENARIO cases: a speed profile keeps to its limits on jerk and acceleration") {
    const Scenario scenario = open_text(with_action(
        two_cars(),
        R"(<LongitudinalAction><SpeedProfileAction followingMode="follow"><DynamicConstraints maxAcceleration="2"
           maxAccelerationRate="4" maxDecelerationRate="4"/><SpeedProfileEntry speed="14"/></SpeedProfileAction>
           </LongitudinalAction>)"));
    // Half a second to reach 2 m/s², 1.5 s at that, and half a second back.
    CHECK(state_of(scenario, "ego", 0.5).speed == Approx(10.5));
    CHECK(state_of(scenario, "ego", 2).speed == Approx(13.5));
    CHECK(state_of(scenario, "ego", 2.5).speed == Approx(14));
}

TEST_CASE("OpenSCENARIO cases: a trailer follows its hitch") {
    const std::string trailer =
        R"(<TrailerHitch dx="-1"/><Trailer><Trailer name="t"><Vehicle name="t" vehicleCategory="trailer">
           <BoundingBox><Center x="0.5" y="0" z="1"/><Dimensions width="2" length="3" height="2"/></BoundingBox>
           <TrailerCoupler dx="4"/></Vehicle></Trailer></Trailer></Vehicle>)";
    const Scenario scenario = open_text(edited(two_cars(), "</Vehicle>", trailer));
    CHECK(state_of(scenario, "Ego+", 2).position.x == Approx(40 - 1 - 4 + 0.5));
    CHECK(all_not_done_in(scenario).empty());
}

TEST_CASE("OpenSCENARIO cases: each ALKS scenario ends when it does in esmini, with the same contacts") {
    require_program("esmini");
    int files = 0, crashes = 0;
    for (const fs::path& file :
         fs::directory_iterator(public_files("osc-alks") / "logical_scenarios/concrete_scenarios")) {
        if (file.extension() != ".xosc") continue;
        CAPTURE(file.filename());
        const Scenario scenario = open_scenario(shipped_plugins(), file);
        const Replay replay = play_without_controllers(file);
        const Rollout& rollout = scenario.rollouts.at(0);
        CHECK(rollout.frame_count == Approx(replay.at("Ego").rbegin()->first + 1).margin(1));
        CHECK(distance_from_esmini(scenario, replay, rollout.frame_count) < 0.1);

        std::map<std::string, int> ours, theirs;
        for (const Finding& finding : findings_of(scenario, rollout)) {
            if (finding.kind == FindingKind::contact && (finding.actor == ego_id || finding.other == ego_id))
                ours[finding.actor == ego_id ? finding.other : finding.actor] = finding.frame;
        }
        for (const auto& [name, poses] : replay) {
            if (name == "Ego") continue;
            const Size ego = scenario.actor(ego_id).size, other = scenario.actor(name).size;
            for (const auto& [frame, pose] : poses) {
                if (overlap(Box{replay.at("Ego").at(frame), ego.length, ego.width},
                            Box{pose, other.length, other.width}))
                    theirs.emplace(name, frame);
            }
        }
        CHECK(ours == theirs);
        ++files;
        crashes += theirs.empty() ? 0 : 1;
    }
    CHECK(files == 15);
    CHECK(crashes == 9);
}

TEST_CASE("OpenSCENARIO cases: trailers, NURBS, jerk and lateral distances play as in esmini") {
    require_program("esmini");
    const fs::path esmini = public_files("esmini");
    for (const char* name :
         {"xosc/trailers", "xosc/trailer_connect", "xosc/speed-profile", "xosc/long_dist_action_with_jerk",
          "xosc/cut-in", "xosc/keep_lateral_distance", "xosc/follow_trajectory_by_front_axle",
          "scenario_construct_examples/scenario_nurb_curved_road"}) {
        CAPTURE(name);
        const fs::path file = esmini / (name + std::string(".xosc"));
        CHECK(distance_from_esmini(open_scenario(shipped_plugins(), file), play_in_esmini(file),
                                   frame_nearest(8)) < 0.5);
    }
}

TEST_CASE("OpenSCENARIO: a missing map costs the road, unless the storyboard needs one") {
    const std::string text = edited(two_cars(), "road.xodr", "gone.xodr");
    const Scenario scenario = open_text(text);
    CHECK(state_of(scenario, "ego", 2).position.x == Approx(41.4));
    CHECK_THAT(not_done_in(scenario), ContainsSubstring("gone.xodr is not there"));
    CHECK_THROWS_WITH(open_text(edited(text, R"(<WorldPosition x="100" y="-5.25" h="0"/>)",
                                       R"(<LanePosition roadId="1" laneId="-2" s="100"/>)")),
                      ContainsSubstring("put gone.xodr beside"));
    CHECK(open_text(edited(two_cars(), "road.xodr", "Road.XODR")).road.roads.size() == 1);
}

TEST_CASE("OpenSCENARIO: half a turn of pitch and of roll turns an entity round, as in esmini") {
    const Scenario scenario =
        open_text(edited(two_cars(), R"(y="-5.25" h="0")", R"(y="5.25" h="0" p="3.14159" r="3.14159")"));
    CHECK(distance(state_of(scenario, "Other", 1).position, {98.6, 5.25}) < 0.01);
    CHECK(std::abs(state_of(scenario, "Other", 1).heading) == Approx(pi));
}

TEST_CASE("OpenSCENARIO: a relative speed is reached even if the other's changes meanwhile") {
    const auto change = [](const std::string& target) {
        return R"(<LongitudinalAction><SpeedAction><SpeedActionDynamics dynamicsShape="linear" value="2"
            dynamicsDimension="time"/><SpeedActionTarget>)" +
               target + "</SpeedActionTarget></SpeedAction></LongitudinalAction>";
    };
    const std::string follow = change(
        R"(<RelativeTargetSpeed entityRef="Ego" value="2" speedTargetValueType="delta" continuous="false"/>)");
    const Scenario scenario = open_text(edited(
        with_action(two_cars(), change(R"(<AbsoluteTargetSpeed value="16"/>)")), "</Actions>",
        R"(<Private entityRef="Other"><PrivateAction>)" + follow + "</PrivateAction></Private></Actions>"));
    CHECK(state_of(scenario, "ego", 3).speed == Approx(16));
    CHECK(state_of(scenario, "Other", 3).speed == Approx(18).margin(0.31));
}

TEST_CASE("OpenSCENARIO: trajectories that esmini plays in another way get a note") {
    const auto notes_with = [](const std::string& closed, int start, const std::string& timing) {
        const auto vertex = [](int time, int x) {
            return fmt::format(
                R"(<Vertex time="{}"><Position><WorldPosition x="{}" y="-1.75"/></Position></Vertex>)", time,
                x);
        };
        const std::string action = fmt::format(
            R"(<RoutingAction><FollowTrajectoryAction><Trajectory closed="{}"><Shape><Polyline>{}{}</Polyline></Shape>
               </Trajectory><TimeReference>{}</TimeReference></FollowTrajectoryAction></RoutingAction>)",
            closed, vertex(start, 20), vertex(start + 1, 30), timing);
        return fmt::to_string(fmt::join(notes_of(open_text(with_action(two_cars(), action))).assumed, "\n"));
    };
    const std::string relative = R"(<Timing domainAbsoluteRelative="relative" scale="1" offset="0"/>)";
    CHECK_THAT(notes_with("false", 1, relative), ContainsSubstring("waits at the first vertex"));
    CHECK_THAT(notes_with("true", 0, "<None/>"), ContainsSubstring("closed trajectories again"));
    CHECK_THAT(notes_with("false", 0, relative),
               !ContainsSubstring("esmini sets") && !ContainsSubstring("closed"));
}
