#include "runtime/app/directing.h"

#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>

#include <catch2/catch_all.hpp>

#include "editor/viewport/viewport.h"
#include "runtime/scenario/story/directions.h"
#include "tests/editor/user.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using Catch::Matchers::ContainsSubstring;

namespace {

const Track& ego_track(User& user) {
    user.wait();
    return *user.session().snapshot().rollout.find_track("ego");
}

}  // namespace

TEST_CASE("Editor: a sentence directs an actor from a given time, on either backbone") {
    User user;
    user.start_on(simulate(editor_plugins(), straight_road(), {}));
    user.press(Qt::Key_D);
    user.type("come to a stop");
    user.press(Qt::Key_Return);
    CHECK(ego_track(user).states.back().speed == 0);

    user.choose("backbone", 1);
    user.wait();
    user.enter("direction_start", "3");
    CHECK(ego_track(user).at(30)->speed > 8);
    CHECK(ego_track(user).states.back().speed == 0);
    CHECK(user.session().snapshot().rollout.backbone == "vbd");
    user.click("clear_direction");
    CHECK(ego_track(user).states.back().speed > 5);
}

TEST_CASE("Editor: an alternative is picked from pictures, as one undo step") {
    User user;
    user.start_on(simulate(editor_plugins(), straight_road(), {}));
    const Scenario before = user.scenario();
    user.will_pick(1);
    user.press(Qt::Key_W);
    user.wait_until([&] { return is_directed(user.scenario().story, "ego"); });
    CHECK(ego_track(user).states != before.rollouts.back().find_track("ego")->states);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK((user.scenario() == before));
}

TEST_CASE("Editor: a rare behaviour is dropped on an actor, with a warning where it does not fit") {
    User user;
    user.start_on(simulate(editor_plugins(), straight_road(), {}));
    user.press(Qt::Key_D);
    auto& library = user.find<QListWidget>("library");
    user.wait_until([&] { return library.count() > 5; });
    const auto turns = library.findItems("turns left", Qt::MatchExactly);
    REQUIRE(turns.size() == 1);
    const std::unique_ptr<QMimeData> dragged(library.model()->mimeData({library.indexFromItem(turns[0])}));

    auto& viewport = static_cast<Viewport&>(user.find("viewport"));
    const Vec2 pixel = viewport.view().pixel_of(user.scenario().actor("neighbour").start.position);
    const QPointF place(pixel.x, pixel.y);
    QDragEnterEvent enter(place.toPoint(), Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
    QCoreApplication::sendEvent(&viewport, &enter);
    QCoreApplication::sendEvent(&viewport, &drop);
    user.wait_until([&] { return is_directed(user.scenario().story, "neighbour"); });
    user.wait();
    CHECK_THAT(user.failure(), ContainsSubstring("does not fit neighbour"));
}

TEST_CASE("Editor: an actor gets several directions, each with a start of its own") {
    constexpr int after_previous = 1, ego_within = 2;
    User user;
    user.start_on(simulate(editor_plugins(), straight_road(), {}));
    user.session().select("neighbour");
    const auto say = [&](const char* words) {
        user.press(Qt::Key_D);
        user.type(words);
        user.press(Qt::Key_Return);
        user.wait();
        REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    };
    const auto events = [&] { return user.scenario().story.events; };
    const auto record = [&](std::size_t index) { return user.session().snapshot().rollout.events.at(index); };
    say("slows down");
    user.choose("direction_choice", 1);
    say("comes to a stop");
    REQUIRE(events().size() == 2);
    CHECK(record(1).starts == std::vector{record(0).end.value_or(-1)});

    user.choose("direction_trigger", ego_within);
    user.wait();
    user.enter("direction_distance", "500");
    user.wait();
    CHECK(events()[1].trigger == trigger_within(500, "neighbour"));
    CHECK(record(1).starts.at(0) <= 1);
    user.choose("direction_trigger", after_previous);
    user.wait();
    CHECK(events()[1].trigger == trigger_after(events()[0].name));

    user.choose("direction_choice", 0);
    say("speeds up");
    user.click("clear_direction");
    user.wait();
    REQUIRE(events().size() == 1);
    CHECK(last_direction<Sentence>(user.scenario().story, "neighbour")->text == "comes to a stop");
    CHECK(record(0).starts == std::vector{0});
}

TEST_CASE("Editor: a path from the playhead follows the one before it") {
    User user;
    user.start_on(simulate(editor_plugins(), straight_road(), {}));
    user.session().select("neighbour");
    user.press(Qt::Key_S);
    user.look_around(60);
    user.click_at({115, -5.25});
    user.wait();
    const Track before = *user.session().snapshot().rollout.find_track("neighbour");

    user.find<QAction>("path_from_playhead").trigger();
    user.session().playback().seek(10);
    user.click_at({110, -1.75});
    user.wait();
    const std::vector<DirectionRef> paths = directions_of(user.scenario().story, "neighbour");
    REQUIRE(paths.size() == 2);
    CHECK(paths[1].frame == 10);
    const Rollout& rollout = user.session().snapshot().rollout;
    CHECK(rollout.find_track("neighbour")->between(0, 10).states == before.between(0, 10).states);
    CHECK(rollout.account.checks.back().met);
}
