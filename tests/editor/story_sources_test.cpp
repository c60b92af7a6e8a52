#include <catch2/catch_all.hpp>

#include "tests/editor/story_user.h"
#include "tests/plugins/public_files.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::IsEmpty;

TEST_CASE("Editor: an opened OpenSCENARIO file and a prompt's story are shown and edited alike") {
    StoryUser user;
    SECTION("a file") {
        user.open(
            testing::public_files("osc-alks") /
            "logical_scenarios/concrete_scenarios/alks_scenario_4_4_1_cut_in_no_collision_template.xosc");
    }
    SECTION("a prompt") {
        user.enter("prompt", "on a motorway a truck cuts in 20 m ahead and brakes");
        user.wait();
    }
    user.will_choose(user.file());
    user.press(Qt::Key_S, Qt::ControlModifier);
    const Scenario before = user.scenario();
    REQUIRE_FALSE(before.story.events.empty());
    for (const Event& event : before.story.events) {
        if (!event.actors.empty() && event.actions.front().kind != "unsupported")
            CHECK_THAT(user.read_block(event.name), ContainsSubstring(event.actors.front()));
    }
    const auto gap = std::ranges::find_if(before.story.parameters, [](const Parameter& each) {
        return each.name == "truck_gap" || each.name == "CutInVehicle_HeadwayDistanceTrigger_dx0_m";
    });
    REQUIRE(gap != before.story.parameters.end());
    user.click_token(gap->name + " " + story::text_of(story::number_in(gap->value).value()),
                     Command::edit_parameter, "value");
    user.answer("17");
    REQUIRE_THAT(user.failure(), IsEmpty());
    const auto changes_lane = [](const Event& event) {
        return std::ranges::count(event.actions, "lane_change", &Clause::kind) > 0;
    };
    const Event& cut_in = *std::ranges::find_if(before.story.events, changes_lane);
    const int start = user.start_of(cut_in.name).value();
    const Rollout& rollout = user.scenario().rollouts.back();
    const Pose seen = inverse(rollout.find_track("ego")->at(start)->pose()) *
                      rollout.find_track(cut_in.actors.front())->at(start)->pose();
    const double lengths =
        user.scenario().actor("ego").size.length + user.scenario().actor(cut_in.actors.front()).size.length;
    CHECK(seen.position.x - lengths / 2 == Approx(17).margin(0.7));
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK((user.scenario() == before));
    user.press(Qt::Key_N, Qt::ControlModifier);
    user.wait();
    CHECK(user.session().options_for_edits().seconds == 10);
}
