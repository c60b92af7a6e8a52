#include "editor/document/document.h"

namespace nearmiss::editor {

std::filesystem::file_time_type time_written(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::last_write_time(file, missing);
}

Document::Document() {
    reset(snapshot_of({}), {});
}

void Document::reset(SnapshotPtr first, Origin origin) {
    const SnapshotPtr on_disk = origin.kind == Origin::Kind::recovered ? nullptr : first;
    auto own = std::make_shared<Scene>(Scene{std::move(origin), on_disk, first});
    steps_ = {{{}, std::move(first), std::move(own)}};
    current_ = 0;
    Q_EMIT changed();
    Q_EMIT replaced();
}

void Document::commit(const QString& title, SnapshotPtr next) {
    push({title, std::move(next), steps_[current_].scene});
}

void Document::commit_scene(const QString& title, SnapshotPtr first, Origin origin) {
    auto own = std::make_shared<Scene>(Scene{std::move(origin), nullptr, first});
    push({title, std::move(first), std::move(own)});
}

void Document::push(Step step) {
    steps_.resize(current_ + 1);
    steps_.push_back(std::move(step));
    if (steps_.size() > max_undo_steps + 1) steps_.pop_front();
    current_ = steps_.size() - 1;
    Q_EMIT changed();
}

void Document::amend(SnapshotPtr completed) {
    steps_[current_].snapshot = std::move(completed);
    Q_EMIT changed();
}

void Document::take_as_baseline() {
    scene().baseline = snapshot();
    Q_EMIT baseline_changed();
}

void Document::mark_saved(const std::filesystem::path& file) {
    for (const Step& step : steps_) {
        if (step.scene->origin.file == file) step.scene->saved = nullptr;
    }
    scene().origin = {Origin::Kind::saved, file, time_written(file)};
    scene().saved = snapshot();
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
