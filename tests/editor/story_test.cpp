#include <QLineEdit>
#include <QListWidget>
#include <QScopeGuard>

#include <catch2/catch_all.hpp>

#include "editor/viewport/viewport.h"
#include "editor/widgets/track_view.h"
#include "editor/widgets/typed_number.h"
#include "runtime/app/files.h"
#include "runtime/core/random.h"
#include "runtime/scenario/story/directions.h"
#include "tests/editor/story_user.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::IsEmpty;

namespace {

Clause within(const std::string& metres, const std::string& other) {
    return {"distance", {{"actor", "ego"}, {"other", other}, {"rule", "at most"}, {"value", metres}}};
}

/// The ego closes in on "neighbour" at 5 m/s from 45.4 m. Everybody is the story's, so no network runs.
Scenario overtaking() {
    Scenario scenario = straight_road();
    scenario.actor("neighbour").start.speed = 5;
    scenario.story.initial = {{.actors = {"ego", "follower", "neighbour"}, .actions = {{"keep"}}}};
    scenario.story.events = {
        {"brake", {"neighbour"}, {{within("30", "neighbour")}}, {{"speed", {{"speed", "0"}, {"rate", "6"}}}}},
        {"swerve",
         {"follower"},
         {{{"event", {{"event", "brake"}}}}},
         {{"lane_offset", {{"by", "0.5"}, {"time", "1"}}}}}};
    return scenario;
}

void start_on_story(StoryUser& user, const Scenario& scenario) {
    user.start_on(simulate(editor_plugins(), scenario, {.seconds = 2, .device = Device::cpu}));
}

const Clause& first_condition(StoryUser& user) {
    return user.story().events.at(0).trigger.at(0).at(0);
}

}  // namespace

TEST_CASE("A typed number may be in any locale and unit, a parameter or an expression") {
    const story::Values values{{"gap", "30"}, {"v", "10"}};
    const auto in_si = [&](const QString& text, const char* unit) {
        const story::Unit& expected = story::unit_named(unit);
        const TypedNumber typed = read_typed_number(text, expected, values);
        return typed.number ? *typed.number / expected.per_si
                            : story::number_in(story::resolved(typed.expression, values)).value();
    };
    const auto [text, unit, value] = GENERATE(
        table<const char*, const char*, double>({{"7,5", "m", 7.5},           {"7.5m", "m", 7.5},
                                                 {"1.234,5", "m", 1234.5},    {"1,234.5 m", "m", 1234.5},
                                                 {"1 234,5", "m", 1234.5},    {"1,250", "m", 1.25},
                                                 {"−３．５", "m", -3.5},      {"٧٫٥", "s", 7.5},
                                                 {"1e2", "m", 100},           {"36", "km/h", 10},
                                                 {"10 m/s", "km/h", 10},      {"60 mph", "km/h", 26.8224},
                                                 {"6 m/s^2", "m/s²", 6},      {"6 m/s²", "m/s²", 6},
                                                 {"90°", "°", pi / 2},        {"30 + 6", "km/h", 10},
                                                 {"${5 + 5}", "km/h", 10},    {"gap", "m", 30},
                                                 {"$gap", "m", 30},           {"gap * 1,5", "m", 45},
                                                 {"v + 18 km/h", "km/h", 15}, {"max(gap,40) - 2 m", "m", 38},
                                                 {"${$gap / $v}", "s", 3},    {"2e-1 * gap", "m", 6}}));
    CAPTURE(text);
    CHECK(in_si(text, unit) == Approx(value));
}

TEST_CASE("What cannot be a number is refused by name") {
    const auto [text, cause] = GENERATE(table<const char*, const char*>({{"gaps * 2", "$gaps"},
                                                                         {"5 s", "cannot be in s"},
                                                                         {"1,2,3", "cannot be read"},
                                                                         {"1 / 0", "no finite value"},
                                                                         {"", "a number is needed"},
                                                                         {"(3", "cannot be read"}}));
    CHECK_THROWS_WITH(read_typed_number(text, story::unit_named("m"), {{"gap", "30"}}),
                      ContainsSubstring(cause));
}

TEST_CASE("A number that is shown reads back as itself, in any locale") {
    const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
    Random random(15);
    for (const char* locale : {"en_US", "de_DE", "fr_FR", "de_CH", "sv_SE", "ar_EG", "fa_IR", "zh_CN"}) {
        QLocale::setDefault(QLocale(locale));
        for (const story::Unit& unit : story::all_units()) {
            const double value = random.uniform(-1, 1) * std::pow(10, random.uniform(-2, 6));
            const QString shown = amount_text(value, unit, 10);
            CAPTURE(locale, shown.toStdString());
            CHECK(read_typed_number(shown, unit, {}).number.value() == Approx(value).epsilon(1e-9));
        }
    }
}

