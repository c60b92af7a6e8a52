#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/session/session.h"

class QComboBox;
class QLineEdit;

namespace nearmiss::editor {

/// Who drives the ego, and the ways to put it to the test.
class SearchPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SearchPanel)

public:
    explicit SearchPanel(Session& session);

private:
    void show_driver();
    void choose_driver();
    bool is_ready();

    Session& session_;
    QComboBox* drivers_;
    QLineEdit* command_;
    QComboBox* goals_;
};

}  // namespace nearmiss::editor
