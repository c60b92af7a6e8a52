#include "plugins/Review/Source/review_panel.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTimer>
#include <QToolButton>

#include <pwd.h>
#include <unistd.h>

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"
#include "plugins/Review/Source/review_words.h"
#include "runtime/evidence/sign_off.h"

namespace nearmiss::editor {
namespace {

constexpr auto reviewer_key = "review/reviewer";
constexpr std::chrono::seconds watch_interval{1};

/// The full name of the user's account, or else its login.
QString account_name() {
    const passwd* account = getpwuid(getuid());
    if (!account) return qEnvironmentVariable("USER", QString::number(getuid()));
    const QString full = QString::fromLocal8Bit(account->pw_gecos).section(',', 0, 0).simplified();
    return full.isEmpty() ? QString::fromLocal8Bit(account->pw_name) : full;
}

}  // namespace

ReviewPanel::ReviewPanel(Session& session)
    : session_(session),
      state_(plain_label()),
      reviewer_(new QLineEdit(QSettings().value(reviewer_key).toString())),
      text_(new QLineEdit),
      notes_(new QListWidget) {
    setObjectName("review");
    reviewer_->setObjectName("reviewer");
    reviewer_->setAccessibleName(tr("Reviewer"));
    reviewer_->setToolTip(tr("The name that your verdicts and notes carry"));
    reviewer_->setPlaceholderText(account_name());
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

    connect(text_, &QLineEdit::returnPressed, this, [this] {
        if (is_opening()) return;
        focus_viewport(*this);
        pin_note();
    });
    connect(reviewer_, &QLineEdit::textEdited, this,
            [](const QString& name) { QSettings().setValue(reviewer_key, name); });
    connect(reviewer_, &QLineEdit::returnPressed, this, [this] { focus_viewport(*this); });
    connect(&session.worker(), &Worker::busy_changed, this, &ReviewPanel::show_verdict);
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, &ReviewPanel::watch_files);
    watch->start(watch_interval);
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
    row->addWidget(reviewer_, 1);
    add_action(*this, {"name_reviewer", tr("Name the Reviewer"), {}, {Qt::CTRL | Qt::Key_3}}, [this] {
        bring_forward(*this);
        reviewer_->setFocus();
        reviewer_->selectAll();
    });
    return row;
}

void ReviewPanel::add_note_actions() {
    add_action(*this, {"add_note", tr("Pin a Note"), "note", {Qt::Key_M}}, [this] {
        session_.playback().pause();
        bring_forward(*this);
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

bool ReviewPanel::is_opening() const {
    return session_.worker().title() == Session::tr("Opening");
}

std::string ReviewPanel::reviewer() const {
    const QString typed = reviewer_->text().simplified();
    return (typed.isEmpty() ? reviewer_->placeholderText() : typed).toStdString();
}

void ReviewPanel::judge(Verdict verdict) {
    session_.annotate(verdicts_[static_cast<int>(verdict)]->text(), [&](Scenario& scenario) {
        const Review given = review_of(scenario);
        if (given.verdict == verdict && given.sign_off && given.sign_off->reviewer == reviewer()) {
            set_review(scenario, {given.notes});
        } else {
            sign(scenario, verdict, reviewer());
        }
    });
    show_verdict();
    bring_forward(*this);
}

void ReviewPanel::pin_note() {
    const std::string text = text_->text().trimmed().toStdString();
    const auto changed = std::exchange(changing_, std::nullopt);
    text_->clear();
    if (text.empty()) return;
    session_.annotate(tr("Pin a Note"), [&](Scenario& scenario) {
        std::vector<Note>& notes = scenario.notes;
        if (!changed) {
            const int frame = session_.playback().frame();
            notes.insert(std::ranges::upper_bound(notes, frame, {}, &Note::frame),
                         {frame, session_.selected_id(), text, reviewer(), time_now()});
        } else if (Note& note = notes.at(*changed); note.text != text) {
            note = {note.frame, note.actor, text, reviewer(), time_now()};
        }
    });
}

void ReviewPanel::watch_files() {
    const SnapshotPtr shown = session_.document().snapshot();
    const Rollout& rollout = shown->rollout;
    if (watcher_.busy() || !rollout.verdict || !rollout.sign_off ||
        (rollout.planner.files.empty() && rollout.sources.empty()))
        return;
    watcher_.start(Worker::Thread::files, tr("Review"), [this, shown](const Progress&) {
        return [this, shown, lapse = change_in_files_of(shown->rollout)] {
            Document& document = session_.document();
            if (lapse.empty() || document.snapshot() != shown || session_.worker().busy()) return;
            Scenario scenario = shown->scenario;
            scenario.rollouts.back().verdict.reset();
            scenario.rollouts.back().sign_off->lapse = lapse;
            const bool was_saved = !document.modified();
            document.amend(snapshot_with_same_motion(std::move(scenario), *shown));
            if (was_saved && document.modified()) document.mark_kept(document.origin().written);
        };
    });
}

void ReviewPanel::show_verdict() {
    const Snapshot& snapshot = session_.snapshot();
    const std::optional<Verdict> verdict = snapshot.rollout.verdict;
    for (int i = 0; i < std::ssize(verdicts_); ++i) {
        verdicts_[i]->setEnabled(!snapshot.outdated && !snapshot.scenario.rollouts.empty() && !is_opening());
        verdicts_[i]->setChecked(verdict == static_cast<Verdict>(i));
    }
    const std::optional<SignOff>& sign_off = snapshot.rollout.sign_off;
    QStringList lines{!verdict                       ? tr("This rollout has no verdict.")
                      : verdict == Verdict::approved ? tr("Approved, until the next edit.")
                                                     : tr("Rejected, until the next edit.")};
    if (sign_off) lines << text_of(*sign_off);
    state_->setText(lines.join('\n'));
}

void ReviewPanel::show_document() {
    show_verdict();
    changing_.reset();
    notes_->clear();
    for (const Note& note : session_.scenario().notes) {
        const QString author = note.reviewer.empty() ? "" : '\n' + signature_of(note.reviewer, note.time);
        new QListWidgetItem(themed_icon("note"), text_of(note) + author, notes_);
    }
    watch_files();
}

}  // namespace nearmiss::editor