TEST_CASE("Editor: every form that the vocabulary offers can be added, and reads as it was offered") {
    const auto [category, block, command] = GENERATE(table<story::Category, const char*, Command>(
        {{story::Category::condition, "stop trigger", Command::add_or},
         {story::Category::action, "swerve", Command::add_action},
         {story::Category::criterion, "Criteria", Command::add_criterion}}));
    Scenario scenario = overtaking();
    scenario.story.variables = {{"count", "0"}};
    scenario.story.stop = {};
    StoryUser user;
    start_on_story(user, scenario);
    const Story before = user.story();
    int row = 0;
    for (const story::KindInfo& kind : story::all_kinds()) {
        for (const story::Form& form : kind.category == category ? kind.forms : std::vector<story::Form>()) {
            if (!form.is_offered) continue;
            CAPTURE(form.sentence);
            user.click_token(block, command);
            user.find<QListWidget>("story_options").setCurrentRow(row++);
            for (int answers = 0; answers < 6 && user.is_asked(); ++answers) {
                if (user.session().pick() && user.session().pick()->subject == Pick::Subject::place) {
                    user.click_at({60, -1.75});
                    continue;
                }
                if (kind.name == "sentence" && answers > 0) user.type("stop");
                user.press(Qt::Key_Return);
            }
            user.session().worker().cancel();
            if (kind.field("light")) {
                CHECK_THAT(user.failure(), ContainsSubstring("no traffic lights"));
                user.press(Qt::Key_Escape);
                continue;
            }
            REQUIRE((user.story() != before));
            const Clause& added = category == story::Category::condition ? user.story().stop.back().back()
                                  : category == story::Category::action
                                      ? user.story().events.back().actions.back()
                                      : user.story().criteria.back();
            CHECK(story::form_of(added, category).sentence == form.sentence);
            user.press(Qt::Key_Z, Qt::ControlModifier);
            REQUIRE((user.story() == before));
        }
    }
    CHECK(row > 10);
}

TEST_CASE("Editor: a story's values are typed, picked and opened, and conditions are joined") {
    StoryUser user;
    start_on_story(user, overtaking());
    user.click_token("brake", "30 m");
    user.answer("20,5");
    CHECK(first_condition(user).fields.at("value") == "20.5");
    const int start = user.start_of("brake").value();
    CHECK(clearance_at(user.scenario(), "ego", "neighbour", start) == Approx(20.25).margin(0.25));
    // The story makes the rollout longer than the 2 s that were asked for, which stay the least.
    CHECK(user.scenario().rollouts.back().frame_count > start + 20);
    CHECK(user.session().options_for_edits().seconds == 2);

    user.click_token("brake", Command::show_fields);
    user.click_token("brake", Command::edit_field, "delay");
    user.answer("1");
    CHECK(user.start_of("brake") == start + 10);
    user.click_token("brake", Command::show_fields);
    CHECK_THAT(user.read_block("brake"), ContainsSubstring("(delay 1 s)"));

    user.click_token("brake", Command::add_or);
    user.answer("time reaches");
    CHECK(user.start_of("brake") == 20);
    user.click_token("brake", Command::add_and);
    user.answer("reaches within");
    user.click_actor("follower");
    user.click_at({28, -1.75});
    user.wait();
    // From -5 m at 10 m/s, to within 3 m of the click.
    CHECK(user.start_of("brake").value() == Approx(30).margin(1));
    CHECK(user.session().selection() == std::vector<std::string>{"ego"});

    user.click_token("brake", "reaches");
    user.press(Qt::Key_Delete);
    CHECK(user.story().events.at(0).trigger.at(1).size() == 1);
    CHECK(user.scenario().actors.size() == 3);
    user.click_token("brake", Command::edit_field, "other");
    user.click_actor("ego");
    CHECK_THAT(user.read_block("brake"), ContainsSubstring("neighbour is within 20.5 m of ego"));
}

