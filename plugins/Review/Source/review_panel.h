#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <array>

#include "editor/extension/panel.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace nearmiss::editor {

/// The verdict on the rollout, and the notes that are pinned to its frames.
class ReviewPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReviewPanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("Review"), PanelFactory::Place::lower_right, 20}; }

    explicit ReviewPanel(Session& session);

private:
    QLayout* add_verdicts();
    void add_note_actions();
    void come_forward();
    /// Giving the same verdict again takes it back.
    void judge(Verdict verdict);
    void pin_note();
    void show_document();

    Session& session_;
    std::array<QAction*, 2> verdicts_{};
    QLabel* state_;
    QLineEdit* text_;
    QListWidget* notes_;
    std::optional<int> changing_;  ///< The note whose text is in the field.
};

}  // namespace nearmiss::editor
