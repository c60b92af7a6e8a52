#include "plugins/Review/Source/queue_list.h"

#include <QHeaderView>

#include "editor/widgets/language.h"
#include "editor/widgets/result_words.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"
#include "plugins/Review/Source/review_words.h"

namespace nearmiss::editor {
namespace {

enum Column { name_column, measure_column, verdict_column, column_count };

/// The measurement by which the entry has its place in the queue.
QString measure_of(const QueueEntry& entry) {
    if (entry.impact_speed) return speed_text(*entry.impact_speed);
    if (entry.ttc && (!entry.pet || *entry.ttc <= *entry.pet))
        return text_of(Metric::ttc) + ' ' + value_text(Metric::ttc, *entry.ttc);
    if (entry.pet) return text_of(Metric::pet) + ' ' + value_text(Metric::pet, *entry.pet);
    return entry.clearance ? value_text(Metric::clearance, *entry.clearance) : QString();
}

QString tip_of(const QueueEntry& entry) {
    QStringList lines{QString::fromStdString(entry.name), text_of(entry.status)};
    if (entry.change != CaseChange::none) lines << translated(name_of(entry.change));
    if (!entry.reason.empty()) lines << translated(entry.reason);
    if (entry.review.sign_off) lines << text_of(*entry.review.sign_off);
    for (const Note& note : entry.review.notes) lines << text_of(note);
    return tooltip_text(lines.join('\n'));
}

void fill(QTreeWidgetItem& item, const QueueEntry& entry) {
    const ReviewState state = state_of(entry.review);
    item.setIcon(name_column, themed_icon(icon_of(entry.status)));
    item.setText(name_column, QString::fromStdString(entry.name));
    item.setText(measure_column, measure_of(entry));
    item.setTextAlignment(measure_column, Qt::AlignRight | Qt::AlignVCenter);
    item.setText(verdict_column, text_of(state));
    item.setIcon(verdict_column, entry.review.notes.empty() ? QIcon() : themed_icon("note"));
    item.setForeground(verdict_column, legible(state == ReviewState::approved   ? palette::of(Light::green)
                                               : state == ReviewState::rejected ? palette::fault
                                                                                : palette::selection));
    const QString tip = tip_of(entry);
    for (int column = 0; column < column_count; ++column) item.setToolTip(column, tip);
}

}  // namespace

QueueList::QueueList() {
    setObjectName("queue");
    setAccessibleName(tr("Review queue"));
    setColumnCount(column_count);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    // The names of a campaign's cases differ at their ends.
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(name_column, QHeaderView::Stretch);
    header()->setResizeContentsPrecision(0);
}

void QueueList::show_entries(std::span<QueueEntry* const> entries) {
    const QSignalBlocker blocker(this);
    QList<QTreeWidgetItem*> items;
    for (const QueueEntry* entry : entries) fill(*items.emplace_back(new QTreeWidgetItem), *entry);
    clear();
    addTopLevelItems(items);
}

void QueueList::show_entry(int row, const QueueEntry& entry) {
    fill(*topLevelItem(row), entry);
}

void QueueList::select_row(std::optional<int> row) {
    const QSignalBlocker blocker(this);
    setCurrentItem(row ? topLevelItem(*row) : nullptr);
}

}  // namespace nearmiss::editor