TEST_CASE("Editor: a bad expression, a cycle and a taken name are named, and the scenario stays") {
    StoryUser user;
    start_on_story(user, overtaking());
    user.click_token("brake", Command::make_parameter, "value");
    user.click_token("Parameters", Command::add_parameter);
    user.answer("");
    user.answer("far = 2 * distance");
    const Scenario before = user.scenario();
    const auto check_refused = [&](const std::string& cause) {
        CHECK_THAT(user.failure(), ContainsSubstring(cause));
        CHECK((user.scenario() == before));
        if (user.is_asked()) user.press(Qt::Key_Escape);
    };
    user.click_token("brake", "6 m/s²");
    user.answer("2 * hardness");
    CHECK(user.find<QLineEdit>("story_answer").text() == "2 * hardness");
    check_refused("$hardness");
    user.click_token("brake", "6 m/s²");
    user.answer("-1");
    check_refused("cannot be negative");
    user.click_token("distance 30 m 15", Command::edit_parameter, "value");
    user.answer("far / 2");
    check_refused("distance → far → distance");
    user.click_token("swerve", Command::edit_field, "event");
    user.answer("swerve");
    check_refused("\"swerve\" waits for itself");
    user.click_token("swerve", Command::edit_field, "name");
    user.answer("brake");
    check_refused("another event is called \"brake\"");
    user.click_token("swerve", Command::add_or);
    user.answer("within other");
    user.click_actor("ego");
    user.click_actor("ego");
    check_refused("ego cannot be measured against itself");
    user.click_token("Events", Command::add_event);
    user.answer("within other");
    user.press(Qt::Key_Escape);
    CHECK_FALSE((user.is_asked() || user.session().pick()));
    CHECK((user.scenario() == before));
}

TEST_CASE("Editor: a slider replays the rollout while it moves, and is one undo step") {
    StoryUser user;
    start_on_story(user, overtaking());
    user.click_token("brake", Command::make_parameter, "value");
    const Scenario before = user.scenario();
    const auto fires_at = [&] {
        return clearance_at(user.scenario(), "ego", "neighbour", user.start_of("brake").value());
    };
    user.drag_slider("distance 30 m", {0.5, 0.3, 0.1, 0}, [&] {
        user.wait();
        CHECK(fires_at() == Approx(14.75).margin(0.25));
    });
    CHECK(user.story().parameters.at(0).value == "15");
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK((user.scenario() == before));

    // Let go before anything is simulated.
    user.drag_slider("distance 30 m", {0.5, 0.7, 1}, [] {});
    CHECK(fires_at() == Approx(44.75).margin(0.25));
    user.press(Qt::Key_Z, Qt::ControlModifier);
    user.drag_slider("distance 30 m", {0.5, 0.9}, [&] {
        user.wait();
        user.press(Qt::Key_Escape);
    });
    CHECK((user.scenario() == before));
    CHECK(user.session().document().undo_title() == "Make a Parameter");

    // A number that is typed where the parameter stands sets that, so a sweep still varies it.
    user.click_token("brake", Command::edit_field, "value");
    user.answer("25");
    CHECK(first_condition(user).fields.at("value") == "$distance");
    CHECK(fires_at() == Approx(24.75).margin(0.25));
}

TEST_CASE("Editor: an actor's starting speed, size and place become parameters") {
    StoryUser user;
    start_on_story(user, overtaking());
    for (const char* button : {"speed_parameter", "length_parameter", "x_parameter"}) user.click(button);
    user.wait();
    CHECK(user.scenario().actors == overtaking().actors);
    CHECK(user.story().parameters.at(0) == Parameter{"ego_speed", "36", "km/h", 18, 54});
    for (const char* block : {"ego_speed 36", "ego_length 4.6", "ego_x 20"})
        user.drag_slider(block, {0.5, 1}, [] {});
    const ActorState start = user.scenario().rollouts.back().find_track("ego")->states.front();
    CHECK(start.speed == Approx(15));
    CHECK(start.position.x == Approx(40));
    CHECK(user.scenario().actor("ego").size.length == Approx(6.9));

    user.enter("speed", "45");
    CHECK(user.story().parameters.at(0).value == "45");
    user.enter("x", "10");
    CHECK_THAT(user.news(), ContainsSubstring("no longer used: “ego_x”"));
}

TEST_CASE("Editor: the timeline shows when each event began, and why one never did") {
    Scenario scenario = overtaking();
    scenario.story.events.push_back({"flash", {"ego"}, {{within("5", "follower")}}, {{"lamp"}}});
    StoryUser user;
    start_on_story(user, scenario);
    auto& tracks = static_cast<TrackView&>(user.find("tracks"));
    const auto [braking, area] = tracks.event_marks_of("neighbour").at(0);
    // The gap of 45.4 m, with 1.65 m to the side, closes at 5 m/s.
    CHECK(area.left() == Approx(tracks.x_of(31)));
    CHECK_THAT(tracks.event_marks_of("ego").at(0).first->description().toStdString(),
               ContainsSubstring("never") && ContainsSubstring("20.35 m"));
    CHECK_THAT(user.read_block("flash"), ContainsSubstring("It never began") && ContainsSubstring("20.35 m"));
    CHECK(user.text_of_label("story_status") == "Not tested");
    CHECK_THAT(user.text_of_label("story_reason"), ContainsSubstring("flash"));

    user.click(*tracks.viewport(), area.center().toPoint());
    CHECK(user.session().selected_event() == "brake");
    user.click_token("swerve", Command::go_to, "follower");
    CHECK(user.session().playback().frame() == user.start_of("swerve"));
}

