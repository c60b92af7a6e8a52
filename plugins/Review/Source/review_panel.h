#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <array>

#include "editor/extension/panel.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace nearmiss::editor {

/// The signed verdict on the rollout, and the notes that are pinned to its frames.
class ReviewPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReviewPanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("Review"), PanelFactory::Place::lower_right, 20}; }

    explicit ReviewPanel(Session& session);

    /// Pins the note that is being typed, if any.
    void pin_note();

private:
    QLayout* add_verdicts();
    void add_note_actions();
    /// The scenario that is shown is about to be replaced, so a key that was pressed is not meant for it.
    bool is_opening() const;
    std::string reviewer() const;
    /// Giving one's own verdict again takes it back.
    void judge(Verdict verdict);
    /// Lets the sign-off lapse once the planner's files, or a case's sources, change on the disk.
    void watch_files();
    void show_verdict();
    void show_document();

    Session& session_;
    std::array<QAction*, 2> verdicts_{};
    QLabel* state_;
    QLineEdit* reviewer_;
    QLineEdit* text_;
    QListWidget* notes_;
    std::optional<int> changing_;  ///< The note whose text is in the field.
    Worker watcher_;
};

}  // namespace nearmiss::editor
