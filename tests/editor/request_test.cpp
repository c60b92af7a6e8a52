#include <QDockWidget>

#include <catch2/catch_all.hpp>

#include "tests/editor/user.h"

using namespace nearmiss;
using namespace nearmiss::editor;

TEST_CASE("Editor: a field of the request and a follow-up are one undo step each, in the same file") {
    User user;
    user.start_on(generate(editor_plugins(), {.prompt = "Euro NCAP 2023 CCRb"}));
    const Scenario first = user.scenario();
    const auto gap = [&] {
        user.wait();
        return distance(user.scenario().actors[0].start.position, user.scenario().actors[1].start.position) -
               4.6;
    };
    user.find<QDockWidget>("request_dock").raise();
    user.wait_until([&] { return user.window.findChild<QWidget*>("request_1_gap") != nullptr; });
    user.enter("request_1_gap", "40");
    CHECK(gap() == Catch::Approx(40).margin(0.25));
    user.enter("prompt", "now make the gap 25 m");
    CHECK(gap() == Catch::Approx(25).margin(0.25));
    CHECK(user.session().document().origin().file == user.file());
    for (int step = 0; step < 2; ++step) user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK((user.scenario() == first));
}

TEST_CASE("Editor: a standard case is picked from the gallery") {
    User user;
    user.will_pick(0);
    user.find<QAction>("cases_0").trigger();
    CHECK(user.scenario().request->standard == "Euro NCAP 2026 CCRs");
}