TEST_CASE("Editor: a criterion judges the rollout that is there, and a trigger shows in the view") {
    StoryUser user;
    start_on_story(user, overtaking());
    const Rollout rollout = user.scenario().rollouts.back();
    CHECK(user.text_of_label("story_status") == "Pass");
    user.click_token("Criteria", Command::add_criterion);
    user.answer("clear of");
    user.click_actor("neighbour");
    CHECK(user.text_of_label("story_status") == "Fail");
    CHECK_THAT(user.read_block("ego keeps 2 m clear of neighbour"), ContainsSubstring("1.65 m"));
    CHECK((user.scenario().rollouts.back() == rollout));

    const auto is_outlined = [&](double x) {
        const View& view = static_cast<Viewport&>(user.find("viewport")).view();
        const QImage picture = user.find("viewport").grab().toImage();
        const Vec2 pixel = view.pixel_of({x, -4.7});
        return std::ranges::any_of(std::array{-1, 0, 1}, [&](int step) {
            const QColor colour = picture.pixelColor(qRound(pixel.x) + step, qRound(pixel.y));
            return colour.blue() > colour.red() + 60;
        });
    };
    // 30 m behind the tail of the car at 70 m.
    CHECK((is_outlined(37.7) && !is_outlined(41)));
}

TEST_CASE("Editor: renaming and deleting leave no dangling reference, and tell what they change") {
    StoryUser user;
    start_on_story(user, overtaking());
    user.click_token("brake", Command::make_parameter, "value");
    const int start = user.start_of("brake").value();
    user.click_token("distance 30 m", Command::edit_parameter, "name");
    user.answer("gap");
    user.click_token("brake", Command::edit_field, "name");
    user.answer("stop <b>hard</b>");
    user.session().select("neighbour");
    user.enter("name", "van");
    user.wait();
    CHECK_THAT(user.read_block("stop <b>"), ContainsSubstring("ego is within gap = 30 m of van: van brakes"));
    CHECK_THAT(user.read_block("swerve"), ContainsSubstring("once stop <b>hard</b> has ended"));

    user.click_token("gap 30 m", Command::show_menu);
    user.answer("delete");
    CHECK_THAT(user.news(), ContainsSubstring("“gap” keeps its value"));
    user.click_token("stop <b>", Command::show_menu);
    user.answer("delete");
    CHECK_THAT(user.news(), ContainsSubstring("now have its trigger: “swerve”"));
    CHECK(user.start_of("swerve") == start);

    user.press(Qt::Key_Z, Qt::ControlModifier);
    user.find("stage").setFocus();
    user.press(Qt::Key_Delete);
    user.wait();
    CHECK_THAT(user.news(), ContainsSubstring("deleted too: “stop <b>hard</b>”") &&
                                ContainsSubstring("lack an actor: “swerve”"));
    CHECK(user.text_of_label("story_status") == "Not tested");
    user.click_token("swerve", "Replace…");
    user.answer("time reaches");
    CHECK(user.start_of("swerve") == 20);
    CHECK_THAT(user.failure(), IsEmpty());
}

