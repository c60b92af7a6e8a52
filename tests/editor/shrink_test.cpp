#include <catch2/catch_all.hpp>

#include "runtime/app/simulate.h"
#include "tests/editor/user.h"

using namespace nearmiss;
using namespace nearmiss::editor;

TEST_CASE("Editor: shrinking a failure is one undo step, and a pass says why it cannot be shrunk") {
    User user;
    Scenario road = straight_road();
    road.actors.push_back(
        {"crate", ActorType::object, typical_size(ActorType::object), 0, {{103.37, -1.75}}});
    user.start_on(simulate(editor_plugins(), road, {.planner = "none"}));
    const Scenario before = user.scenario();
    REQUIRE(user.session().snapshot().result.status == TestStatus::fail);

    user.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
    user.wait();
    CHECK(user.scenario().actors.size() == 2);
    CHECK(user.scenario().rollouts.back().frame_count < before.rollouts.back().frame_count);
    CHECK(user.session().snapshot().result.status == TestStatus::fail);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK((user.scenario() == before));

    user.session().edit("Clear", [](Scenario& scenario) { scenario.actors.pop_back(); });
    user.wait();
    user.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
    user.wait();
    CHECK_THAT(user.failure(), Catch::Matchers::ContainsSubstring("with this driver"));
}
