#pragma once

#include <QMessageBox>
#include <QProcess>
#include <QTimer>
#include <deque>
#include <functional>

#include "editor/window/main_window.h"
#include "runtime/core/files.h"

namespace nearmiss::editor {

/// The shipped plugins with their editor modules, started once so that models load once.
PluginHost& editor_plugins();

/// Two lanes each way, eastwards for 400 m. The ego is at (20, -1.75) with "follower" behind it, and
/// "neighbour" is ahead in the lane to its right. It has no rollout.
Scenario straight_road();

/// Runs a hidden test in a process of its own, with the given NAME=VALUE in its environment.
QProcess::ExitStatus run_alone(const QString& test, const QStringList& variables = {});

/// Someone at the real window, who has only the mouse and the keys.
class User {
public:
    /// Shows an empty window, with the settings of a first start.
    User();
    ~User();
    User(const User&) = delete;
    User& operator=(const User&) = delete;

    /// As from the command line.
    void start(const std::optional<std::filesystem::path>& file);
    /// Starts on the scenario, saved as `file()`.
    void start_on(const Scenario& scenario);
    std::filesystem::path file() const { return folder / "scene.nearmiss"; }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void click(const QString& widget);
    void click(QWidget& widget, QPoint place);
    /// Replaces the text of a field, and presses Enter.
    void enter(const QString& field, const QString& text);
    /// Picks a line of a combo box.
    void choose(const QString& box, int index);
    /// Centres the view on the selected actor, and zooms until it just shows `radius` metres around it.
    void look_around(double radius);
    /// These take points of the world, which have to be in view.
    void click_at(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    /// Calls `meanwhile` at the last point, before the button is released.
    void drag(const std::vector<Vec2>& points, const std::function<void()>& meanwhile = [] {});
    void drag(
        const std::vector<Vec2>& points, Qt::KeyboardModifiers modifiers,
        const std::function<void()>& meanwhile = [] {});
    void drag(
        QWidget& widget, const std::vector<QPoint>& places, Qt::KeyboardModifiers modifiers = {},
        const std::function<void()>& meanwhile = [] {});

    /// These queue the reply to a dialog that is yet to open. Any other dialog fails the test.
    void will_choose(const std::filesystem::path& file);
    void will_answer(const QString& question_part, QMessageBox::StandardButton button);
    /// Clicks a picture of a `PicturePicker` once it is there.
    void will_pick(int index);
    void will_handle(std::function<void(QDialog&)> reply);

    void open(const std::filesystem::path& file);
    void export_to(const std::filesystem::path& file);

    /// Until the worker is idle.
    void wait();
    void wait_until(const std::function<bool()>& condition);

    /// The banner's message; empty while there is none.
    std::string failure() const;
    std::string text_of_label(const QString& name) const;
    Session& session() { return window.session(); }
    const Scenario& scenario() { return session().scenario(); }

    template <class Widget = QWidget>
    Widget& find(const QString& name) const {
        auto* found = window.findChild<Widget*>(name);
        if (!found) throw Error("the window has no \"{}\"", name.toStdString());
        return *found;
    }

    TemporaryFolder folder;
    MainWindow window;

private:
    void activate();
    void reply_to_dialog();
    QPoint pixel_of(Vec2 point) const;

    std::deque<std::function<void(QDialog&)>> replies_;
    QTimer watch_;
};

}  // namespace nearmiss::editor
