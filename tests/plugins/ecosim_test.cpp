#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/simulate.h"
#include "runtime/metrics/findings.h"
#include "runtime/road/fit/fit_road.h"
#include "runtime/scenario/story/directions.h"
#include "tests/support/lanes.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

Scenario overtaking() {
    Scenario scenario{.road = fit_road(straight_road(2, 400)),
                      .actors = {actor_at("ego", {{20, 0}}, 14), actor_at("slow", {{70, 0}}, 6)}};
    direct(scenario.story, "ego", Sketch{{{35, 0}, {65, lane_width}, {110, lane_width}}});
    return scenario;
}

}  // namespace

TEST_CASE("Simulating gives the same bytes again, and says how the sketch was followed") {
    PluginHost& host = shipped_plugins();
    const Scenario once = simulate(host, overtaking(), {});
    const auto bytes_of = [&](const Scenario& scenario) {
        return outputs_of(host, scenario, "a.nearmiss").front().bytes;
    };
    CHECK(bytes_of(simulate(host, once, {})) == bytes_of(once));
    CHECK(simulate(host, once, {.seed = 2}).rollouts.back().tracks != once.rollouts.back().tracks);

    const Rollout& rollout = once.rollouts.back();
    CHECK(rollout.frame_count == 101);
    CHECK(rollout.account.models.size() == 2);
    REQUIRE(rollout.account.checks.size() == 1);
    CHECK(rollout.account.checks[0].met);
}

TEST_CASE("A sketch that cannot be followed fails its check") {
    Scenario scenario = overtaking();
    direct(scenario.story, "ego", GENERATE(Sketch{{{20, 0}, {120, 0}}, {0, 1}}, Sketch{{{10, 0}, {15, 0}}}));
    const Account account = simulate(shipped_plugins(), scenario, {}).rollouts.back().account;
    CHECK_FALSE(account.checks.at(0).met);
    CHECK_THAT(account.not_done.at(0), ContainsSubstring("sketch of ego"));
}

TEST_CASE("Simulating refuses what makes no sense, and can be cancelled") {
    PluginHost& host = shipped_plugins();
    Scenario scenario = overtaking();
    CHECK_THROWS_WITH(simulate(host, scenario, {.seconds = -1}), ContainsSubstring("between 0 and"));
    CHECK_THROWS_WITH(simulate(host, scenario, {.backbone = "other"}), ContainsSubstring("smart"));
    CHECK_THROWS_WITH(scenario.actor("nobody"), ContainsSubstring("nobody") && ContainsSubstring("slow"));
    const std::stop_source stop;
    stop.request_stop();
    CHECK_THROWS_AS(simulate(host, scenario, {}, {.stop = stop.get_token()}), Cancelled);
    direct(scenario.story, "ego", Sketch{{{5e5, 5e6}, {5e5, 5e6 + 10}}});
    CHECK_THROWS_WITH(simulate(host, scenario, {}), ContainsSubstring("world metres"));
}

TEST_CASE("Recorded cars are handed to the traffic model") {
    const std::string name = GENERATE("USA_Peach-4_8_T-1.xml", "USA_US101-10_2_T-1.xml");
    const Scenario recorded = open_scenario(shipped_plugins(), data_path("real/commonroad/" + name));
    const Scenario scenario = simulate(shipped_plugins(), recorded, {});
    REQUIRE(scenario.rollouts.size() == 2);
    CHECK(scenario.rollouts.front() == recorded.rollouts.front());
    CHECK(scenario.rollouts.back().tracks.size() == scenario.actors.size());
    CHECK(findings_of(scenario, scenario.rollouts.back()).empty());
}
