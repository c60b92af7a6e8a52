#include "runtime/app/files.h"

#include <QDir>
#include <QImage>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <csignal>
#include <fstream>

#include <catch2/catch_all.hpp>

#include "editor/widgets/wording.h"
#include "tests/editor/user.h"

using namespace nearmiss;
using namespace nearmiss::editor;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

/// Leaves the ego at 20 m/s, unsaved.
void edit(User& user) {
    user.enter("speed", "72");
    user.wait();
    REQUIRE(user.window.isWindowModified());
}

double ego_speed_in(const std::filesystem::path& file) {
    return open_scenario(editor_plugins(), file).actor("ego").start.speed;
}

qsizetype recovery_copies() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    return folder.entryList({"*.nearmiss"}, QDir::Files).size();
}

bool libtorch_is_loaded() {
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);) {
        if (line.find("libtorch") != std::string::npos) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("Editor: a file that cannot be opened is named with the cause, and the work stays") {
    User user;
    user.start_on(straight_road());
    edit(user);
    const Scenario work = user.scenario();
    const std::string whole = read_file(user.file());
    const std::vector<std::tuple<std::string, std::string, std::string>> cases{
        {"cut.nearmiss", whole.substr(0, whole.size() / 2), "cut"},
        {"<i>page.xodr", "<html></html>", "OpenDRIVE"},
        {"notes.doc", "text", "no file format \"doc\""}};
    for (const auto& [name, bytes, cause] : cases) {
        write_file(user.folder / name, bytes);
        user.will_choose(user.folder / name);
        user.will_answer("Save the changes", QMessageBox::Discard);
        user.press(Qt::Key_O, Qt::ControlModifier);
        user.wait();
        CHECK_THAT(user.failure(), ContainsSubstring(name + ": "));
        CHECK_THAT(user.failure().substr(user.failure().find(": ", user.failure().find(name))),
                   ContainsSubstring(cause));
        CHECK(user.scenario() == work);
        CHECK(user.window.isWindowModified());
    }
}

TEST_CASE("Editor: a missing file, an empty prompt and missing weights are each named") {
    User user;
    user.start(user.folder / "gone.nearmiss");
    CHECK_THAT(user.failure(), ContainsSubstring("gone.nearmiss") && ContainsSubstring("No such file"));

    user.start_on(straight_road());
    user.enter("prompt", "  ");
    user.wait();
    CHECK_THAT(user.failure(), ContainsSubstring("the prompt is empty"));

    const QByteArray usual = qgetenv("NEARMISS_WEIGHTS");
    const auto restore = qScopeGuard([&] { qputenv("NEARMISS_WEIGHTS", usual); });
    qputenv("NEARMISS_WEIGHTS", (user.folder / "no-weights").c_str());
    user.enter("prompt", "crossroads");
    user.wait();
    CHECK_THAT(user.failure(), ContainsSubstring("Generating failed") && ContainsSubstring("no-weights"));
    CHECK(user.scenario() == straight_road());
    edit(user);
    CHECK_THAT(user.failure(), ContainsSubstring("Simulating failed") && ContainsSubstring("no-weights"));
    CHECK(user.scenario().actor("ego").start.speed == Approx(20));
}

TEST_CASE("Editor: closing asks about unsaved work, and stays open unless that is settled") {
    User user;
    user.start_on(straight_road());
    edit(user);
    user.will_answer("“scene”", QMessageBox::Cancel);
    user.press(Qt::Key_Q, Qt::ControlModifier);
    CHECK(user.window.isVisible());

    std::filesystem::remove(user.file());
    std::filesystem::create_directory(user.file());
    user.will_answer("Save the changes", QMessageBox::Save);
    user.will_answer("Another program", QMessageBox::Yes);
    user.press(Qt::Key_Q, Qt::ControlModifier);
    CHECK_THAT(user.failure(), ContainsSubstring("Saving failed"));
    REQUIRE(user.window.isVisible());

    std::filesystem::remove(user.file());
    user.will_answer("Save the changes", QMessageBox::Save);
    user.press(Qt::Key_Q, Qt::ControlModifier);
    CHECK_FALSE(user.window.isVisible());
    CHECK(open_scenario(editor_plugins(), user.file()) == user.scenario());
}

TEST_CASE("Editor: a generated scene is not saved over the file that was open, and undo returns to that") {
    User user;
    user.start_on(straight_road());
    edit(user);
    const Scenario work = user.scenario();
    user.enter("seconds", "1");
    user.enter("prompt", "quiet bend");
    user.wait();
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    user.will_choose(user.folder / "bend");
    user.press(Qt::Key_S, Qt::ControlModifier);
    CHECK(open_scenario(editor_plugins(), user.folder / "bend.nearmiss").account.prompt == "quiet bend");
    CHECK(ego_speed_in(user.file()) == 10);

    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(user.scenario() == work);
    user.press(Qt::Key_S, Qt::ControlModifier);
    CHECK(ego_speed_in(user.file()) == Approx(20));
}

TEST_CASE("Editor: an export asks before it replaces a file, and never replaces the open map") {
    User user;
    user.start_on(straight_road());
    write_file(user.folder / "out.xosc", "mine");
    user.will_answer("out.xosc", QMessageBox::Cancel);
    user.export_to(user.folder / "out.xosc");
    CHECK(read_file(user.folder / "out.xosc") == "mine");
    CHECK_FALSE(std::filesystem::exists(user.folder / "out.xodr"));
    user.will_answer("out.xosc", QMessageBox::Yes);
    user.export_to(user.folder / "out.xosc");
    CHECK_THAT(read_file(user.folder / "out.xosc"), ContainsSubstring("<OpenSCENARIO>"));

    user.export_to(user.folder / "frame.png");
    CHECK_FALSE(QImage(text_of(user.folder / "frame.png")).isNull());

    const auto map = user.folder / "out.xodr";
    user.open(map);
    write_file(map, read_file(map) + "<!-- edited since -->");
    user.export_to(map);
    CHECK_THAT(user.failure(), ContainsSubstring("another name"));
    CHECK_THAT(read_file(map), ContainsSubstring("edited since"));
}

TEST_CASE("Editor: keys walk through a folder in the order of its numbers, past a broken file") {
    User user;
    for (const char* name : {"case1.nearmiss", "case10.nearmiss"})
        save_scenario(editor_plugins(), straight_road(), user.folder / name);
    write_file(user.folder / "case2.nearmiss", "broken");
    user.start(user.folder / "case1.nearmiss");
    user.press(Qt::Key_PageDown, Qt::ControlModifier);
    user.wait();
    CHECK_THAT(user.failure(), ContainsSubstring("case2.nearmiss"));
    user.press(Qt::Key_PageDown, Qt::ControlModifier);
    user.wait();
    CHECK(user.window.windowTitle().startsWith("case10"));
}

TEST_CASE("edit and be killed", "[.]") {
    User user;
    user.start_on(straight_road());
    user.enter("speed", "72");
    user.wait_until([] { return recovery_copies() == 1; });
    std::raise(SIGKILL);
}

TEST_CASE("Editor: work survives a crash, and its copy goes only once it is saved") {
    REQUIRE(run_alone("edit and be killed") == QProcess::CrashExit);
    {
        User undecided;
        undecided.will_answer("ended without saving", QMessageBox::Cancel);
        undecided.start_on(straight_road());
    }
    User user;
    user.will_answer("ended without saving", QMessageBox::Open);
    user.start({});
    CHECK(user.window.isWindowModified());
    CHECK(recovery_copies() == 1);
    {
        // Nor is the copy of an editor that runs offered to another.
        User other;
        other.start_on(straight_road());
    }
    user.will_choose(user.file());
    user.press(Qt::Key_S, Qt::ControlModifier);
    CHECK(ego_speed_in(user.file()) == Approx(20));
    user.wait_until([] { return recovery_copies() == 0; });
}

TEST_CASE("review and then simulate", "[.]") {
    User user;
    user.start({});
    REQUIRE_THAT(user.failure(), Catch::Matchers::IsEmpty());
    user.press(Qt::Key_Space);
    user.wait_until([&] { return user.session().playback().frame() > 5; });
    user.export_to(user.folder / "out.xosc");
    CHECK_FALSE(libtorch_is_loaded());
    user.press(Qt::Key_F5);
    user.wait();
    CHECK(libtorch_is_loaded());
}

TEST_CASE("Editor: starting, reviewing and exporting do not load LibTorch") {
    CHECK(run_alone("review and then simulate") == QProcess::NormalExit);
}
