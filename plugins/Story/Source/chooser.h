#pragma once

#include <QCoreApplication>
#include <QFrame>

#include "editor/session/session.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace nearmiss::editor {

struct Option {
    QString text;
    std::function<void()> use;
    QIcon icon;
};

struct Question {
    QString title;
    std::vector<Option> options;  ///< Typing narrows them down.
    std::size_t preferred = 0;    ///< The one that Enter takes.
    /// If it is set, Enter takes what was typed. To have that corrected, it returns false or throws an
    /// `Error`.
    std::function<bool(const QString&)> use_text;
    QString text;
    /// Whether typed text is also used when the user clicks elsewhere, as in any other field.
    bool keeps_typing = false;
    std::optional<Pick> pick;  ///< A click in the viewport answers too.
};

/// Asks one question, in a box that floats over the panel. It is no pop-up window, which would take the mouse
/// from the viewport. An answer may ask the next question.
class Chooser : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(Chooser)

public:
    Chooser(Session& session, QWidget& panel);

    /// The questions from now on are about `area` of `view`, which has the keys back after them.
    void point_at(QWidget& view, const QRect& area);
    void ask(Question question);
    void cancel();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill_list();
    void place();
    void accept();
    void use_option(int row);
    void use_text(bool asks_again);
    bool answer(const std::function<bool()>& use);
    void follow_focus(QWidget* now);

    Session& session_;
    QLabel* title_;
    QLineEdit* typed_;
    QListWidget* list_;
    QWidget* view_ = nullptr;
    QRect area_;  ///< In the panel.
    std::optional<Question> question_;
};

}  // namespace nearmiss::editor
