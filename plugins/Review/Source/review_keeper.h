#pragma once

#include <QCoreApplication>
#include <QObject>

#include "editor/session/session.h"
#include "runtime/scenario/reviewing.h"

namespace nearmiss::editor {

/// Brings the document's notes and verdict to the disk: at once for a file of the review queue, and on Save
/// for one whose review is kept beside it.
class ReviewKeeper : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ReviewKeeper)

public:
    /// `is_queued` is asked about the document's file.
    ReviewKeeper(Session& session, std::function<bool()> is_queued);

private:
    void keep_changed_review();
    void keep_saved_review();
    void remember();
    bool reporting(const std::function<void()>& work);

    Session& session_;
    std::function<bool()> is_queued_;
    std::filesystem::path file_;
    Review kept_;  ///< That of `file_`, as it was last read or stored.
};

}  // namespace nearmiss::editor
