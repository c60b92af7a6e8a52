#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>

#include <QtTest/QTest>
#include <catch2/catch_all.hpp>

#include "editor/widgets/wording.h"
#include "tests/editor/user.h"
#include "tests/support/mock_endpoint.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

struct ReportReader : User {
    void name_reader(const MockEndpoint& server) {
        will_handle([&](QDialog& dialog) {
            auto& url = *dialog.findChild<QLineEdit*>("reader_url");
            url.setText(QString::fromStdString(server.endpoint().url + "?key=secret"));
            QTest::keyClick(&url, Qt::Key_Return);
            CHECK(dialog.isVisible());
            url.setText(QString::fromStdString(server.endpoint().url));
            QTest::keyClick(&url, Qt::Key_Return);
        });
        find<QAction>("reader").trigger();
    }

    /// Clicks the last place in the marked text that has these words.
    void click_words(const QString& words) {
        find<QDockWidget>("request_dock").raise();
        wait();
        auto& view = find<QTextBrowser>("reading");
        QTextCursor cursor(view.document());
        cursor.setPosition(static_cast<int>(view.toPlainText().lastIndexOf(words)) + 1);
        click(*view.viewport(), view.cursorRect(cursor).center());
    }

    /// Picks a line of the open menu, through those that lead to it.
    void pick(const QStringList& lines) {
        QMenu& top = find<QMenu>("phrase_menu");
        QAction* action = top.menuAction();
        for (const QString& line : lines) {
            const QList<QAction*> actions = action->menu()->actions();
            const auto found = std::ranges::find_if(
                actions, [&](const QAction* each) { return each->text().startsWith(line); });
            REQUIRE(found != actions.end());
            action = *found;
        }
        action->trigger();
        top.close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        wait();
    }
};

}  // namespace

TEST_CASE_METHOD(ReportReader, "Reading: the prompt box opens over the window for a text of many lines") {
    auto& box = find<QPlainTextEdit>("prompt");
    Scenario prompted = straight_road();
    prompted.account.prompt = "two\nlines";
    start_on(prompted);
    CHECK(box.toPlainText() == "two\nlines");
    const QRect closed = box.geometry(), stage = find("stage").geometry();
    press(Qt::Key_L, Qt::ControlModifier);
    type("first");
    press(Qt::Key_Return, Qt::ShiftModifier);
    QApplication::clipboard()->setText("second\nthird");
    press(Qt::Key_V, Qt::ControlModifier);
    wait_until([&] { return box.height() > 2 * box.fontMetrics().lineSpacing() + closed.height() - 1; });
    CHECK(box.toPlainText() == "first\nsecond\nthird");
    CHECK(find("stage").geometry() == stage);
    press(Qt::Key_Escape);
    CHECK(box.geometry() == closed);

    write_file(folder / "report.txt", "Unit 1 was northbound.\r\nIt struck a caf\xE9.");
    open(folder / "report.txt");
    CHECK(box.toPlainText() == "Unit 1 was northbound.\nIt struck a café.");
}

TEST_CASE_METHOD(ReportReader, "Reading: a click on a phrase corrects its manoeuvre or its party") {
    MockEndpoint server;
    Json answer = rear_end_answer();
    answer["not understood"] = {"following"};
    server.answer(answer);
    name_reader(server);
    CHECK(find<QPushButton>("generate").text() == "Generate via 127.0.0.1");
    press(Qt::Key_L, Qt::ControlModifier);
    QApplication::clipboard()->setText(rear_end_report);
    press(Qt::Key_V, Qt::ControlModifier);
    press(Qt::Key_Return);
    wait();
    REQUIRE(failure().empty());
    CHECK(find("reading").isVisible());
    CHECK_THAT(session().snapshot().result.reason(), ContainsSubstring("following"));

    const Rollout motion = session().snapshot().rollout;
    click_words("following");
    pick({"Pass It Over"});
    CHECK_THAT(session().snapshot().result.reason(), !ContainsSubstring("following"));
    CHECK((session().snapshot().rollout == motion));

    click_words("braked hard");
    pick({"It Means", "stand"});
    CHECK(scenario().request->parts[1].deeds() == std::vector{Deed::stand});
    CHECK(scenario().actor(scenario().request->parts[1].actors.at(0)).start.speed == 0);
    click_words("a pickup");
    pick({"The Kind of", "bus"});
    CHECK(scenario().actor(scenario().request->parts[1].actors.at(0)).type == ActorType::bus);
    click_words("a pickup");
    pick({"Make"});
    CHECK(scenario().actor("ego").type == ActorType::bus);
    CHECK(scenario().actor("ego").start.speed == 0);
    CHECK(server.received().size() == 1);
}

TEST_CASE_METHOD(ReportReader, "Reading: many reports give a table, from which one opens in the queue") {
    write_file(folder / "in/a.txt", "On an empty road the car ahead brakes, and its trailer catches fire");
    write_file(folder / "in/b.docx", "PK");
    will_handle([&](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("reports_input")->setText(text_of(folder / "in"));
        dialog.findChild<QLineEdit*>("reports_folder")->setText(text_of(folder / "out"));
        dialog.findChild<QPushButton*>("run_reports")->click();
        wait();
        auto& table = *dialog.findChild<QTreeWidget*>("reports_table");
        REQUIRE(table.topLevelItemCount() == 2);
        CHECK(table.topLevelItem(1)->text(1).contains("fire"));
        table.setCurrentItem(table.topLevelItem(1));
        QTest::keyClick(&table, Qt::Key_Return);
    });
    press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
    wait_until([&] { return session().document().origin().file.filename() == "a.nearmiss"; });
    CHECK(text_of_label("queue_position") == "1 of 1");
}
