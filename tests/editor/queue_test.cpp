#include <QLineEdit>
#include <QTreeWidget>

#include <catch2/catch_all.hpp>

#include "editor/widgets/wording.h"
#include "runtime/app/files.h"
#include "runtime/extension/reviews.h"
#include "runtime/scenario/reviewing.h"
#include "tests/editor/user.h"
#include "tests/support/review_cases.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

namespace fs = std::filesystem;

constexpr Qt::KeyboardModifiers ctrl = Qt::ControlModifier,
                                ctrl_shift = Qt::ControlModifier | Qt::ShiftModifier;

struct Reviewer : User {
    fs::path cases = folder / "cases";

    fs::path add_case(const std::string& name, double lead_speed,
                      const SimulateOptions& driver = {.planner = "none"}) {
        return save_scenario(editor_plugins(), closing_in(editor_plugins(), lead_speed, driver), cases / name)
            .front();
    }
    void wait_for(const std::string& position) {
        wait_until([&] { return text_of_label("queue_position") == position; });
        wait();
    }
    std::string shown_file() { return session().document().origin().file.filename().string(); }
    std::vector<std::string> column_of(const QString& list, int column) const {
        std::vector<std::string> cells;
        for (QTreeWidgetItemIterator row(&find<QTreeWidget>(list)); *row; ++row)
            cells.push_back((*row)->text(column).toStdString());
        return cells;
    }
    Review stored(const fs::path& file) const { return review_of(open_scenario(editor_plugins(), file)); }
};

}  // namespace

// A save dialog would fail this test, as any does that is not expected.
TEST_CASE_METHOD(Reviewer, "Queue: ten files are reviewed by keyboard alone, and give the summary") {
    // The slower the car ahead, the more critical. The names are in another order.
    constexpr std::array speeds{1, 3, 5, 7, 9, 10, 11, 12, 13, 14};
    const auto name_at = [](int row) {
        return fmt::format("case{}.{}", row * 7 % 10, row == 8 ? "xosc" : "nearmiss");
    };
    for (int row = 0; row < 10; ++row) add_case(name_at(row), speeds[row]);

    press(Qt::Key_3, ctrl);
    type("Reviewer One");
    press(Qt::Key_Return);
    will_choose(cases);
    press(Qt::Key_O, ctrl_shift);
    for (int row = 0; row < 10; ++row) {
        wait_for(fmt::format("{} of 10", row + 1));
        REQUIRE(shown_file() == name_at(row));
        const bool crashes = row < 4;
        press(crashes ? Qt::Key_2 : Qt::Key_1, ctrl);
        if (row == 0 || row == 8) {
            press(Qt::Key_M);
            type("no braking");
            // The other is left in the field, and must not be lost or land on the next file.
            if (row == 0) press(Qt::Key_Return);
        }
        CHECK_FALSE(window.isWindowModified());
        press(Qt::Key_PageDown, ctrl);
    }
    CHECK(column_of("queue", 2).front() == "Rejected");
    CHECK_THAT(text_of_label("queue_about"), ContainsSubstring("6 approved, 4 rejected, 0 to review"));
    will_choose(folder / "summary.html");
    press(Qt::Key_H, ctrl_shift);
    wait();
    REQUIRE(failure().empty());
    CHECK_THAT(read_file(folder / "summary.html"), ContainsSubstring("Scenarios: 10. Still to review: 0.") &&
                                                       ContainsSubstring("no braking") &&
                                                       ContainsSubstring("Reviewer One"));

    const Json summary = editor_plugins().get<Reviews>(reviews_name).summary_of(cases, {});
    for (int row = 0; const Json& each : summary.at("scenarios")) {
        CHECK(each.at("name") == name_at(row));
        CHECK(each.at("verdict") == (row++ < 4 ? "rejected" : "approved"));
        CHECK(each.at("reviewer") == "Reviewer One");
    }
    REQUIRE(summary.at("notes").size() == 2);
    CHECK(summary.at("notes")[1].at("name") == name_at(8));
    // Each opens at its critical moment: 20 m at 14 m/s take 1.43 s.
    CHECK(summary.at("notes")[0].at("time_s") == 1.5);

    press(Qt::Key_F, ctrl_shift);
    type("braking");
    wait_for("1 of 2");
    CHECK(column_of("queue", 0) == std::vector{name_at(0), name_at(8)});
}

