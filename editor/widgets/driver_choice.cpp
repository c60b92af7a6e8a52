#include "editor/widgets/driver_choice.h"

#include <QCoreApplication>
#include <QSettings>

#include "editor/widgets/language.h"
#include "runtime/extension/planner.h"
#include "runtime/scenario/planner_key.h"

namespace nearmiss::editor {
namespace {

struct DriverChoice {
    Q_DECLARE_TR_FUNCTIONS(DriverChoice)
};

constexpr auto command_key = "search/planner_command";

}  // namespace

QComboBox* driver_box(PluginHost& host) {
    auto* box = new QComboBox;
    box->addItem(DriverChoice::tr("the story, or else the traffic model"), QString());
    for (const std::string& name : host.names<Planner>())
        box->addItem(translated(host.get<Planner>(name).title()), QString::fromStdString(name));
    box->addItem(translated("traffic model"), QString::fromUtf8(traffic_planner));
    return box;
}

QString last_planner_command() {
    return QSettings().value(command_key).toString();
}

void remember_planner_command(const QString& command) {
    QSettings().setValue(command_key, command);
}

}  // namespace nearmiss::editor