TEST_CASE("Editor: actors are pasted with their events and parameters, also into another document") {
    Scenario scenario = overtaking();
    scenario.story.parameters = {{"gap", "${2 * $half}", "m"}, {"half", "15", "m", 5, 25}, {"spare", "1"}};
    scenario.story.events[0].trigger = {{within("$gap", "neighbour")}};
    StoryUser user;
    start_on_story(user, scenario);
    const auto copy = [&](const std::vector<std::string>& ids) {
        user.session().select_all(ids);
        user.press(Qt::Key_C, Qt::ControlModifier);
    };
    const auto paste_at = [&](Vec2 place) {
        user.click_at(place);
        user.press(Qt::Key_V, Qt::ControlModifier);
        user.wait();
        REQUIRE_THAT(user.failure(), IsEmpty());
    };
    copy({"neighbour"});
    SECTION("in the same one, it shares the parameters and refers to the same ego") {
        paste_at({60, -5});
        CHECK(distance(user.scenario().actor("car1").start.position, {60, -5.25}) < 0.3);
        CHECK(user.story().parameters == scenario.story.parameters);
        CHECK(user.story().events.back() ==
              Event{"brake 2", {"car1"}, {{within("$gap", "car1")}}, scenario.story.events[0].actions});
        CHECK(user.start_of("brake 2").value() == Approx(user.start_of("brake").value() - 20).margin(1));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        CHECK((user.story() == scenario.story));
    }
    SECTION("a copy never lands on another actor") {
        paste_at({70, -5.25});
        CHECK(clearance_at(user.scenario(), "car1", "neighbour", 0) >= 2);
    }
    Scenario other = straight_road();
    other.actors.resize(1);
    other.story.initial = {{.actors = {"ego"}, .actions = {{"keep"}}}};
    other.story.parameters = {{"half", "99", "s"}};
    const auto open_other = [&] {
        save_scenario(editor_plugins(), simulate(editor_plugins(), other, {.seconds = 6}),
                      user.folder / "other.nearmiss");
        user.open(user.folder / "other.nearmiss");
    };
    SECTION("in another, a parameter whose name is taken gets a new one") {
        open_other();
        paste_at({70, -5});
        CHECK(user.story().parameters == std::vector<Parameter>{other.story.parameters[0],
                                                                {"gap", "${2 * $half_2}", "m"},
                                                                {"half_2", "15", "m", 5, 25}});
        CHECK(clearance_at(user.scenario(), "ego", "neighbour", user.start_of("brake").value()) ==
              Approx(29.75).margin(0.25));
    }
    SECTION("what the other lacks is told, and the test does not pass without it") {
        copy({"follower"});
        open_other();
        paste_at({70, -5});
        CHECK_THAT(user.news(), ContainsSubstring("lack an actor: “swerve”"));
        CHECK(user.text_of_label("story_status") == "Not tested");
    }
    SECTION("a chain of two stays one, and a sketch moves with its actor") {
        user.session().edit(
            "Sketch", [](Scenario& edited) { direct(edited.story, "follower", Sketch{{{15, -1.75}}}, 100); });
        copy({"follower", "neighbour"});
        paste_at({5, -5});
        CHECK(user.story().events.at(4).trigger.at(0).at(0).fields.at("event") == "brake 2");
        CHECK(distance(last_direction<Sketch>(user.story(), "car1")->points.at(0), {25, -5.25}) < 0.3);
    }
}

TEST_CASE("Editor: an edit that is saved before it is simulated keeps the length, the seed and the driver") {
    StoryUser user;
    user.start_on(
        simulate(editor_plugins(), overtaking(), {.seconds = 14, .seed = 99, .planner = "careful"}));
    user.session().edit("Faster", [](Scenario& scenario) { scenario.actor("ego").start.speed = 12; });
    user.session().worker().cancel();
    user.press(Qt::Key_S, Qt::ControlModifier);
    const Scenario saved = open_scenario(editor_plugins(), user.file());
    CHECK(result_of(saved, current_rollout(saved)).status == TestStatus::not_tested);
    user.press(Qt::Key_N, Qt::ControlModifier);
    user.open(user.file());
    REQUIRE(user.scenario().rollouts.size() == 1);
    const Rollout& rollout = user.scenario().rollouts.back();
    const SimulateOptions options = options_of(rollout);
    CHECK((rollout.frame_count == 141 && options.seed == 99 && options.planner == "careful"));
    CHECK(rollout.find_track("ego")->states.front().speed == 12);
}

TEST_CASE("Editor: a thousand events are shown at once, and a filter finds one") {
    Scenario scenario = overtaking();
    for (int number = 0; number < 1000; ++number)
        scenario.story.events.push_back({fmt::format("flash {}", number),
                                         {"ego"},
                                         {{within(std::to_string(40 + number), "neighbour")}},
                                         {{"lamp"}}});
    StoryUser user;
    start_on_story(user, scenario);
    CHECK(user.read_blocks().size() > 1000);
    // Processor time, which other work on the machine does not lengthen.
    const std::clock_t before = std::clock();
    Q_EMIT user.session().units_changed();
    user.window.grab();
    const double seconds = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    CAPTURE(seconds);
    CHECK(seconds < 3);
    user.enter("story_filter", "flash 777 817");
    user.click_token("flash 777", "817 m");
    user.answer("41");
    CHECK(user.story().events.at(779).trigger.at(0).at(0).fields.at("value") == "41");
}
