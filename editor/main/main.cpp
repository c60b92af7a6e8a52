#include <QApplication>
#include <QCommandLineParser>
#include <cstdio>

#include "editor/widgets/wording.h"
#include "editor/window/application.h"
#include "editor/window/main_window.h"
#include "editor/window/plugin_browser.h"

namespace nearmiss::editor {
namespace {

struct Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    std::optional<std::filesystem::path> file;
    Device device = Device::automatic;
};

/// Needs no display, so that --help and --version work anywhere.
Arguments read_arguments(int count, char** words) {
    const QCoreApplication application(count, words);
    QCoreApplication::setApplicationVersion(NEARMISS_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription(Arguments::tr("An editor for driving edge cases."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"device", Arguments::tr("Where the models run: auto, cpu or cuda."), "device", "auto"});
    parser.addPositionalArgument("file", Arguments::tr("A scenario or a map to open, or a folder to review."),
                                 "[file]");
    parser.process(application);

    const std::map<QString, Device> devices{
        {"auto", Device::automatic}, {"cpu", Device::cpu}, {"cuda", Device::cuda}};
    const auto device = devices.find(parser.value("device"));
    if (device == devices.end())
        throw Error("--device is auto, cpu or cuda, not \"{}\"", parser.value("device").toStdString());
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1) throw Error("one window opens one file, and {} were given", files.size());
    return {files.empty() ? std::nullopt : std::optional(path_of(files.front())), device->second};
}

void require_display() {
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) return;
    }
    throw Error("there is no display (DISPLAY is not set); the program nearmiss works without one");
}

int run(int count, char** words) {
    const Arguments arguments = read_arguments(count, words);
    require_display();
    const QApplication application(count, words);
    set_up_application();
    PluginHost host(chosen_plugins());
    MainWindow window(host, arguments.device);
    window.show();
    window.start(arguments.file);
    return QApplication::exec();
}

}  // namespace
}  // namespace nearmiss::editor

int main(int count, char** words) {
    try {
        return nearmiss::editor::run(count, words);
    } catch (const std::exception& error) {
        fmt::print(stderr, "nearmiss-editor: {}\n", error.what());
        return 1;
    }
}
