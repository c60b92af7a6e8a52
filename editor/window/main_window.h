#pragma once

#include <QCoreApplication>
#include <QMainWindow>
#include <filesystem>
#include <optional>

#include "editor/session/autosave.h"
#include "editor/session/session.h"
#include "editor/window/file_commands.h"

class QLabel;

namespace nearmiss::editor {

class PromptBar;
class Stage;

/// The editor's window. `host` has to run editor modules, and to outlive it.
class MainWindow : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    MainWindow(PluginHost& host, Device device);
    ~MainWindow() override;

    Session& session() { return session_; }

    /// Offers what a crash left. Unless that is taken, it opens `file`, or the example without one.
    void start(const std::optional<std::filesystem::path>& file);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void add_file_actions(QMenu& menu, QToolBar& bar);
    void add_edit_actions(QMenu& menu, QToolBar& bar);
    void add_scenario_actions(QMenu& menu);
    QLabel* add_status_line();

    void restore_layout(QMenu& view_menu);
    void show_title();
    void report_failed_plugins();
    bool recover();

    Session session_;
    FileCommands files_;
    Autosave autosave_;
    PromptBar* prompt_bar_;
    Stage* stage_ = nullptr;
};

}  // namespace nearmiss::editor
