#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/extension/panel.h"
#include "editor/session/session.h"

class QComboBox;
class QLineEdit;

namespace nearmiss::editor {

/// Who drives the ego, and the ways to put it to the test.
class SearchPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SearchPanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("Test"), PanelFactory::Place::upper_right, 8}; }

    explicit SearchPanel(Session& session);

private:
    void show_driver();
    void choose_driver();
    /// Replaces the scenario by its shrunk one, as one undo step.
    void shrink();
    bool is_ready();

    Session& session_;
    QComboBox* drivers_;
    QLineEdit* command_;
    QComboBox* goals_;
};

}  // namespace nearmiss::editor
