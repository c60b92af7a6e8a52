#pragma once

#include <QCoreApplication>
#include <QObject>
#include <filesystem>
#include <functional>
#include <optional>

#include "editor/session/session.h"
#include "runtime/extension/file_format.h"

class QMenu;

namespace nearmiss::editor {

/// Opening, saving and exporting, with their dialogs and questions.
class FileCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    /// `use_photo` gets the photos and videos that are opened.
    FileCommands(Session& session, QWidget& window, std::function<void(const PhotoOrder&)> use_photo);

    void start_empty();
    void open_example();
    /// Asks about unsaved work first, and returns whether it goes ahead.
    bool open(const std::filesystem::path& file);
    void choose_and_open();
    void choose_and_open_with_options();
    void choose_and_compare();
    /// Opens the file `step` places on among those of the same format in the document's folder.
    void open_neighbour(int step);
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
    enum class Use { open, save, export_to, film, view };

    QStringList filters_for(Use use) const;
    std::optional<std::filesystem::path> choose_file(Use use, const QString& title,
                                                     QString* chosen_filter = nullptr);
    std::string profile_of(const QString& filter, const std::filesystem::path& file) const;
    /// Says why, if not.
    bool may_export();
    bool accepts(std::span<const ExportFault> faults);
    bool save_to(const std::filesystem::path& file);
    void export_to(const std::filesystem::path& file, const std::string& profile);
    void render_to(const std::string& style, const RenderRequest& request);
    bool open_photo(const std::filesystem::path& file);
    void write_export(std::span<const OutputFile> files);
    bool may_replace(const OutputFile& file);
    bool confirm(const QString& question);
    bool reporting(const QString& failure, const std::function<void()>& work);
    void remember_document();

    Session& session_;
    QWidget& window_;
    std::function<void(const PhotoOrder&)> use_photo_;
    std::filesystem::path tried_;  ///< The neighbour that was last asked for, until it has opened.
};

}  // namespace nearmiss::editor
