#include "tests/editor/user.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QSettings>

#include <QtTest/QTest>
#include <catch2/catch_all.hpp>

#include "editor/viewport/viewport.h"
#include "editor/widgets/wording.h"
#include "runtime/app/files.h"

namespace nearmiss::editor {
namespace {

// Only a hang takes this long. The first generation may download the text encoder.
constexpr int patience_milliseconds = 300'000;

PluginHost& plugins_with_fresh_settings() {
    QSettings().clear();
    return editor_plugins();
}

/// Brings its dock's tab to the front, and scrolls to it.
void uncover(QWidget& widget) {
    for (QWidget* parent = widget.parentWidget(); parent; parent = parent->parentWidget()) {
        if (qobject_cast<QDockWidget*>(parent)) parent->raise();
        QCoreApplication::processEvents();
        if (auto* area = qobject_cast<QScrollArea*>(parent)) area->ensureWidgetVisible(&widget);
    }
}

}  // namespace

PluginHost& editor_plugins() {
    static PluginHost host({.editor_modules = true});
    return host;
}

Scenario straight_road() {
    Road road{.id = "1", .curves = {{0, {{-100, 0}, 0}, 400, Clothoid{}}}, .sections = {{}}};
    for (const int id : {2, 1, -1, -2}) road.sections[0].lanes.push_back({.id = id, .width = {{0, 3.5}}});
    Scenario scenario;
    scenario.road.roads = {road};
    const auto add = [&](const char* id, Vec2 position) {
        scenario.actors.push_back(
            {id, ActorType::car, typical_size(ActorType::car), 0, {position, 0, 0, 10}});
    };
    add("ego", {20, -1.75});
    add("follower", {-5, -1.75});
    add("neighbour", {70, -5.25});
    return scenario;
}

QProcess::ExitStatus run_alone(const QString& test, const QStringList& variables) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("env", variables + QStringList{QCoreApplication::applicationFilePath(), test});
    process.waitForFinished(-1);
    INFO(process.readAll().toStdString());
    if (process.exitStatus() == QProcess::NormalExit) CHECK(process.exitCode() == 0);
    return process.exitStatus();
}

User::User() : window(plugins_with_fresh_settings(), Device::cpu) {
    QObject::connect(&watch_, &QTimer::timeout, [this] { reply_to_dialog(); });
    watch_.start(10);
    window.show();
    REQUIRE(QTest::qWaitForWindowExposed(&window, patience_milliseconds));
}

User::~User() {
    if (std::uncaught_exceptions() == 0) CHECK(replies_.empty());
}

void User::start(const std::optional<std::filesystem::path>& file) {
    window.start(file);
    wait();
}

void User::start_on(const Scenario& scenario) {
    save_scenario(editor_plugins(), scenario, file());
    start(file());
}

/// There is no window manager to hand the keyboard back after a dialog.
void User::activate() {
    wait_until([this] {
        if (!window.isActiveWindow()) window.activateWindow();
        return window.isActiveWindow();
    });
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    activate();
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void User::type(const QString& text) {
    activate();
    for (const QChar letter : text) QTest::keyClick(window.windowHandle(), letter.toLatin1());
}

void User::click(const QString& widget) {
    QWidget& found = find(widget);
    uncover(found);
    click(found, found.rect().center());
}

void User::click(QWidget& widget, QPoint place) {
    drag(widget, {place});
}

void User::enter(const QString& field, const QString& text) {
    click(field);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Return);
}

