#include "editor/session/autosave.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "editor/widgets/language.h"
#include "editor/widgets/wording.h"
#include "runtime/app/files.h"

namespace nearmiss::editor {
namespace {

constexpr std::chrono::seconds delay_after_change{2};

QDir recovery_folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// Null if a running editor holds it.
std::unique_ptr<QLockFile> lock_of(const std::filesystem::path& copy) {
    auto lock = std::make_unique<QLockFile>(text_of(copy) + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

}  // namespace

Autosave::Autosave(Session& session)
    : session_(session),
      copy_(path_of(recovery_folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".nearmiss"))) {
    recovery_folder().mkpath(".");
    lock_ = lock_of(copy_);
    // One thread, so that writing and removing happen in the order in which they were asked for.
    disk_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(delay_after_change);
    connect(&delay_, &QTimer::timeout, this, &Autosave::write_copy);
    connect(&session.document(), &Document::changed, this, &Autosave::follow_document);
    connect(&session.document(), &Document::saved, this, &Autosave::follow_document);
    connect(&session.document(), &Document::replaced, this, &Autosave::adopt_recovered);
}

Autosave::~Autosave() {
    remove_copy();
    disk_.waitForDone();
}

std::optional<std::filesystem::path> Autosave::claim_abandoned() {
    for (const QFileInfo& entry : recovery_folder().entryInfoList({"*.nearmiss"}, QDir::Files, QDir::Time)) {
        std::filesystem::path copy = path_of(entry.filePath());
        claim_ = lock_of(copy);
        if (claim_) return copy;
    }
    return {};
}

void Autosave::follow_document() {
    if (!session_.document().modified()) {
        remove_copy();
    } else if (!delay_.isActive()) {
        delay_.start();
    }
}

/// The recovered file becomes this editor's copy, so that at no moment is there none.
void Autosave::adopt_recovered() {
    const Origin& origin = session_.document().origin();
    if (origin.kind != Origin::Kind::recovered || !claim_) return;
    remove_copy();
    copy_ = origin.file;
    lock_ = std::move(claim_);
}

void Autosave::write_copy() {
    // Where writing takes longer than the delay, copies would queue up, each holding its snapshot.
    if (disk_.activeThreadCount() > 0) return delay_.start();
    disk_.start([&session = session_, copy = copy_, snapshot = session_.document().snapshot(),
                 options = session_.options_for_edits()] {
        try {
            save_scenario(session.host(), scenario_to_save(*snapshot, options), copy);
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(&session, [&session, cause = translated(error.what())] {
                Q_EMIT session.failed(tr("Keeping a copy for recovery failed"), cause);
            });
        }
    });
}

void Autosave::remove_copy() {
    delay_.stop();
    disk_.start([copy = text_of(copy_)] { QFile::remove(copy); });
}

}  // namespace nearmiss::editor
