#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "runtime/app/generate.h"
#include "runtime/core/locations.h"
#include "runtime/metrics/findings.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "tests/plugins/judges.h"
#include "tests/support/lanes.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

/// The ego drives at 15 m/s towards an object 70 m ahead, with a car behind it.
Scenario blocked_lane() {
    Scenario scenario{road_from({{{{{0, 0}, {400, 0}}, 1, 1}}})};
    scenario.actors = {actor_at("ego", {{40, -1.75}}, 15), actor_at("follower", {{12, -1.75}}, 15),
                       actor_at("crate", {{110, -1.75}}, 0, ActorType::object)};
    return scenario;
}

Scenario driven(const std::string& planner, const std::string& command = "") {
    return simulate(shipped_plugins(), blocked_lane(), {.planner = planner, .planner_command = command});
}

bool has_contact(const Scenario& scenario) {
    return std::ranges::count(findings_of(scenario, scenario.rollouts.back()), FindingKind::contact,
                              &Finding::kind) > 0;
}

/// With esmini's model of the same driver in place of the ego's track.
bool collides_in_esmini(const Scenario& scenario) {
    const TemporaryFolder folder;
    export_as(scenario, folder / "x.xosc", "replay");
    std::string text = read_file(folder / "x.xosc");
    const std::size_t group = text.find("<ManeuverGroup");
    text.erase(group, text.find("</ManeuverGroup>") + std::string_view("</ManeuverGroup>").size() - group);
    text.insert(
        text.find("</ScenarioObject>"),
        R"(<ObjectController><Controller name="ALKS_R157SM_Controller"><Properties><Property name="model" value="ReferenceDriver"/><Property name="cruise" value="false"/></Properties></Controller></ObjectController>)");
    text.insert(
        text.find("</Private>"),
        R"(<PrivateAction><ControllerAction><ActivateControllerAction longitudinal="true" lateral="false"/></ControllerAction></PrivateAction>)");
    write_file(folder / "x.xosc", text);
    return run_process({"timeout", "60", "esmini", "--osc", folder / "x.xosc", "--headless", "--disable_log",
                        "--fixed_timestep", "0.01", "--traj_filter", "0", "--collision"})
               .output.find("Collision between") != std::string::npos;
}

}  // namespace

TEST_CASE("Planners: those that react stop for an obstacle, and the traffic reacts to them") {
    const Scenario blind = driven("none");
    CHECK(has_contact(blind));
    CHECK(blind.rollouts.back().impacts.at(0).closing_speed == Approx(blind.actor(ego_id).start.speed));
    const std::string example =
        fmt::format("python3 '{}'", (resource_folder() / "examples/planner.py").string());
    for (const Scenario& scenario : {driven("acc"), driven("careful"), driven("process", example)}) {
        CAPTURE(scenario.rollouts.back().tracks.front().driver);
        CHECK_FALSE(has_contact(scenario));
        CHECK(scenario.rollouts.back().tracks.front().states.back().speed < 4);
    }
}

TEST_CASE("Planners: a child process steers, within what tyres allow") {
    const Scenario scenario = driven(
        "process", R"(while read -r line; do echo '{"acceleration": -1000, "curvature": 0.02}'; done)");
    const Track& ego = scenario.rollouts.back().tracks.front();
    // Braking gets what cornering leaves of 1 g.
    const double cornering = 0.02 * std::pow(ego.at(2)->speed, 2);
    CHECK((ego.at(2)->speed - ego.at(3)->speed) / frame_seconds ==
          Approx(std::sqrt(9.81 * 9.81 - cornering * cornering)).margin(0.1));
    const double metres = distance(ego.at(0)->position, ego.states.back().position);
    CHECK(ego.states.back().heading == Approx(0.02 * metres).margin(0.025));
}

TEST_CASE("Planners: one that crashes, hangs or answers nonsense fails with the cause") {
    const std::string first_answer = R"(read -r line; echo '{"acceleration": 0}'; )";
    CHECK_THROWS_WITH(driven("process", first_answer + "echo broken >&2; exit 3"),
                      ContainsSubstring("at 0.1 s") && ContainsSubstring("said \"broken\""));
    CHECK_THROWS_WITH(driven("process", first_answer + "sleep 100"), ContainsSubstring("within 5 s"));
    CHECK_THROWS_WITH(driven("process", R"(echo '{"acceleration": "fast"}'; sleep 100)"),
                      ContainsSubstring("fast"));
    CHECK_THROWS_WITH(driven("process", "cat /dev/zero"), ContainsSubstring("1 MiB"));
    CHECK_THROWS_WITH(driven("autopilot"), ContainsSubstring("careful"));
}

TEST_CASE("Planners: the careful driver collides in the cut-ins in which esmini's does") {
    require_program("esmini");
    const Scenario base = generate(shipped_plugins(), {.prompt = "R157 cut-in"});
    int agreed = 0, collisions = 0, cells = 0;
    for (const double gap : {4, 9, 14, 19, 24, 35}) {
        for (const double lateral_speed : {0.8, 1.3, 1.8, 2.3, 2.8}) {
            Request request = *base.request;
            request.parts[1].asked.update({{{Key::gap, gap}, {Key::lateral_speed, lateral_speed}}});
            const Scenario variant = generate(
                shipped_plugins(), {.open = base, .fields = request, .rollout = {.planner = "careful"}});
            agreed += has_contact(variant) == collides_in_esmini(variant);
            collisions += has_contact(variant);
            ++cells;
        }
    }
    CHECK(agreed >= cells - 2);
    CHECK((collisions > 5 && collisions < cells - 5));
}
