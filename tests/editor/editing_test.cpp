#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScopeGuard>
#include <QTreeWidget>
#include <future>

#include <catch2/catch_all.hpp>

#include "editor/widgets/track_view.h"
#include "editor/widgets/wording.h"
#include "editor/window/plugin_browser.h"
#include "runtime/scenario/story/directions.h"
#include "tests/editor/user.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

enum Timing { own_pace, at_speed, arriving_after, stopping };

const Track& track_of(User& user, std::string_view actor) {
    const Track* track = user.session().snapshot().rollout.find_track(actor);
    REQUIRE(track);
    return *track;
}

Scenario simulated_road() {
    return simulate(editor_plugins(), straight_road(), {.seconds = 6, .device = Device::cpu});
}

/// Keeps the models' thread busy for as long as it lives, so that a task is surely still under way.
class Blockage {
public:
    explicit Blockage(User& user) {
        const auto entered = std::make_shared<std::promise<void>>();
        user.session().worker().when_idle(
            [entered, released = release_.get_future().share()](const Progress&) {
                entered->set_value();
                released.wait();
            });
        entered->get_future().wait();
    }

private:
    std::promise<void> release_;
};

}  // namespace

TEST_CASE("Editor: a cut-in of two clicks is driven on time, with a German keyboard's numbers") {
    QLocale::setDefault(QLocale(QLocale::German));
    const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
    User user;
    user.start_on(simulated_road());
    user.press(Qt::Key_S);
    user.click_at({70, -5.25});
    user.look_around(60);
    user.choose("timing", arriving_after);
    user.enter("path_duration", GENERATE("4,5", "4.5"));
    user.click_at({95, -1.75});
    user.click_at({115, -1.75});
    user.wait();
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    REQUIRE(last_direction<Sketch>(user.scenario().story, "neighbour"));
    const Sketch sketch = *last_direction<Sketch>(user.scenario().story, "neighbour");
    REQUIRE(sketch.times.size() == 2);
    CHECK(sketch.times.back() == Approx(4.5));
    CHECK(distance(track_of(user, "neighbour").at(45)->position, {115, -1.75}) < 0.75);
    CHECK_THAT(user.text_of_label("clock"), ContainsSubstring("6,0 s"));

    user.drag({sketch.points.back(), {112, -3}, {110, -5.25}});
    user.wait();
    CHECK(distance(track_of(user, "neighbour").at(45)->position, {110, -5.25}) < 0.75);
    user.press(Qt::Key_Delete);
    CHECK(user.scenario().story.events.empty());
}

TEST_CASE("Editor: one click makes an emergency stop, to which the follower reacts") {
    User user;
    user.start_on(simulated_road());
    user.press(Qt::Key_S);
    user.look_around(30);
    user.choose("timing", stopping);
    user.enter("path_braking", "5");
    user.click_at({40, -1.75});
    user.wait();
    // At 10 m/s and 5 m/s², the last 10 m take from 1 s to 3 s.
    const Track& ego = track_of(user, "ego");
    CHECK(ego.at(7)->speed == Approx(10).margin(0.5));
    CHECK(ego.at(20)->speed == Approx(5).margin(0.7));
    CHECK(ego.states.back().speed == Approx(0).margin(0.1));
    CHECK(ego.states.back().position.x == Approx(40).margin(0.7));
    CHECK(user.session().snapshot().findings.empty());
    const Track* before = user.session().document().baseline().rollout.find_track("follower");
    CHECK(before->states.back().position.x > track_of(user, "follower").states.back().position.x + 3);
}

TEST_CASE("Editor: the motion follows a drag before it ends, and Escape leaves no trace of it") {
    User user;
    user.start_on(simulated_road());
    user.press(Qt::Key_S);
    user.drag({{20, -1.75}, {30, -1.75}, {50, -5.25}, {60, -5.25}}, [&] {
        user.wait_until([&] {
            const Rollout* preview = user.session().preview().rollout();
            return preview && preview->find_track("ego")->at(38)->position.y < -4.5;
        });
        user.press(Qt::Key_Escape);
    });
    CHECK_FALSE(user.session().preview().rollout());
    CHECK_FALSE(user.session().document().can_undo());
}

TEST_CASE("Editor: the variant that is picked is the one that its seed generates") {
    User user;
    user.enter("seconds", "1");
    user.click("prompt");
    user.type("T junction");
    user.will_pick(1);
    user.click("variant");
    const Scenario picked = user.scenario();
    CHECK(picked.account.seed == 2);
    user.enter("prompt", "T junction");
    user.wait();
    CHECK(user.scenario() == picked);
}

