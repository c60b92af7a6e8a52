#include "plugins/Review/Source/review_panel.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {

ReviewPanel::ReviewPanel(Session& session)
    : session_(session), state_(plain_label()), text_(new QLineEdit), notes_(new QListWidget) {
    state_->setObjectName("verdict");
    state_->setWordWrap(true);
    text_->setObjectName("note");
    text_->setPlaceholderText(tr("Note on this frame and actor  (M)"));
    notes_->setObjectName("notes");
    notes_->setWordWrap(true);
    notes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    notes_->setToolTip(tr("Click a note to go to it. Double-click changes it, and right-click removes it"));
    auto* column = new QVBoxLayout(this);
    column->addLayout(add_verdicts());
    column->addWidget(state_);
    column->addWidget(text_);
    column->addWidget(notes_, 1);
    add_note_actions();

    connect(text_, &QLineEdit::returnPressed, this, &ReviewPanel::pin_note);
    connect(&session.document(), &Document::changed, this, &ReviewPanel::show_document);
    show_document();
}

QLayout* ReviewPanel::add_verdicts() {
    verdicts_ = {add_action(*this, {"approve", tr("Approve"), "met", {Qt::CTRL | Qt::Key_1}},
                            [this] { judge(Verdict::approved); }),
                 add_action(*this, {"reject", tr("Reject"), "fault", {Qt::CTRL | Qt::Key_2}},
                            [this] { judge(Verdict::rejected); })};
    auto* row = new QHBoxLayout;
    for (QAction* action : verdicts_) {
        action->setCheckable(true);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

void ReviewPanel::add_note_actions() {
    add_action(*this, {"add_note", tr("Pin a Note"), "note", {Qt::Key_M}}, [this] {
        session_.playback().pause();
        come_forward();
        text_->setFocus();
    });
    notes_->setContextMenuPolicy(Qt::ActionsContextMenu);
    add_action(*notes_, {"remove_note", tr("Remove Note"), "delete"}, [this] {
        const int row = notes_->currentRow();
        if (row >= 0)
            session_.annotate(tr("Remove Note"), [row](Scenario& scenario) {
                scenario.notes.erase(scenario.notes.begin() + row);
            });
    });
    connect(notes_, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        const Note note = session_.scenario().notes[index.row()];
        session_.reveal(note.actor, note.frame);
    });
    connect(notes_, &QListWidget::doubleClicked, this, [this](const QModelIndex& index) {
        text_->setText(QString::fromStdString(session_.scenario().notes[index.row()].text));
        changing_ = index.row();
        text_->setFocus();
    });
}

void ReviewPanel::come_forward() {
    parentWidget()->show();
    parentWidget()->raise();
}

void ReviewPanel::judge(Verdict verdict) {
    session_.annotate(verdicts_[static_cast<int>(verdict)]->text(), [verdict](Scenario& scenario) {
        std::optional<Verdict>& given = scenario.rollouts.back().verdict;
        given = given == verdict ? std::nullopt : std::optional(verdict);
    });
    come_forward();
}

void ReviewPanel::pin_note() {
    const std::string text = text_->text().trimmed().toStdString();
    text_->clear();
    focus_viewport(*this);
    const auto changed = std::exchange(changing_, std::nullopt);
    if (text.empty()) return;
    session_.annotate(tr("Pin a Note"), [&](Scenario& scenario) {
        if (changed) {
            scenario.notes.at(*changed).text = text;
            return;
        }
        const int frame = session_.playback().frame();
        scenario.notes.insert(std::ranges::upper_bound(scenario.notes, frame, {}, &Note::frame),
                              {frame, session_.selected_id(), text});
    });
}

void ReviewPanel::show_document() {
    const Snapshot& snapshot = session_.snapshot();
    const std::optional<Verdict> verdict = snapshot.rollout.verdict;
    for (int i = 0; i < std::ssize(verdicts_); ++i) {
        verdicts_[i]->setEnabled(!snapshot.outdated && !snapshot.scenario.rollouts.empty());
        verdicts_[i]->setChecked(verdict == static_cast<Verdict>(i));
    }
    state_->setText(!verdict                       ? tr("This rollout has no verdict.")
                    : verdict == Verdict::approved ? tr("Approved, until the next edit.")
                                                   : tr("Rejected, until the next edit."));
    changing_.reset();
    notes_->clear();
    for (const Note& note : snapshot.scenario.notes)
        new QListWidgetItem(themed_icon("note"), text_of(note), notes_);
}

}  // namespace nearmiss::editor
