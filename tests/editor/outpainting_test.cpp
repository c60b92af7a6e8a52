#include <QTest>

#include <catch2/catch_all.hpp>

#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/road/grow/road_ends.h"
#include "tests/editor/user.h"

using namespace nearmiss;
using namespace nearmiss::editor;

TEST_CASE("Editor: pulling a road's end and filling an area are one undo step each") {
    User user;
    Scenario first{road_from({{{{{-60, 0}, {60, 0}}, 2, 2}}})};
    first.actors = {{"ego", ActorType::car, typical_size(ActorType::car), 0, {{0, -1.75}, 0, 0, 5}}};
    user.start_on(first);
    first = user.scenario();
    user.look_around(250);
    user.press(Qt::Key_E);
    user.drag({{60, 0}, {120, 20}, {220, 60}});
    user.wait();
    const RoadNetwork road = user.scenario().road;
    CHECK(std::ranges::any_of(
        open_ends(road), [&](RoadEnd end) { return outlook_from(road, end).middle().position.x > 200; }));

    user.press(Qt::Key_I);
    user.enter("fill_prompt", "heavy traffic");
    user.drag({{0, 0}, {20, 0}, {45, 0}});
    user.wait();
    CHECK(user.failure().empty());
    CHECK(user.scenario().actors.size() > 5);
    for (int step = 0; step < 2; ++step) user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK((user.scenario() == first));
}
