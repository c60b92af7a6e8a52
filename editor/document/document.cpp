#include "editor/document/document.h"

namespace nearmiss::editor {

std::filesystem::file_time_type time_written(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::last_write_time(file, missing);
}

Document::Document() {
    reset(snapshot_of({}), {});
}

void Document::reset(const SnapshotPtr& first, Origin origin) {
    const SnapshotPtr on_disk = origin.kind == Origin::Kind::recovered ? nullptr : first;
    auto own = std::make_shared<Scene>(Scene{std::move(origin), on_disk});
    steps_ = {{{}, first, first, std::move(own)}};
    current_ = 0;
    Q_EMIT changed();
    Q_EMIT replaced();
}

void Document::commit(const QString& title, SnapshotPtr next) {
    push({title, std::move(next), steps_[current_].baseline, steps_[current_].scene});
}

void Document::commit_scene(const QString& title, const SnapshotPtr& first, Origin origin) {
    auto own = std::make_shared<Scene>(Scene{std::move(origin), nullptr});
    push({title, first, first, std::move(own)});
}

void Document::push(Step step) {
    steps_.resize(current_ + 1);
    steps_.push_back(std::move(step));
    if (steps_.size() > max_undo_steps + 1) steps_.pop_front();
    current_ = steps_.size() - 1;
    Q_EMIT changed();
}

void Document::amend(SnapshotPtr completed) {
    const auto is_known = [&known = baseline().scenario.actors](const Actor& actor) {
        return std::ranges::count(known, actor.id, &Actor::id) > 0;
    };
    if (!std::ranges::all_of(completed->scenario.actors, is_known)) steps_[current_].baseline = completed;
    steps_[current_].snapshot = std::move(completed);
    Q_EMIT changed();
}

void Document::retract() {
    if (!can_undo()) return;
    steps_.resize(current_);
    undo();
}

void Document::set_baseline(SnapshotPtr baseline) {
    steps_[current_].baseline = std::move(baseline);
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

void Document::mark_kept(std::filesystem::file_time_type written) {
    scene().origin.written = written;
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
