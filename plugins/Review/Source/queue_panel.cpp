#include "plugins/Review/Source/queue_panel.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

#include "editor/widgets/controls.h"
#include "editor/widgets/driver_choice.h"
#include "editor/widgets/language.h"
#include "editor/widgets/result_words.h"
#include "editor/widgets/wording.h"
#include "editor/widgets/work_indicator.h"
#include "editor/window/question.h"
#include "plugins/Review/Source/queue_filter.h"
#include "plugins/Review/Source/queue_list.h"
#include "plugins/Review/Source/review_panel.h"
#include "runtime/app/files.h"
#include "runtime/app/summary.h"
#include "runtime/evidence/review_summary.h"
#include "runtime/extension/campaign.h"

namespace nearmiss::editor {
namespace {

namespace fs = std::filesystem;

constexpr auto folder_key = "review/folder";
constexpr auto summary_name = "review.html";

/// Where the ego first breaks a criterion, or else where it is nearest to a crash.
int critical_frame(const Snapshot& snapshot) {
    std::optional<int> first;
    for (const CriterionResult& criterion : snapshot.result.criteria) {
        if (criterion.status == TestStatus::fail && criterion.frame && (!first || criterion.frame < first))
            first = criterion.frame;
    }
    if (first) return *first;
    const Criticality ego(snapshot.scenario, snapshot.rollout, ego_id);
    const auto metric = ego.most_critical();
    return metric ? ego.worst(*metric)->frame : 0;
}

QString reason_of(const QueueEntry& entry) {
    constexpr qsizetype most_letters = 400;
    QString reason = translated(entry.reason);
    if (reason.size() > most_letters) reason = reason.left(most_letters) + "…";
    if (entry.access == QueueEntry::Access::unreadable)
        return QueuePanel::tr("%1 cannot be shown: %2").arg(QString::fromStdString(entry.name), reason);
    return reason.isEmpty() ? text_of(entry.status)
                            : QueuePanel::tr("%1: %2").arg(text_of(entry.status), reason);
}

}  // namespace

QueuePanel::QueuePanel(Session& session)
    : session_(session),
      position_(plain_label()),
      about_(plain_label()),
      reason_(plain_label()),
      filter_(new QueueFilter([this] {
          apply_filter();
          if (!rows_.empty() && !row_of(current_) && !session_.document().modified()) step(1);
      })),
      list_(new QueueList),
      keeper_(session, [this] { return entry_of(session_.document().origin().file) != nullptr; }) {
    position_->setObjectName("queue_position");
    position_->setStyleSheet("font-weight: bold");
    about_->setObjectName("queue_about");
    about_->setWordWrap(true);
    reason_->setObjectName("queue_reason");
    reason_->setWordWrap(true);
    for (QLabel* label : {position_, about_, reason_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* reading = new WorkIndicator(reader_);
    reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->addLayout(add_actions());
    column->addWidget(about_);
    column->addWidget(filter_);
    column->addWidget(list_, 1);
    column->addWidget(reason_);
    column->addWidget(reading);

    // Queued, because opening may ask a question.
    connect(
        list_, &QTreeWidget::itemSelectionChanged, this,
        [this] {
            const QList<QTreeWidgetItem*> chosen = list_->selectedItems();
            if (chosen.empty()) return;
            const fs::path file = rows_[list_->indexOfTopLevelItem(chosen.front())]->file;
            if (file != current_) go_to(file);
        },
        Qt::QueuedConnection);
    connect(&reader_, &Worker::failed, &session, [this](const QString&, const QString& cause) {
        Q_EMIT session_.failed(tr("Reading the folder failed"), cause);
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && !reader_.busy()) refresh();
    });
    follow_session();
    show_position();
}

QueuePanel::~QueuePanel() {
    session_.set_queue_step({});
}

QLayout* QueuePanel::add_actions() {
    QAction* open = add_action(
        *this, {"review_folder", tr("Review a Folder…"), "open", {Qt::CTRL | Qt::SHIFT | Qt::Key_O}}, [this] {
            const QString folder = QFileDialog::getExistingDirectory(
                window(), tr("Review a Folder"), QSettings().value(folder_key).toString());
            if (!folder.isEmpty()) open_folder(path_of(folder), {});
        });
    queue_actions_ = {
        add_action(*this, {"refresh_queue", tr("Read the Queue Again"), "loop", {Qt::SHIFT | Qt::Key_F5}},
                   [this] { refresh(); }),
        add_action(*this,
                   {"write_summary",
                    tr("Write the Hand-over Summary…"),
                    "export",
                    {Qt::CTRL | Qt::SHIFT | Qt::Key_H}},
                   [this] { write_summary(); }),
        add_action(*this, {"close_queue", tr("Close the Queue"), "close"}, [this] { close_queue(); })};
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(position_, 1);
    for (QAction* action : QList{open} + queue_actions_) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    queue_actions_ << add_action(
        *this, {"filter_queue", tr("Filter the Queue"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_F}}, [this] {
            bring_forward(*this);
            filter_->setFocus();
        });
    return row;
}

void QueuePanel::follow_session() {
    connect(&session_, &Session::queue_wanted, this, &QueuePanel::open_folder);
    connect(&session_.document(), &Document::saved, this, &QueuePanel::take_saved_review);
    connect(&session_.document(), &Document::replaced, this, [this] {
        take_saved_review();
        if (std::exchange(is_opening_, false) && session_.document().origin().file == current_)
            session_.reveal(std::string(ego_id), critical_frame(session_.snapshot()));
    });
    connect(&session_, &Session::failed, this, [this] {
        if (!session_.worker().busy() && std::exchange(is_opening_, false)) show_empty_stage();
    });
    // Queued, so that a task's result is in the document first.
    connect(&session_.worker(), &Worker::busy_changed, this, &QueuePanel::follow_document,
            Qt::QueuedConnection);
    connect(&session_.document(), &Document::changed, this, &QueuePanel::follow_document,
            Qt::QueuedConnection);
    connect(&session_, &Session::units_changed, this, &QueuePanel::show_rows);
    connect(&session_, &Session::theme_changed, this, &QueuePanel::show_rows);
}

void QueuePanel::open_folder(const fs::path& folder, const fs::path& first) {
    bring_forward(*this);
    is_refreshing_ = false;
    read(folder, [this, first] {
        QSettings().setValue(folder_key, text_of(queue_->folder));
        session_.set_queue_step([this](int rows) { step(rows); });
        filter_->reset_for(*queue_);
        current_.clear();
        apply_filter();
        std::error_code missing;
        if (const QueueEntry* wanted = entry_of(fs::weakly_canonical(first, missing))) {
            if (!row_of(wanted->file)) {
                filter_->reset_for({});
                apply_filter();
            }
            return go_to(wanted->file);
        }
        // A review that was interrupted goes on where it stopped.
        const auto open =
            std::ranges::find_if(rows_, [](const QueueEntry* entry) { return !entry->review.verdict; });
        if (!rows_.empty()) go_to((open == rows_.end() ? rows_.front() : *open)->file);
    });
}

void QueuePanel::refresh() {
    if (!queue_) return;
    is_refreshing_ = true;
    std::set<fs::path> shown;
    for (const QueueEntry* entry : rows_) shown.insert(entry->file);
    read(queue_->folder, [this, shown] {
        // A row does not leave the list because it has just been given a verdict.
        for (QueueEntry& entry : queue_->entries) {
            if (shown.contains(entry.file) || filter_->accepts(entry)) rows_.push_back(&entry);
        }
        show_rows();
    });
}

void QueuePanel::read(const fs::path& folder, const std::function<void()>& then) {
    const auto work = [this, &host = session_.host(), folder, then,
                       earlier = queue_](const Progress& progress) {
        auto read =
            std::make_shared<ReviewQueue>(read_queue(host, folder, progress, earlier ? &*earlier : nullptr));
        return [this, read, then] {
            rows_.clear();
            queue_ = std::move(*read);
            then();
        };
    };
    reader_.start(Worker::Thread::files, tr("Reading"), work);
}

void QueuePanel::close_queue() {
    reader_.cancel();
    session_.set_queue_step({});
    queue_.reset();
    current_.clear();
    apply_filter();
}

void QueuePanel::write_summary() {
    QFileDialog dialog(window(), tr("Hand-over Summary"), text_of(queue_->folder), tr("Web page (*.html)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix("html");
    dialog.selectFile(summary_name);
    if (dialog.exec() != QDialog::Accepted) return;
    const fs::path file = path_of(dialog.selectedFiles().front());
    if (QFile::exists(text_of(file)) &&
        ask(*window(), tr("“%1” exists. Replace it?").arg(text_of(file.filename())), QMessageBox::Yes,
            QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    const auto work = [this, &host = session_.host(), file, earlier = *queue_](const Progress& progress) {
        nearmiss::write_summary(host, summary_of(read_queue(host, earlier.folder, progress, &earlier)), file);
        return [this, file] { Q_EMIT session_.announced(tr("Saved %1").arg(text_of(file))); };
    };
    session_.worker().start(Worker::Thread::files, Session::tr("Exporting"), work);
}

QueueEntry* QueuePanel::entry_of(const fs::path& file) {
    if (!queue_) return nullptr;
    const auto found = std::ranges::find(queue_->entries, file, &QueueEntry::file);
    return found == queue_->entries.end() ? nullptr : &*found;
}

std::optional<int> QueuePanel::row_of(const fs::path& file) const {
    const auto found = std::ranges::find(rows_, file, &QueueEntry::file);
    return found == rows_.end() ? std::nullopt : std::optional(static_cast<int>(found - rows_.begin()));
}

void QueuePanel::step(int rows) {
    const std::optional<int> from = row_of(current_);
    const int row = from ? *from + rows : 0;
    if (row < 0 || row >= std::ssize(rows_))
        return Q_EMIT session_.announced(tr("There is no further scenario in the queue."));
    go_to(fs::path(rows_[row]->file));
}

void QueuePanel::go_to(const fs::path& file) {
    const QWidget& main_window = *parentWidget()->parentWidget();
    if (auto* review = dynamic_cast<ReviewPanel*>(main_window.findChild<QWidget*>("review"));
        review && !is_opening_)
        review->pin_note();
    const QueueEntry entry = *entry_of(file);
    current_ = entry.file;
    is_opening_ = entry.access != QueueEntry::Access::unreadable;
    show_position();
    if (entry.access == QueueEntry::Access::saved) {
        Q_EMIT session_.open_wanted(entry.file);
    } else if (entry.access == QueueEntry::Access::simulated_again) {
        simulate_and_open(entry);
    } else {
        session_.worker().cancel();
        // File ▸ New empties the stage, and asks about unsaved work first.
        main_window.findChild<QAction*>("new")->trigger();
        current_ = entry.file;
    }
    // The user may have chosen to stay with unsaved work.
    follow_document();
}

/// The command is the one that the user last typed. That of the results is only compared with it.
void QueuePanel::simulate_and_open(const QueueEntry& entry) {
    const std::string typed = last_planner_command().toStdString();
    const bool is_same = queue_->campaign->planner.value("command", Json()) == typed;
    const auto work = [this, &host = session_.host(), folder = queue_->folder, entry,
                       command = is_same ? typed : ""](const Progress& progress) {
        const Scenario scenario =
            host.get<CampaignRunner>(campaign_runner).open_case(folder, entry.case_id, command, progress);
        save_scenario(host, scenario, entry.file);
        return [this, file = entry.file] {
            if (QueueEntry* saved = entry_of(file)) saved->access = QueueEntry::Access::saved;
            Q_EMIT session_.open_wanted(file);
        };
    };
    session_.worker().start(Worker::Thread::models, Session::tr("Opening"), work);
}

/// The last scenario must not stay in view under the name of one that cannot be shown.
void QueuePanel::show_empty_stage() {
    if (session_.document().modified()) return;
    session_.document().reset(snapshot_of({}), {});
}

void QueuePanel::follow_document() {
    if (!queue_ || session_.worker().title() == Session::tr("Opening")) return;
    is_opening_ = false;
    const fs::path& file = session_.document().origin().file;
    if (!file.empty() || session_.document().modified()) current_ = file;
    show_position();
}

void QueuePanel::take_saved_review() {
    QueueEntry* entry = entry_of(session_.document().origin().file);
    if (!entry) return;
    if (entry->case_id.empty() && !session_.snapshot().outdated) update_entry(*entry, session_.scenario());
    entry->review = review_of(session_.scenario());
    entry->inputs.clear();
    if (const auto row = row_of(entry->file)) list_->show_entry(*row, *entry);
    if (is_refreshing_ && reader_.busy()) refresh();
    show_position();
}

void QueuePanel::apply_filter() {
    rows_.clear();
    if (queue_) {
        for (QueueEntry& entry : queue_->entries) {
            if (filter_->accepts(entry)) rows_.push_back(&entry);
        }
    }
    show_rows();
}

void QueuePanel::show_rows() {
    list_->show_entries(rows_);
    show_position();
}

void QueuePanel::show_position() {
    for (QAction* action : queue_actions_) action->setEnabled(queue_.has_value());
    filter_->setEnabled(queue_.has_value());
    const std::optional<int> row = row_of(current_);
    list_->select_row(row);
    reason_->setText(row ? reason_of(*rows_[*row]) : QString());
    if (!queue_) {
        position_->clear();
        about_->setText(tr("Open a folder of scenarios or a campaign's results, to review them one by one."));
        return;
    }
    position_->setText(row ? tr("%1 of %2").arg(*row + 1).arg(rows_.size())
                           : tr("%1 listed").arg(rows_.size()));
    const auto count = [this](Verdict verdict) {
        return std::ranges::count_if(
            rows_, [=](const QueueEntry* entry) { return entry->review.verdict == verdict; });
    };
    const auto approved = count(Verdict::approved), rejected = count(Verdict::rejected);
    QStringList lines{tr("%1: %2 approved, %3 rejected, %4 to review")
                          .arg(text_of(queue_->folder.filename()), QString::number(approved),
                               QString::number(rejected),
                               QString::number(std::ssize(rows_) - approved - rejected))};
    if (!queue_->planner_change.empty())
        lines << tr("Run the campaign again: %1.").arg(translated(queue_->planner_change));
    about_->setText(lines.join('\n'));
}

}  // namespace nearmiss::editor
