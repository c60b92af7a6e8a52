#include <QApplication>
#include <QMenu>
#include <QTest>

#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/road_edit/edit_road.h"
#include "runtime/road/edit/arms.h"
#include "runtime/road/edit/lane_runs.h"
#include "runtime/road/edit/rules.h"
#include "runtime/scenario/scenario_file.h"
#include "tests/editor/user.h"
#include "tests/runtime/road_edit_cases.h"
#include "tests/support/lanes.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using namespace nearmiss::road_edit;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

void click_in_menu(QAction& action) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    REQUIRE(menu);
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&action).center());
}

void choose_from_menu(User& user, const QString& name) {
    auto& action = user.find<QAction>(name);
    auto* submenu = qobject_cast<QMenu*>(action.parent());
    user.click("road_menu");
    click_in_menu(*submenu->menuAction());
    user.wait_until([&] { return submenu->isVisible(); });
    click_in_menu(action);
}

Scenario junction_map(bool is_generated) {
    if (!is_generated)
        return open_scenario(editor_plugins(), testing::data_path("real/opendrive/fabriksgatan.xodr"));
    return {.road = generate(editor_plugins(), {.prompt = "a T-junction", .rollout = {.seconds = 0}}).road};
}

/// The longest arm of the first junction.
End longest_arm(const RoadNetwork& network) {
    return std::ranges::max(ends_at(network, network.junctions.at(0).id), {},
                            [&](const End& end) { return road_named(network, end.road).length(); });
}

}  // namespace

TEST_CASE("Editor: an arm gets a lane, a limit, another place and a stop sign, which traffic obeys") {
    Scenario scenario = junction_map(GENERATE(true, false));
    const End end = longest_arm(scenario.road);
    const Road old = road_named(scenario.road, end.road);
    const bool along = end.contact == Contact::end;
    const auto before_junction = [&](const Road& road, double metres) {
        const double s = along ? road.length() - metres : metres;
        const CrossSection cut = cross_section(road, section_at(road, s), s);
        return cut.reference * Pose{{0, cut.centre + (along ? -1.75 : 1.75)}, along ? 0 : pi};
    };
    scenario.actors = {testing::actor_at("ego", before_junction(old, std::min(old.length() - 5, 70.0)), 8)};
    User user;
    user.start_on(simulate(editor_plugins(), scenario, {.seconds = 20}));
    user.look_around(90);
    const auto road = [&]() -> const Road& { return road_named(user.scenario().road, end.road); };
    std::vector<std::string> saved;
    const auto step = [&](const std::function<void()>& edit) {
        saved.push_back(encode_scenario(user.scenario()));
        edit();
        user.wait();
        REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    };

    user.press(Qt::Key_R);
    user.click_at(before_junction(old, 20).position);
    const road_edit::Side side = along ? road_edit::Side::right : road_edit::Side::left;
    step([&] { choose_from_menu(user, "add_lane"); });
    CHECK(count_driving_lanes(road(), 10, side) == count_driving_lanes(old, 10, side) + 1);
    step([&] { user.enter("speed_limit", "20"); });
    const Vec2 mouth = place_of(road(), s_of(road(), end.contact));
    const Vec2 target = arm_of(user.scenario().road, end).pose * Vec2{-3, 2};
    step([&] { user.drag({mouth, lerp(mouth, target, 0.5), target}); });
    // It may have been set back along itself, to leave room for a turn.
    const Vec2 miss = inverse(arm_of(user.scenario().road, end).pose) * target;
    CHECK((std::abs(miss.y) < 0.3 && miss.x > -0.3 && miss.x < 2));
    step([&] { choose_from_menu(user, "sign_stop"); });
    CHECK(control_of(user.scenario().road, end) == Control::stop);

    const Pose line = arm_of(user.scenario().road, end).pose;
    const std::vector<ActorState>& states = user.session().snapshot().rollout.tracks.at(0).states;
    double slowest_at_line = 99;
    for (const ActorState& state : std::span(states).subspan(40)) {
        const double ahead = -(inverse(line) * state.position).x;
        if (ahead > 0) CHECK(state.speed < 1.1 * 20 / 3.6);
        if (ahead > 0 && ahead < 8) slowest_at_line = std::min(slowest_at_line, state.speed);
    }
    CHECK(slowest_at_line < 0.5);
    CHECK((inverse(line) * states.back().position).x > 0);
    CHECK(user.session().snapshot().findings.empty());
    CHECK(faults_in(editor_plugins(), user.scenario(),
                    outputs_of(editor_plugins(), user.scenario(), "edited.xodr"))
              .empty());

    for (; !saved.empty(); saved.pop_back()) {
        user.press(Qt::Key_Z, Qt::ControlModifier);
        CHECK((encode_scenario(user.scenario()) == saved.back()));
    }
}

