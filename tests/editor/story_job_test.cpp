#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>

#include <catch2/catch_all.hpp>
#include <pugixml.hpp>

#include "editor/widgets/wording.h"
#include "tests/editor/story_user.h"
#include "tests/plugins/judges.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

constexpr double truck_speed = 30 / 3.6;

/// The ego at 50 km/h in the left lane, and ahead in the right one a truck and a car at 30 km/h.
void place_actors(StoryUser& user) {
    user.press(Qt::Key_N, Qt::ControlModifier);
    for (int step = 0; step < 2; ++step) user.press(Qt::Key_Minus);
    user.press(Qt::Key_R);
    user.enter("forward_lanes", "2");
    user.drag({{-215, 0}, {0, 0}, {215, 0}}, Qt::ShiftModifier);
    user.press(Qt::Key_A);
    user.click_at({-200, -1.75});
    user.enter("speed", "50");
    user.click_at({-105, -5.25});
    user.choose("new_type", static_cast<int>(ActorType::truck));
    user.click_at({-145, -5.25});
    user.press(Qt::Key_V);
    user.wait();
    user.click_at({-200, -1.75});
    user.choose("ego_driver", 1);
    user.wait();
}

void write_story(StoryUser& user) {
    for (const char* id : {"truck1", "car1"}) {
        user.click_token("At the start", Command::add_initial);
        user.answer("keeps its speed");
        user.click_actor(id);
    }
    user.click_token("Events", Command::add_event);
    user.answer("within other");
    user.click_actor("ego");
    user.click_actor("truck1");
    user.answer("brakes");
    user.click_actor("car1");

    user.click_token("car1 brakes", Command::add_next);
    user.answer("indicates left");
    user.click_actor("truck1");
    user.click_token("truck1 indicates", Command::add_action);
    user.answer("lane to the left");

    user.click_token("Criteria", Command::add_criterion);
    user.type("clear");
    user.press(Qt::Key_Down);
    user.answer("");
}

void check_fires_at(const Scenario& scenario, double metres, int start) {
    CHECK(clearance_at(scenario, "ego", "truck1", start) <= metres + 1e-6);
    CHECK(clearance_at(scenario, "ego", "truck1", start - 1) > metres);
}

/// Opens the variant in which the event fires at 40 m.
void sweep_distance(StoryUser& user) {
    user.will_handle([&](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>("distance"), "10:40:10");
        QTest::mouseClick(dialog.findChild<QPushButton*>("run_sweep"), Qt::LeftButton);
        user.wait();
        auto* table = dialog.findChild<QTableWidget*>();
        std::map<QString, int> rows;
        for (int column = 0; column < table->columnCount(); ++column) {
            if (!table->horizontalHeaderItem(column)->text().startsWith("distance")) continue;
            for (int row = 0; row < table->rowCount(); ++row) rows[table->item(row, column)->text()] = row;
        }
        if (rows.size() != 4 || !rows.contains("40")) throw Error("four distances were expected");
        const QPoint cell = table->visualItemRect(table->item(rows.at("40"), 0)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, cell);
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, cell);
        user.wait();
    });
    user.press(Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
}

void export_test(StoryUser& user, const std::filesystem::path& file) {
    user.will_handle([&](QDialog& dialog) {
        auto& files = static_cast<QFileDialog&>(dialog);
        files.selectNameFilter(
            files.nameFilters().filter("OpenSCENARIO").filter("test", Qt::CaseInsensitive).value(0));
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(text_of(file));
        QTest::keyClick(name, Qt::Key_Return);
    });
    user.press(Qt::Key_E, Qt::ControlModifier);
    user.wait();
}

/// The export as it is, but for the one number.
std::filesystem::path with_ego_speed(const std::filesystem::path& file, double factor) {
    pugi::xml_document document;
    REQUIRE(document.load_file(file.c_str()));
    pugi::xml_attribute value =
        document.select_node("//ParameterDeclaration[@name='ego_speed']/@value").attribute();
    REQUIRE(value.set_value(factor * value.as_double()));
    std::filesystem::path changed = file.parent_path() / "changed.xosc";
    REQUIRE(document.save_file(changed.c_str()));
    return changed;
}

}  // namespace

TEST_CASE("Editor: a story is built from nothing, swept, and fires at its distance in esmini") {
    StoryUser user;
    place_actors(user);
    write_story(user);
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    CHECK_THAT(user.read_block("car1 brakes"),
               ContainsSubstring("when ego is within 30 m of truck1: car1 brakes at 6 m/s²"));
    CHECK_THAT(user.read_block("truck1 indicates"),
               ContainsSubstring("then, once car1 brakes has ended: truck1 indicates left for 4 s and "
                                 "changes lane to the left in 3 s"));
    CHECK(user.story().criteria.back() == Clause{"clearance", {{"value", "2"}}});

    const int braking = user.start_of("car1 brakes").value();
    const int turning = user.start_of("truck1 indicates left").value();
    check_fires_at(user.scenario(), 30, braking);
    CHECK(time_of(turning - braking) == Approx(truck_speed / 6).margin(2 * frame_seconds));
    const Track truck = *user.scenario().rollouts.back().find_track("truck1");
    CHECK((!truck.lamps_at(turning - 1).left_indicator && truck.lamps_at(turning + 1).left_indicator));
    CHECK(truck.states.back().position.y - truck.states.front().position.y == Approx(3.5).margin(0.1));
    double least = 100;
    for (int frame = 0; frame < truck.end_frame(); ++frame) {
        for (const char* other : {"truck1", "car1"})
            least = std::min(least, clearance_at(user.scenario(), "ego", other, frame));
    }
    CHECK(user.text_of_label("story_status") == (least >= 2 ? "Pass" : "Fail"));

    user.click_token("car1 brakes", Command::make_parameter, "value");
    REQUIRE(user.story().parameters == std::vector<Parameter>{{"distance", "30", "m", 15, 45}});
    const Story at_30 = user.story();
    sweep_distance(user);
    check_fires_at(user.scenario(), 40, user.start_of("car1 brakes").value());
    user.press(Qt::Key_Z, Qt::ControlModifier);
    REQUIRE((user.story() == at_30));

    export_test(user, user.folder / "test.xosc");
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    testing::require_program("esmini");
    std::set<int> starts;
    for (const double factor : {0.8, 1.0, 1.2}) {
        CAPTURE(factor);
        const testing::Replay replay =
            testing::play_in_esmini(with_ego_speed(user.folder / "test.xosc", factor));
        const auto speed = [&](const std::string& id, int frame) {
            return distance(replay.at(id).at(frame + 1).position, replay.at(id).at(frame).position) /
                   frame_seconds;
        };
        const auto box = [&](const std::string& id, int frame) {
            const Size size = user.scenario().actor(id).size;
            return Box{replay.at(id).at(frame), size.length, size.width};
        };
        int start = 1;
        while (speed("car1", start) > truck_speed - 0.1) ++start;
        const double closing = speed("ego", start) - truck_speed;
        CHECK(speed("ego", start) == Approx(factor * 50 / 3.6).margin(0.1));
        // It begins in the first frame within that distance, or in the next.
        const double gap = clearance(box("ego", start), box("truck1", start));
        CHECK(gap <= 30.01);
        CHECK(gap > 30 - 2 * closing * frame_seconds);
        CHECK(replay.at("truck1").at(start + 55).position.y ==
              Approx(truck.states.back().position.y).margin(0.2));
        starts.insert(start);
    }
    CHECK(starts.size() == 3);
}
