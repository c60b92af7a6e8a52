#pragma once

#include <QCoreApplication>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <filesystem>
#include <memory>
#include <optional>

#include "editor/session/session.h"

namespace nearmiss::editor {

/// Keeps a copy of unsaved work in the user's data folder, and removes it once that is saved or discarded.
/// A copy whose lock no running editor holds was left by a crash.
class Autosave : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Autosave)

public:
    explicit Autosave(Session& session);
    ~Autosave() override;

    /// The newest copy that a crash left. No other editor is offered it while this one runs.
    std::optional<std::filesystem::path> claim_abandoned();

private:
    void follow_document();
    void adopt_recovered();
    void write_copy();
    void remove_copy();

    Session& session_;
    std::filesystem::path copy_;
    std::unique_ptr<QLockFile> lock_;
    std::unique_ptr<QLockFile> claim_;
    QTimer delay_;
    QThreadPool disk_;
};

}  // namespace nearmiss::editor
