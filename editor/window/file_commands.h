#pragma once

#include <QCoreApplication>
#include <QObject>
#include <filesystem>
#include <functional>
#include <optional>

#include "editor/session/session.h"
#include "runtime/core/files.h"

class QMenu;

namespace nearmiss::editor {

/// Opening, saving and exporting, with their dialogs and questions.
class FileCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    FileCommands(Session& session, QWidget& window);

    void open_example();
    /// Asks about unsaved work first.
    void open(const std::filesystem::path& file);
    void choose_and_open();
    void fill_recent(QMenu& menu);

    /// These return whether the document is now on the disk.
    bool save();
    bool save_as();
    void choose_and_export();

    /// Offers to save unsaved work. Returns false if the user would rather stay with it.
    bool may_discard();

    /// What the window and the dialogs call the document.
    QString document_name() const;

private:
    enum class Use { open, save, export_to };

    QStringList filters_for(Use use) const;
    std::optional<std::filesystem::path> choose_file(Use use, const QString& title);
    bool save_to(const std::filesystem::path& file);
    void export_to(const std::filesystem::path& file);
    bool may_replace(std::span<const OutputFile> files, const std::filesystem::path& chosen);
    bool reporting(const QString& failure, const std::function<void()>& work);
    void remember_document();

    Session& session_;
    QWidget& window_;
};

}  // namespace nearmiss::editor
