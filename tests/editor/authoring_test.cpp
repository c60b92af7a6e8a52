#include <QCheckBox>
#include <QTreeWidget>

#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "tests/editor/user.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

void draw_crossroads(User& user) {
    user.press(Qt::Key_R);
    user.drag({{-90, 0}, {0, 1}, {90, 0}});
    user.drag({{0, -50}, {1, 0}, {0, 50}});
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
}

}  // namespace

TEST_CASE("Editor: strokes that cross get a junction, and one that is too short is refused") {
    User user;
    user.press(Qt::Key_N, Qt::ControlModifier);
    draw_crossroads(user);
    CHECK(user.scenario().road.junctions.size() == 1);

    const Scenario before = user.scenario();
    user.drag({{-60, 40}, {-58, 40}, {-56, 40}});
    CHECK_THAT(user.failure(), ContainsSubstring("shorter"));
    CHECK((user.scenario() == before));
}

TEST_CASE("Editor: a prompt puts traffic on a drawn road, and a light's phases are typed in") {
    User user;
    user.press(Qt::Key_N, Qt::ControlModifier);
    draw_crossroads(user);
    user.find<QAction>("sign_traffic_light").trigger();
    const RoadNetwork road = user.scenario().road;
    user.enter("seconds", "2");
    user.enter("prompt", "some traffic");
    user.wait();
    REQUIRE((user.scenario().road == road));
    CHECK(user.scenario().actors.size() > 2);

    const auto phases = [&] { return user.scenario().signals.front().phases; };
    const std::size_t count = phases().size();
    user.enter("phase_seconds_1", "7,5");
    user.choose("phase_light_1", static_cast<int>(Light::off));
    user.click("add_phase");
    user.wait();
    CHECK(phases().at(1) == Phase{Light::off, 75});
    CHECK(phases().size() == count + 1);
}

TEST_CASE("Editor: several actors are selected, moved, changed, copied and deleted together") {
    User user;
    user.start_on(simulate(editor_plugins(), straight_road(), {.seconds = 1}));
    user.click_at({-5, -1.75}, Qt::ControlModifier);
    CHECK(user.find<QTreeWidget>("actors").selectedItems().size() == 2);
    user.drag({{20, -1.75}, {25, -3}, {30, -5}});
    user.enter("speed", "18");
    for (const auto& [id, x] : {std::pair{"ego", 30}, std::pair{"follower", 5}}) {
        CHECK(distance(user.scenario().actor(id).start.position, {1.0 * x, -5.25}) < 0.3);
        CHECK(user.scenario().actor(id).start.speed == Approx(5));
    }
    CHECK(user.scenario().actor("neighbour") == straight_road().actor("neighbour"));
    user.press(Qt::Key_D, Qt::ControlModifier);
    user.wait();
    CHECK(user.scenario().actors.size() == 5);
    CHECK(user.session().snapshot().findings.empty());

    user.drag({{0, 8}, {20, 0}, {35, -10}}, Qt::ControlModifier);
    CHECK((user.session().is_selected("ego") && user.session().is_selected("follower")));
    user.press(Qt::Key_Delete);
    CHECK_THROWS(user.scenario().actor("ego"));
    CHECK_NOTHROW(user.scenario().actor("neighbour"));
    user.press(Qt::Key_A, Qt::ControlModifier);
    user.press(Qt::Key_Delete);
    CHECK(user.scenario().actors.empty());
}

TEST_CASE("Editor: a locked actor and its road stay when the rest is generated again") {
    User user;
    user.start_on(simulate(editor_plugins(), straight_road(), {.seconds = 1}));
    user.press(Qt::Key_K);
    const Scenario before = user.scenario();
    CHECK(user.find<QCheckBox>("keep_road").isChecked());
    user.enter("prompt", "heavy traffic");
    user.wait();
    CHECK((user.scenario().road == before.road));
    CHECK(user.scenario().actor("ego") == before.actor("ego"));
    CHECK(user.scenario().actors.size() > 8);
    CHECK_THROWS(user.scenario().actor("follower"));
}

TEST_CASE("Editor: notes and weather leave the motion alone, and only weather voids a verdict") {
    Scenario scenario = simulate(editor_plugins(), straight_road(), {.seconds = 2});
    // No simulation would give this again.
    scenario.rollouts[0].tracks[0].states.back().speed = 1.25;
    User user;
    user.start_on(scenario);
    user.press(Qt::Key_2, Qt::ControlModifier);
    user.press(Qt::Key_Right, Qt::ShiftModifier);
    user.press(Qt::Key_M);
    user.type("too close");
    user.press(Qt::Key_Return);
    user.press(Qt::Key_S, Qt::ControlModifier);
    const Scenario saved = open_scenario(editor_plugins(), user.file());
    const Note& note = saved.notes.at(0);
    CHECK(saved.notes == std::vector<Note>{{10, "ego", "too close", note.reviewer, note.time}});
    CHECK(note.reviewer == saved.rollouts.back().sign_off.value().reviewer);
    CHECK(saved.rollouts.back().verdict == Verdict::rejected);
    user.press(Qt::Key_Home);
    user.press(Qt::Key_N);
    CHECK(user.session().playback().frame() == 10);

    user.choose("weather", static_cast<int>(Weather::overcast));
    user.wait();
    CHECK(user.scenario().conditions.weather == Weather::overcast);
    CHECK((user.scenario().rollouts == scenario.rollouts));
}

TEST_CASE("Editor: the rollout of another file is laid over the open one, which does not change") {
    User user;
    user.start_on(simulate(editor_plugins(), straight_road(), {.seconds = 2}));
    const QImage alone = user.find("viewport").grab().toImage();
    Scenario other = straight_road();
    other.actor("ego").start.position.x += 10;
    other = simulate(editor_plugins(), other, {.seconds = 2});
    save_scenario(editor_plugins(), other, user.folder / "other.nearmiss");
    user.will_choose(user.folder / "other.nearmiss");
    user.find<QAction>("compare").trigger();
    user.wait();
    CHECK((user.session().document().baseline().rollout == other.rollouts.back()));
    CHECK(user.find("viewport").grab().toImage() != alone);
    CHECK_FALSE(user.window.isWindowModified());
}