TEST_CASE("Editor: actors are added on a lane, and take typed values and names") {
    User user;
    Scenario empty = straight_road();
    empty.actors.clear();
    user.start_on(empty);
    user.press(Qt::Key_Plus);
    user.press(Qt::Key_A);
    user.click_at({80, -1});
    user.click_at({120, 2.5});
    user.wait();
    CHECK(user.scenario().actor("ego").start.position.y == Approx(-1.75));
    CHECK(std::abs(user.scenario().actor("car1").start.heading) == Approx(pi));

    user.enter("speed", "54");
    user.enter("appears", "1.5");
    user.enter("name", "<b>oncoming</b>");
    user.wait();
    CHECK(track_of(user, "<b>oncoming</b>").first_frame == 15);
    CHECK(track_of(user, "<b>oncoming</b>").states.front().speed == Approx(15));
    user.press(Qt::Key_V);
    CHECK_THAT(user.text_of_label("hint"), ContainsSubstring("<b>oncoming</b>"));
    for (const char* label : {"hint", "failure"})
        CHECK(user.find<QLabel>(label).textFormat() == Qt::PlainText);

    user.enter("name", "ego");
    CHECK_THAT(user.failure(), ContainsSubstring("another actor is called \"ego\""));
    user.click("make_ego");
    CHECK(user.scenario().actor("ego").first_frame == 15);
    CHECK(user.scenario().actor("car1").first_frame == 0);
}

TEST_CASE("Editor: a speed is typed in mph once that is chosen") {
    User user;
    user.start_on(simulated_road());
    const auto restore = qScopeGuard([] { use_mph(false); });
    user.find<QAction>("mph").trigger();
    CHECK(user.find<QTreeWidget>("actors").topLevelItem(0)->text(1) == "22 mph");
    user.enter("speed", "45");
    CHECK(user.scenario().actor("ego").start.speed == Approx(20.1168));
}

