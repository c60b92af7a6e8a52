#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>

#include "runtime/evidence/review_queue.h"

class QComboBox;
class QLineEdit;

namespace nearmiss::editor {

/// Chooses a queue's entries by their words, their result and their verdict.
class QueueFilter : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(QueueFilter)

public:
    explicit QueueFilter(const std::function<void()>& changed);

    /// Lets all entries through or, of a campaign with failures or errors, those.
    void reset_for(const ReviewQueue& queue);
    bool accepts(const QueueEntry& entry) const;

private:
    QLineEdit* words_;
    QComboBox* result_;
    QComboBox* verdict_;
};

}  // namespace nearmiss::editor