TEST_CASE_METHOD(Reviewer,
                 "Queue: a verdict never lands on another file, and an edit is never saved unasked") {
    const fs::path first = add_case("first.nearmiss", 2), last = add_case("last.nearmiss", 16);
    write_file(cases / "broken.nearmiss", "{");
    start(cases);
    wait_for("1 of 3");
    press(Qt::Key_PageDown, ctrl);
    wait_for("2 of 3");
    CHECK_THAT(text_of_label("queue_reason"), ContainsSubstring("broken.nearmiss cannot be shown"));
    press(Qt::Key_1, ctrl);
    CHECK(stored(first) == Review());

    press(Qt::Key_PageDown, ctrl);
    wait_for("3 of 3");
    press(Qt::Key_1, ctrl);
    CHECK(stored(last).verdict == Verdict::approved);
    press(Qt::Key_Z, ctrl);
    CHECK(stored(last) == Review());

    const std::string bytes = read_file(last);
    choose("weather", static_cast<int>(Weather::overcast));
    press(Qt::Key_2, ctrl);
    CHECK(read_file(last) == bytes);
    will_answer("Save the changes", QMessageBox::Save);
    press(Qt::Key_PageUp, ctrl);
    wait_for("2 of 3");
    CHECK(stored(last).verdict == Verdict::rejected);
    CHECK(shown_file().empty());
}

TEST_CASE_METHOD(Reviewer, "Queue: a sign-off lapses before the reviewer's eyes when the planner is edited") {
    const fs::path planner = folder / "planner.sh";
    const fs::path file = add_case("a.nearmiss", 12, write_steady_planner(planner, -1));
    start(cases);
    wait_for("1 of 1");
    press(Qt::Key_1, ctrl);
    const std::string bytes = read_file(file);
    write_steady_planner(planner, -3);
    wait_until([&] { return !session().snapshot().rollout.verdict; });
    CHECK_THAT(text_of_label("verdict"), ContainsSubstring("has lapsed") && ContainsSubstring("planner.sh"));
    CHECK(column_of("queue", 2).front() == "Lapsed");
    CHECK_FALSE(window.isWindowModified());
    CHECK(read_file(file) == bytes);
}

TEST_CASE_METHOD(Reviewer,
                 "Campaign view: a folder is run, compared with the last run, and its failure is signed") {
    add_case("slow.nearmiss", 6);
    add_case("fast.nearmiss", 18);
    const fs::path planner = folder / "planner.sh";
    const auto run = [&](const std::string& results, const std::string& expected) {
        find<QLineEdit>("campaign_results").setText(text_of(folder / results));
        press(Qt::Key_Return, ctrl);
        wait_until([&] { return find("run_campaign_button").isEnabled(); });
        REQUIRE(text_of_label("campaign_status").empty());
        wait_until([&] { return !text_of_label("campaign_totals").empty(); });
        CHECK_THAT(text_of_label("campaign_totals"), ContainsSubstring(expected));
    };
    press(Qt::Key_7);
    press(Qt::Key_Return, ctrl);
    CHECK_THAT(text_of_label("campaign_status"), ContainsSubstring("Choose a folder of scenarios"));
    type(text_of(cases));
    enter("campaign_command", QString::fromStdString(write_steady_planner(planner, -4).planner_command));
    run("monday", "Passed: 2. Failed: 0.");

    write_steady_planner(planner, 0);
    enter("campaign_against", text_of(folder / "monday"));
    run("tuesday", "Newly failing: 1.");
    CHECK(column_of("campaign_cases", 1) == std::vector<std::string>{"newly fails"});
    click("review_campaign_button");
    wait_for("1 of 1");
    REQUIRE(session().snapshot().result.status == TestStatus::fail);
    press(Qt::Key_2, ctrl);
    CHECK(fs::exists(review_file_of(session().document().origin().file)));
    press(Qt::Key_7);
    wait_until([&] { return column_of("campaign_cases", 2) == std::vector<std::string>{"Rejected"}; });

    // The editor stays usable during a run, and cancelling it leaves the last results whole.
    write_file(planner, "while read -r line; do sleep 0.2; echo '{\"acceleration\": 0}'; done");
    press(Qt::Key_Return, ctrl);
    REQUIRE_FALSE(find("run_campaign_button").isEnabled());
    session().annotate("Note", [](Scenario& scenario) { scenario.notes.push_back({.text = "meanwhile"}); });
    REQUIRE_FALSE(find("run_campaign_button").isEnabled());
    QWidget& cancel = *find("campaign_view").findChild<QWidget*>("cancel");
    click(cancel, cancel.rect().center());
    CHECK_THAT(text_of_label("campaign_status"), ContainsSubstring("cancelled"));
    CHECK(editor_plugins().get<Reviews>(reviews_name).summary_of(folder / "tuesday", {}).at("total") == 2);
}
