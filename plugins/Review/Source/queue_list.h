#pragma once

#include <QCoreApplication>
#include <QTreeWidget>

#include "runtime/evidence/review_queue.h"

namespace nearmiss::editor {

/// A row for each entry of a queue: its result and name, how near it came to a crash, and its verdict.
class QueueList : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(QueueList)

public:
    QueueList();

    /// None of these signals anything.
    void show_entries(std::span<QueueEntry* const> entries);
    void show_entry(int row, const QueueEntry& entry);
    /// No row selects none.
    void select_row(std::optional<int> row);
};

}  // namespace nearmiss::editor
