#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "runtime/plugin/host.h"

class QTreeWidget;

namespace nearmiss::editor {

/// The editor's plugins, as the user has turned them on and off in the browser.
HostOptions chosen_plugins();

/// Lists the plugins by category, with what each needs and why it is off. Choices hold from the next start.
class PluginBrowser : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PluginBrowser)

public:
    PluginBrowser(const PluginHost& host, QWidget& window);

private:
    void fill(const PluginHost& host);
    void show_matches(const QString& words);

    QTreeWidget* tree_;
};

}  // namespace nearmiss::editor
