#pragma once

#include <QCoreApplication>
#include <QSplitter>
#include <functional>
#include <map>

#include "editor/extension/view.h"

class QMenu;
class QToolBar;

namespace nearmiss::editor {

/// The bird's-eye view, one of the plugins' views, or both side by side.
class Views : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(Views)

public:
    /// `on_change` gets the view that should have the keyboard.
    Views(Session& session, QWidget* birds_eye, std::function<void(QWidget&)> on_change);

    void add_choices(QMenu& menu, QToolBar& bar);
    /// Beside whatever is shown alone.
    void show_birds_eye();

private:
    void show(bool with_birds_eye, const ViewFactory* other);

    Session& session_;
    QWidget* birds_eye_;
    std::function<void(QWidget&)> on_change_;
    std::map<const ViewFactory*, QWidget*> made_;
    const ViewFactory* last_other_ = nullptr;
    const ViewFactory* suited_ = nullptr;  ///< The one that last came up by itself, until it no longer suits.
    QAction* both_ = nullptr;
};

}  // namespace nearmiss::editor
