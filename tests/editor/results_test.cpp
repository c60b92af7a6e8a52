#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>

#include <catch2/catch_all.hpp>

#include "runtime/app/simulate.h"
#include "tests/editor/user.h"
#include "tests/plugins/story_scenes.h"

using namespace nearmiss;
using namespace nearmiss::editor;

namespace {

Scenario crash() {
    return simulate(editor_plugins(), testing::lead_brakes(), {.planner = "none"});
}

}  // namespace

TEST_CASE("Editor: Checks shows the result, and a criterion leads to its frame") {
    User user;
    user.start_on(crash());
    auto& checks = user.find<QListWidget>("checks");
    CHECK(checks.findItems("Fail", Qt::MatchExactly).size() == 1);
    const auto lines = checks.findItems("ego has no contact: contact with lead", Qt::MatchStartsWith);
    REQUIRE(lines.size() == 1);
    user.click(*checks.viewport(), checks.visualItemRect(lines[0]).center());
    CHECK(user.session().playback().frame() == user.session().snapshot().findings.at(0).frame);
}

TEST_CASE("Editor: the Sweep dialog varies a story's parameter, and reads commas as they were meant") {
    using Values = std::set<std::string>;
    User user;
    user.start_on(crash());
    user.will_handle([&](QDialog& dialog) {
        const auto swept = [&] {
            dialog.findChild<QPushButton*>("run_sweep")->click();
            user.wait();
            const auto* table = dialog.findChild<QTableWidget*>();
            Values values;
            for (int row = 0; row < table->rowCount(); ++row)
                values.insert(table->item(row, 1)->text().toStdString());
            return values;
        };
        for (const auto& [typed, meant] :
             std::map<std::string, Values>{{"10,30", {"10", "30"}},
                                           {"10, 30", {"10", "30"}},
                                           {"10,20,30", {"10", "20", "30"}},
                                           {"10,5; 30", {"10.5", "30"}},
                                           {"10 : 11 : 0,5", {"10", "10.5", "11"}},
                                           {"10,30 50", {}}}) {
            CAPTURE(typed);
            dialog.findChild<QLineEdit*>("gap")->setText(QString::fromStdString(typed));
            CHECK(swept() == meant);
        }
        dialog.findChild<QToolButton*>("gap_range")->click();
        CHECK(swept() == Values{"10", "20", "30", "40", "50"});
        dialog.reject();
    });
    user.press(Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
}