TEST_CASE("Editor: undo restores the bytes of a map after each of 500 random edits") {
    User user;
    user.start_on(junction_map(false));
    Session& session = user.session();
    const std::string original = encode_scenario(user.scenario());
    Random random(5);
    for (int run = 0; run < 25; ++run) {
        std::vector<Scenario> steps;
        for (int i = 0; i < 20; ++i) {
            const Scenario before = user.scenario();
            const Edit edit = testing::random_road_edit(before.road, random);
            session.edit("Edit Road", [&](Scenario& scenario) { edit_road(scenario, edit); });
            if (user.scenario() != before) steps.push_back(before);
        }
        CHECK(steps.size() > 4);
        for (; !steps.empty(); steps.pop_back()) {
            session.undo();
            REQUIRE((user.scenario() == steps.back()));
        }
        REQUIRE((encode_scenario(user.scenario()) == original));
    }
}

TEST_CASE("Editor: a drawn road is changed on a stretch, moved and deleted, and a bad edit is refused") {
    User user;
    user.press(Qt::Key_N, Qt::ControlModifier);
    user.press(Qt::Key_R);
    user.drag({{-90, 0}, {0, 0}, {90, 0}}, Qt::ShiftModifier);
    user.drag({{5, -50}, {5, -20}, {5, 0}}, Qt::ShiftModifier);
    REQUIRE(user.scenario().road.junctions.size() == 1);
    const auto road = [&](const char* id) -> const Road& { return road_named(user.scenario().road, id); };
    user.drag({{5, -50}, {15, -50}, {25, -50}});
    CHECK(place_of(road("3"), 0).x == Approx(25).margin(0.5));
    user.press(Qt::Key_Delete);
    REQUIRE(user.scenario().road.roads.size() == 1);

    user.click_at({-70, -2});
    user.click_at({70, -2}, Qt::ShiftModifier);
    const Scenario before = user.scenario();
    user.enter("forward_lanes", "0");
    CHECK_THAT(user.failure(), ContainsSubstring("no way on"));
    CHECK((user.scenario() == before));
    user.enter("forward_lanes", "3");
    CHECK(count_driving_lanes(road("1"), 90, road_edit::Side::right) == 3);
    CHECK(count_driving_lanes(road("1"), 10, road_edit::Side::right) == 1);
}

TEST_CASE("Editor: a follow-up keeps a generated road that was edited") {
    User user;
    user.enter("seconds", "1");
    user.enter("prompt", "a T-junction");
    user.wait();
    const End end = longest_arm(user.scenario().road);
    user.session().edit("Edit Road",
                        [&](Scenario& scenario) { edit_road(scenario, SetLimit{{end.road}, {}, 5}); });
    user.wait();
    const std::vector<Road> roads = user.scenario().road.roads;
    for (const char* prompt : {"same, but on a roundabout", "heavy traffic"}) {
        user.enter("prompt", prompt);
        user.wait();
        CHECK((user.scenario().road.roads == roads));
    }
}