void User::choose(const QString& box, int index) {
    auto& choice = find<QComboBox>(box);
    uncover(choice);
    activate();
    choice.setFocus();
    for (int steps = index - choice.currentIndex(); steps != 0; steps += steps > 0 ? -1 : 1) {
        press(steps > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
    find("stage").setFocus();
}

void User::look_around(double radius) {
    const View& view = static_cast<Viewport&>(find("viewport")).view();
    const auto shown = [&] { return std::min(view.size.x, view.size.y) / 2 / view.scale; };
    press(Qt::Key_T);
    press(Qt::Key_T);
    for (int i = 0; i < 20 && shown() > radius; ++i) press(Qt::Key_Plus);
    for (int i = 0; i < 20 && shown() < radius; ++i) press(Qt::Key_Minus);
}

QPoint User::pixel_of(Vec2 point) const {
    const View& view = static_cast<Viewport&>(find("viewport")).view();
    REQUIRE(view.extent().holds(point));
    const Vec2 pixel = view.pixel_of(point);
    return {qRound(pixel.x), qRound(pixel.y)};
}

void User::click_at(Vec2 point, Qt::KeyboardModifiers modifiers) {
    drag(find("viewport"), {pixel_of(point)}, modifiers);
}

void User::drag(const std::vector<Vec2>& points, const std::function<void()>& meanwhile) {
    drag(points, {}, meanwhile);
}

void User::drag(const std::vector<Vec2>& points, Qt::KeyboardModifiers modifiers,
                const std::function<void()>& meanwhile) {
    std::vector<QPoint> places;
    for (const Vec2 point : points) places.push_back(pixel_of(point));
    drag(find("viewport"), places, modifiers, meanwhile);
}

/// The events go to the window, as a display's do, and Qt finds the widget under them.
void User::drag(QWidget& widget, const std::vector<QPoint>& places, Qt::KeyboardModifiers modifiers,
                const std::function<void()>& meanwhile) {
    activate();
    REQUIRE(widget.isVisible());
    QWindow* surface = window.windowHandle();
    QTest::mousePress(surface, Qt::LeftButton, modifiers, widget.mapTo(&window, places.front()));
    for (const QPoint place : places)
        QTest::mouseEvent(QTest::MouseMove, surface, Qt::NoButton, modifiers, widget.mapTo(&window, place));
    meanwhile();
    QTest::mouseRelease(surface, Qt::LeftButton, modifiers, widget.mapTo(&window, places.back()));
}

void User::will_choose(const std::filesystem::path& file) {
    will_handle([file](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        if (!name) throw Error("a file dialog was expected");
        dialog.activateWindow();
        CHECK(QTest::qWaitForWindowActive(&dialog, patience_milliseconds));
        // Typing would open the list of completions, which may then take the key.
        name->setText(text_of(file));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void User::will_answer(const QString& question_part, QMessageBox::StandardButton button) {
    will_handle([=](QDialog& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        if (!box || !box->button(button)) throw Error("a question with that answer was expected");
        CHECK_THAT(box->text().toStdString(),
                   Catch::Matchers::ContainsSubstring(question_part.toStdString()));
        CHECK(box->textFormat() == Qt::PlainText);
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    });
}

void User::will_pick(int index) {
    will_handle([this, index](QDialog& dialog) {
        auto* pictures = dialog.findChild<QListWidget*>();
        const QListWidgetItem* item = pictures ? pictures->item(index) : nullptr;
        if (!item) throw Error("a dialog with that many pictures was expected");
        wait_until([&] { return item->flags().testFlag(Qt::ItemIsEnabled) || !dialog.isVisible(); });
        QTest::mouseClick(pictures->viewport(), Qt::LeftButton, {}, pictures->visualItemRect(item).center());
    });
}

void User::will_handle(std::function<void(QDialog&)> reply) {
    replies_.push_back(std::move(reply));
}

void User::reply_to_dialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog) return;
    try {
        if (replies_.empty()) throw Error("no dialog was expected");
        const auto reply = std::move(replies_.front());
        replies_.pop_front();
        reply(*dialog);
    } catch (const Error& error) {
        FAIL_CHECK(error.what());
        dialog->reject();
    }
}

void User::open(const std::filesystem::path& file) {
    will_choose(file);
    press(Qt::Key_O, Qt::ControlModifier);
    wait();
}

void User::export_to(const std::filesystem::path& file) {
    will_choose(file);
    // The file dialog comes before any question that is already expected.
    std::ranges::rotate(replies_, replies_.end() - 1);
    press(Qt::Key_E, Qt::ControlModifier);
    wait();
}

void User::wait() {
    wait_until([this] { return !session().worker().busy(); });
    QCoreApplication::processEvents();
}

void User::wait_until(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, patience_milliseconds)) FAIL("the editor did not get there");
}

std::string User::failure() const {
    return find("failure").isVisible() ? text_of_label("failure") : "";
}

std::string User::text_of_label(const QString& name) const {
    return find<QLabel>(name).text().toStdString();
}

}  // namespace nearmiss::editor