TEST_CASE("Editor: a light is switched from the playhead on, and traffic stops for it") {
    Scenario scenario = straight_road();
    scenario.road.roads[0].signals = {{"light", Control::traffic_light, 160, -8, {-1, -2}}};
    scenario.signals = {{"light", {{Light::green, 10}}}};
    User user;
    user.start_on(simulate(editor_plugins(), scenario, {.device = Device::cpu}));
    REQUIRE(track_of(user, "ego").states.back().position.x > 65);
    for (int frame = 0; frame < 5; ++frame) user.press(Qt::Key_Right);
    user.press(Qt::Key_G);
    user.click_at({60, -2});
    user.wait();
    const SignalProgram& program = user.scenario().signals.at(0);
    CHECK(program.light_at(4) == Light::green);
    for (const int frame : {5, 100, 36'000}) CHECK(program.light_at(frame) == Light::red);
    CHECK(track_of(user, "ego").states.back().position.x < 60);
}

TEST_CASE("Editor: random edits, undone and redone, give back the same documents") {
    User user;
    user.start_on(simulate(editor_plugins(), straight_road(), {.seconds = 1, .device = Device::cpu}));
    Random random(7);
    const auto somewhere = [&] { return Vec2{random.uniform(0, 65), random.uniform(-6, 6)}; };
    std::vector<Scenario> history{user.scenario()};
    for (int step = 0; step < 40; ++step) {
        user.press(Qt::Key_F, Qt::ShiftModifier);
        const Vec2 start = random.pick(user.scenario().actors).start.position;
        user.press(Qt::Key_V);
        user.click_at(start);
        const int kind = random.integer(0, user.scenario().actors.size() > 2 ? 9 : 8);
        if (kind == 0) user.drag({start, somewhere()});
        if (kind == 1) user.enter("speed", QString::number(random.integer(1, 70)));
        if (kind == 2 || kind == 3) {
            user.press(kind == 2 ? Qt::Key_A : Qt::Key_S);
            user.click_at(somewhere());
        }
        if (kind == 4) user.press(Qt::Key_D, Qt::ControlModifier);
        if (kind == 5) user.press(Qt::Key_K);
        if (kind == 6) user.press(Qt::Key_1, Qt::ControlModifier);
        if (kind == 7) user.enter("note", QString("step %1").arg(step));
        if (kind == 8) user.choose("weather", user.scenario().conditions.weather == Weather::clear ? 1 : 0);
        if (kind == 9) user.press(Qt::Key_Delete);
        user.wait();
        REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
        if (user.scenario() != history.back()) history.push_back(user.scenario());
    }
    REQUIRE(history.size() > 30);
    for (auto earlier = history.rbegin() + 1; earlier != history.rend(); ++earlier) {
        user.press(Qt::Key_Z, Qt::ControlModifier);
        REQUIRE(user.scenario() == *earlier);
    }
    CHECK_FALSE(user.window.isWindowModified());
    for (auto later = history.begin() + 1; later != history.end(); ++later) {
        user.press(Qt::Key_Y, Qt::ControlModifier);
        REQUIRE(user.scenario() == *later);
    }
}

TEST_CASE("Editor: the window answers while a model works, and cancelling changes nothing") {
    User user;
    user.start_on(simulated_road());
    const Scenario before = user.scenario();

    SECTION("a generation that has not begun") {
        const Blockage blockage(user);
        user.enter("prompt", "roundabout");
        user.press(Qt::Key_Right);
        CHECK(user.session().playback().frame() == 1);
        REQUIRE(user.session().worker().busy());
        user.press(Qt::Key_Escape);
    }
    SECTION("a simulation that is under way") {
        QObject context;
        bool began = false;
        QObject::connect(&user.session().worker(), &Worker::progressed, &context, [&] { began = true; });
        user.enter("seconds", "3600");
        user.press(Qt::Key_F5);
        user.wait_until([&] { return began; });
        // The queue and the Campaign view have hidden buttons of the same name.
        const QWidgetList buttons = user.window.findChildren<QWidget*>("cancel");
        REQUIRE(std::ranges::count_if(buttons, &QWidget::isVisible) == 1);
        QWidget& cancel = **std::ranges::find_if(buttons, &QWidget::isVisible);
        user.click(cancel, cancel.rect().center());
    }
    CHECK_FALSE(user.session().worker().busy());
    // Once this has run, so has whatever was left of the cancelled task.
    const Blockage afterwards(user);
    QCoreApplication::processEvents();
    CHECK(user.scenario() == before);
    CHECK_THAT(user.failure(), Catch::Matchers::IsEmpty());
}

TEST_CASE("Editor: an edit whose simulation is cancelled is kept, and its old motion cannot be exported") {
    User user;
    user.start_on(simulated_road());
    {
        const Blockage blockage(user);
        user.enter("speed", "18");
        user.press(Qt::Key_Escape);
    }
    user.export_to(user.folder / "out.xosc");
    CHECK_THAT(user.failure(), ContainsSubstring("not been simulated"));
    CHECK_FALSE(std::filesystem::exists(user.folder / "out.xosc"));
    user.click("outdated");
    user.wait();
    CHECK(track_of(user, "ego").states.front().speed == Approx(5));
    CHECK(track_of(user, "ego").states.size() == 61);
}

TEST_CASE("Editor: review finds a crash by key and by click, and loops a part") {
    Scenario scenario = straight_road();
    direct(scenario.story, "ego", Sketch{{{30, -1.75}, {30, -1.75}}, {2, 6}});
    direct(scenario.story, "follower", Sketch{{{55, -1.75}}, {6}});
    User user;
    user.start_on(simulate(editor_plugins(), scenario, {.seconds = 6, .device = Device::cpu}));
    Playback& playback = user.session().playback();

    // The follower's nose, at 10 m/s from -2.7 m, meets the ego's tail at 27.7 m.
    user.press(Qt::Key_C);
    const int crash = playback.frame();
    CHECK(crash == Approx(31).margin(1));
    user.press(Qt::Key_End);
    auto& checks = user.find<QListWidget>("checks");
    const auto lines = checks.findItems("collide", Qt::MatchContains);
    REQUIRE(lines.size() == 1);
    checks.scrollToItem(lines.front());
    user.click(*checks.viewport(), checks.visualItemRect(lines.front()).center());
    CHECK(playback.frame() == crash);

    user.find("metrics_dock").raise();
    user.wait();
    QWidget& plots = user.find("metrics");
    user.click(plots, {plots.width() / 2, 3 * plots.fontMetrics().height()});
    CHECK(playback.frame() == 30);

    auto& tracks = static_cast<TrackView&>(user.find("tracks"));
    user.drag(*tracks.viewport(), {{qRound(tracks.x_of(10)), 5}, {qRound(tracks.x_of(13)), 5}},
              Qt::ShiftModifier);
    std::set<int> played;
    int changes = 0;
    QObject context;
    QObject::connect(&playback, &Playback::moved, &context, [&] {
        played.insert(playback.frame());
        ++changes;
    });
    user.press(Qt::Key_Space);
    user.wait_until([&] { return changes > 30; });
    CHECK(*played.begin() == 10);
    CHECK(*played.rbegin() <= 13);
}

TEST_CASE("Editor: a plugin that is turned off in the browser is off at the next start") {
    User user;
    user.will_handle([](QDialog& dialog) {
        dialog.findChild<QLineEdit*>()->setText("bends");
        for (QTreeWidgetItemIterator item(dialog.findChild<QTreeWidget*>(),
                                          QTreeWidgetItemIterator::NotHidden);
             *item; ++item) {
            if ((*item)->parent()) (*item)->setCheckState(0, Qt::Unchecked);
        }
        dialog.reject();
    });
    user.find<QAction>("plugins").trigger();
    CHECK(chosen_plugins().disable == std::set<std::string>{"Sketching"});
    PluginHost host(chosen_plugins());
    const MainWindow next(host, Device::cpu);
    CHECK(next.findChild<QAction*>("select"));
    CHECK_FALSE(next.findChild<QAction*>("sketch"));
}
