#include "editor/document/document.h"

namespace nearmiss::editor {

Document::Document() {
    reset(snapshot_of({}), {});
}

void Document::reset(SnapshotPtr first, Origin origin) {
    origin_ = std::move(origin);
    saved_ = origin_.kind == Origin::Kind::recovered ? nullptr : first;
    steps_ = {{{}, std::move(first)}};
    current_ = 0;
    Q_EMIT changed();
    Q_EMIT replaced();
}

void Document::commit(const QString& title, SnapshotPtr next) {
    steps_.resize(current_ + 1);
    steps_.push_back({title, std::move(next)});
    if (steps_.size() > max_undo_steps + 1) steps_.pop_front();
    current_ = steps_.size() - 1;
    Q_EMIT changed();
}

void Document::amend(SnapshotPtr completed) {
    steps_[current_].snapshot = std::move(completed);
    Q_EMIT changed();
}

void Document::mark_saved(const std::filesystem::path& file) {
    origin_ = {Origin::Kind::saved, file};
    saved_ = snapshot();
    Q_EMIT saved();
}

void Document::undo() {
    if (!can_undo()) return;
    --current_;
    Q_EMIT changed();
}

void Document::redo() {
    if (!can_redo()) return;
    ++current_;
    Q_EMIT changed();
}

}  // namespace nearmiss::editor
