#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

#include <catch2/catch_all.hpp>

#include "runtime/app/generate.h"
#include "runtime/scenario/story/directions.h"
#include "tests/editor/user.h"

using namespace nearmiss;
using namespace nearmiss::editor;

TEST_CASE("Editor: the ego's driver stays through edits, and a search result is one undo step") {
    User user;
    Scenario road = straight_road();
    road.actor("neighbour").start.position.x = 34;
    user.start_on(road);
    user.choose("ego_driver", 1);
    user.wait();
    user.session().edit("Faster", [](Scenario& scenario) { scenario.actor("follower").start.speed += 1; });
    user.wait();
    CHECK(user.scenario().rollouts.back().find_track(ego_id)->driver == "ACC with emergency braking");

    const Scenario calm = user.scenario();
    user.will_pick(0);
    user.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    CHECK(directed_actors(user.scenario().story).size() == 1);
    CHECK(user.scenario().rollouts.back().account.checks.at(0).met);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK((user.scenario() == calm));
}

TEST_CASE("Editor: a sweep lists its variants by criticality, and opens one") {
    User user;
    user.start_on(generate(editor_plugins(), {.prompt = "R157 cut-in", .rollout = {.planner = "careful"}}));
    user.will_handle([&](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("car_gap")->setText("30 7,5 20");
        dialog.findChild<QPushButton*>("run_sweep")->click();
        user.wait();
        auto* table = dialog.findChild<QTableWidget*>();
        CHECK(table->rowCount() == 3);
        Q_EMIT table->cellActivated(0, 0);
        user.wait();
    });
    user.press(Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
    CHECK(user.scenario().request->parts.at(1).asked.number(Key::gap) == 7.5);
}
