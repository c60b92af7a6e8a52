#pragma once

#include <QObject>
#include <deque>
#include <filesystem>
#include <optional>

#include "editor/document/snapshot.h"

namespace nearmiss::editor {

/// Where a document came from.
struct Origin {
    enum class Kind {
        untitled,
        saved,      ///< A .nearmiss file, to which Save writes.
        imported,   ///< A file of another format, which is never written.
        recovered,  ///< The autosave of an editor that crashed, so unsaved from the start.
    };
    Kind kind = Kind::untitled;
    std::filesystem::path file;
    std::filesystem::file_time_type written;  ///< When the file had last changed, as it was read or saved.
};

/// The earliest time there is, for a file that cannot be found.
std::filesystem::file_time_type time_written(const std::filesystem::path& file);

/// A scenario and its history: a row of snapshots, one for each undo step.
class Document : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t max_undo_steps = 100;

    Document();

    const SnapshotPtr& snapshot() const { return steps_[current_].snapshot; }
    const Origin& origin() const { return scene().origin; }
    bool modified() const { return snapshot() != scene().saved; }

    /// What the motion is compared with: the scene as it was when it last gained an actor, or a later choice.
    const Snapshot& baseline() const { return *steps_[current_].baseline; }
    void set_baseline(SnapshotPtr baseline);

    /// Starts a new history.
    void reset(const SnapshotPtr& first, Origin origin);
    /// Adds one undo step, and forgets those that were undone.
    void commit(const QString& title, SnapshotPtr next);
    /// The same, for a new scene. It has an origin of its own, so that saving it leaves the old one's file
    /// alone.
    void commit_scene(const QString& title, const SnapshotPtr& first, Origin origin);
    /// Completes the current step, as when the rollout of an edit arrives.
    void amend(SnapshotPtr completed);
    /// Undoes the current step, and forgets it.
    void retract();
    void mark_saved(const std::filesystem::path& file);
    /// What was last opened or saved. Null if the scene is on no disk.
    const SnapshotPtr& saved_snapshot() const { return scene().saved; }
    /// For changes that were kept beside the file or merged into it, which leaves the kind of origin as it
    /// is.
    void mark_kept(std::filesystem::file_time_type written);

    bool can_undo() const { return current_ > 0; }
    bool can_redo() const { return current_ + 1 < steps_.size(); }
    /// Empty where there is no such step.
    QString undo_title() const { return can_undo() ? steps_[current_].title : QString(); }
    QString redo_title() const { return can_redo() ? steps_[current_ + 1].title : QString(); }
    void undo();
    void redo();

Q_SIGNALS:
    /// The snapshot is another one.
    void changed();
    /// Follows `changed` when a new history starts.
    void replaced();
    void saved();
    void baseline_changed();

private:
    /// What the steps that edit one scene share.
    struct Scene {
        Origin origin;
        SnapshotPtr saved;
    };
    struct Step {
        QString title;
        SnapshotPtr snapshot;
        SnapshotPtr baseline;
        std::shared_ptr<Scene> scene;
    };

    Scene& scene() const { return *steps_[current_].scene; }
    void push(Step step);

    std::deque<Step> steps_;
    std::size_t current_ = 0;
};

}  // namespace nearmiss::editor
