#include <QComboBox>

#include <catch2/catch_all.hpp>

#include "editor/viewport/viewport.h"
#include "editor/widgets/track_view.h"
#include "runtime/road/scenery_solids.h"
#include "runtime/sight/visibility.h"
#include "tests/editor/user.h"
#include "tests/support/lanes.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using Catch::Approx;

namespace {

/// "walker" stands behind a wall that ends 40 m ahead of the ego.
Scenario walled_road() {
    Scenario scenario = straight_road();
    scenario.actors.resize(1);
    scenario.actors.push_back(testing::actor_at("walker", {{66, -16}}, 0, ActorType::pedestrian));
    scenario.story.initial.push_back({.actors = {"walker"}, .actions = {{"keep"}}});
    scenario.road.scenery = {usual_scenery(SceneryKind::wall, {{0, -11}, {60, -11}})};
    scenario.road.scenery[0].id = "wall";
    return simulate(editor_plugins(), scenario, {.planner = "acc"});
}

}  // namespace

TEST_CASE("the view shades what the selected actor cannot see, and the timeline when the ego cannot") {
    User user;
    user.start_on(walled_road());
    user.session().playback().seek(0);
    user.look_around(30);
    const auto lightness_at = [&](Vec2 point) {
        auto& viewport = static_cast<Viewport&>(user.find("viewport"));
        const Vec2 pixel = viewport.view().pixel_of(point);
        return viewport.grab().toImage().pixelColor(qRound(pixel.x), qRound(pixel.y)).lightness();
    };
    const Vec2 behind_wall{25, -20}, open{10, 15};
    const int plain = lightness_at(behind_wall);
    user.press(Qt::Key_H);
    CHECK(lightness_at(behind_wall) < plain);
    CHECK(lightness_at(open) == plain);
    user.session().select("walker");
    CHECK(lightness_at(behind_wall) == plain);
    CHECK(lightness_at(open) < plain);

    const Rollout& rollout = user.session().snapshot().rollout;
    const auto hidden =
        static_cast<TrackView&>(user.find("tracks")).hidden_spans_of(*rollout.find_track("walker"));
    REQUIRE(hidden.size() == 1);
    CHECK(hidden[0].first == 0);
    // The line from the walker past the wall's end meets the ego's lane there.
    CHECK(rollout.find_track(ego_id)->at(hidden[0].end)->position.x == Approx(49).margin(2));
}

TEST_CASE("the Sensors panel equips the ego, and each change simulates again") {
    Scenario scenario = walled_road();
    scenario.actors.push_back(testing::actor_at("crate", {{110, -1.75}}, 0, ActorType::object));
    User user;
    user.start_on(simulate(editor_plugins(), scenario, {.planner = "acc"}));
    CHECK(user.session().snapshot().findings.empty());
    user.choose("perception", static_cast<int>(Perception::sensors));
    user.enter("sensor_range", "3");
    user.enter("max_jerk", "12,5");
    user.wait();
    const EgoEquipment equipment = user.scenario().ego_equipment;
    CHECK(equipment.sensors.at(0).range == 3);
    CHECK(equipment.actuators.max_jerk == 12.5);
    CHECK(user.session().snapshot().result.status == TestStatus::fail);

    user.click("remove_sensor");
    user.enter("max_jerk", "0");
    user.wait();
    CHECK(user.scenario().ego_equipment == EgoEquipment());
    CHECK(user.session().snapshot().findings.empty());
    user.session().undo();
    user.session().undo();
    CHECK(user.scenario().ego_equipment == equipment);
    CHECK(user.find<QComboBox>("sensor").currentText() == "sensor1");
}
