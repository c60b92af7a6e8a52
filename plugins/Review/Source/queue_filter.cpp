#include "plugins/Review/Source/queue_filter.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include "editor/widgets/controls.h"

namespace nearmiss::editor {
namespace {

// These are in the order of the boxes' lines.
enum class ResultChoice { any, not_passed, failed, in_doubt, passed, changed };
enum class VerdictChoice { any, to_review, approved, rejected, lapsed };

bool has_result(const QueueEntry& entry, ResultChoice choice) {
    switch (choice) {
        case ResultChoice::not_passed:
            return entry.status != TestStatus::pass;
        case ResultChoice::failed:
            return entry.status == TestStatus::fail;
        case ResultChoice::in_doubt:
            return entry.is_in_doubt;
        case ResultChoice::passed:
            return entry.status == TestStatus::pass;
        case ResultChoice::changed:
            return entry.change != CaseChange::none;
        case ResultChoice::any:
            break;
    }
    return true;
}

bool has_verdict(const QueueEntry& entry, VerdictChoice choice) {
    switch (choice) {
        case VerdictChoice::to_review:
            return !entry.review.verdict;
        case VerdictChoice::approved:
            return entry.review.verdict == Verdict::approved;
        case VerdictChoice::rejected:
            return entry.review.verdict == Verdict::rejected;
        case VerdictChoice::lapsed:
            return state_of(entry.review) == ReviewState::lapsed;
        case VerdictChoice::any:
            break;
    }
    return true;
}

bool mentions(const QueueEntry& entry, const QString& word) {
    const auto is_in = [&](const std::string& text) {
        return QString::fromStdString(text).contains(word, Qt::CaseInsensitive);
    };
    const Review& review = entry.review;
    return is_in(entry.name) || is_in(entry.reason) ||
           (review.sign_off && is_in(review.sign_off->reviewer)) ||
           std::ranges::any_of(review.notes, is_in, &Note::text);
}

}  // namespace

QueueFilter::QueueFilter(const std::function<void()>& changed)
    : words_(new QLineEdit), result_(new QComboBox), verdict_(new QComboBox) {
    words_->setObjectName("queue_words");
    words_->setPlaceholderText(tr("Name, reason, reviewer or note"));
    words_->setAccessibleName(words_->placeholderText());
    words_->setClearButtonEnabled(true);
    result_->setObjectName("queue_result");
    result_->setAccessibleName(tr("Result"));
    result_->addItems({tr("Any result"), tr("Not passed"), tr("Failed"), tr("Not tested as asked"),
                       tr("Passed"), tr("Changed result")});
    verdict_->setObjectName("queue_verdict");
    verdict_->setAccessibleName(tr("Verdict"));
    verdict_->addItems({tr("Any verdict"), tr("To review"), tr("Approved"), tr("Rejected"), tr("Lapsed")});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(words_, 0, 0, 1, 2);
    for (int column = 0; QComboBox* box : {result_, verdict_}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        grid->addWidget(box, 1, column++);
        connect(box, &QComboBox::activated, this, changed);
    }
    setFocusProxy(words_);
    connect(words_, &QLineEdit::textEdited, this, changed);
    connect(words_, &QLineEdit::returnPressed, this, [this] { focus_viewport(*this); });
}

void QueueFilter::reset_for(const ReviewQueue& queue) {
    const bool has_faults = queue.campaign && queue.campaign->counts.passed < queue.campaign->counts.total();
    words_->clear();
    result_->setCurrentIndex(static_cast<int>(has_faults ? ResultChoice::not_passed : ResultChoice::any));
    verdict_->setCurrentIndex(static_cast<int>(VerdictChoice::any));
}

bool QueueFilter::accepts(const QueueEntry& entry) const {
    return has_result(entry, static_cast<ResultChoice>(result_->currentIndex())) &&
           has_verdict(entry, static_cast<VerdictChoice>(verdict_->currentIndex())) &&
           std::ranges::all_of(words_->text().split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return mentions(entry, word); });
}

}  // namespace nearmiss::editor
