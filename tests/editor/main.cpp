#include <QApplication>
#include <QProcess>
#include <csignal>

#include <catch2/catch_session.hpp>
#include <fmt/format.h>
#include <sys/prctl.h>

#include "editor/window/application.h"
#include "runtime/core/files.h"

namespace {

/// Set once the tests have a display and settings of their own, which the processes that they start share.
constexpr auto prepared = "NEARMISS_TEST_DESKTOP";

/// An X server of the tests' own or, where Xvfb is not installed, Qt's display in memory.
void start_display(QProcess& server) {
    server.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp"});
    while (!server.canReadLine() && server.waitForReadyRead()) continue;
    const QByteArray number = server.readLine().trimmed();
    if (number.isEmpty())
        fmt::print("Xvfb did not start, so the editor is tested on Qt's offscreen display.\n");
    qputenv("QT_QPA_PLATFORM", number.isEmpty() ? "offscreen" : "xcb");
    qputenv("DISPLAY", number.isEmpty() ? QByteArray() : ":" + number);
}

int run_tests(int count, char** words) {
    int no_arguments = 1;
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(no_arguments, words);
    nearmiss::editor::set_up_application();
    return Catch::Session().run(count, words);
}

}  // namespace

int main(int count, char** words) {
    if (qEnvironmentVariableIsSet(prepared)) return run_tests(count, words);
    const nearmiss::TemporaryFolder home;
    qputenv(prepared, "1");
    qputenv("XDG_CONFIG_HOME", (home / "config").c_str());
    qputenv("XDG_DATA_HOME", (home / "data").c_str());
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("LANGUAGE", "");
    QProcess server;
    start_display(server);
    const int status = run_tests(count, words);
    server.terminate();
    server.waitForFinished();
    return status;
}
