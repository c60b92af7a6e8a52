#include "plugins/Review/Source/review_keeper.h"

#include "editor/widgets/language.h"
#include "runtime/evidence/review_file.h"

namespace nearmiss::editor {
namespace {

bool differ_only_in_review(const Snapshot& a, const Snapshot& b) {
    if (a.outdated || b.outdated) return false;
    Scenario reviewed = a.scenario;
    set_review(reviewed, review_of(b.scenario));
    return reviewed == b.scenario;
}

}  // namespace

ReviewKeeper::ReviewKeeper(Session& session, std::function<bool()> is_queued)
    : session_(session), is_queued_(std::move(is_queued)) {
    connect(&session.document(), &Document::changed, this, &ReviewKeeper::keep_changed_review);
    connect(&session.document(), &Document::saved, this, &ReviewKeeper::keep_saved_review);
    connect(&session.document(), &Document::replaced, this, &ReviewKeeper::remember);
}

/// An edit of the scenario itself is never saved unasked.
void ReviewKeeper::keep_changed_review() {
    Document& document = session_.document();
    const SnapshotPtr saved = document.saved_snapshot();
    if (!document.modified() || !saved || !is_queued_() ||
        !differ_only_in_review(*saved, session_.snapshot()))
        return;
    const Origin origin = document.origin();
    const bool was_current = time_written(origin.file) == origin.written;
    if (!reporting(
            [&] { store_review(origin.file, review_of(saved->scenario), review_of(session_.scenario())); }))
        return;
    remember();
    // Save has to go on asking about a file that another program has changed.
    document.mark_kept(was_current ? time_written(origin.file) : origin.written);
}

void ReviewKeeper::keep_saved_review() {
    const std::filesystem::path file = session_.document().origin().file;
    reporting([&] {
        if (!keeps_review_beside(file)) return;
        const std::filesystem::path beside = review_file_of(file);
        // Save As replaces the review of the file that it replaces.
        const Review before = file == file_                     ? kept_
                              : std::filesystem::exists(beside) ? read_review_file(beside)
                                                                : Review();
        store_review(file, before, review_of(session_.scenario()));
    });
    remember();
}

void ReviewKeeper::remember() {
    file_ = session_.document().origin().file;
    kept_ = review_of(session_.scenario());
}

bool ReviewKeeper::reporting(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        Q_EMIT session_.failed(tr("Saving the review failed"), translated(error.what()));
        return false;
    }
}

}  // namespace nearmiss::editor
