#include "editor/window/file_commands.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>

#include "editor/widgets/wording.h"
#include "editor/window/question.h"
#include "runtime/app/files.h"
#include "runtime/extension/file_format.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::editor {
namespace {

namespace fs = std::filesystem;

constexpr auto default_export_extension = "xosc";
constexpr auto recent_key = "files/recent";
constexpr auto folder_key = "files/folder";
constexpr qsizetype max_recent_files = 10;

QString filter_of(const QString& title, const QStringList& extensions) {
    return title + " (*." + extensions.join(" *.") + ")";
}

/// "xosc" for "OpenSCENARIO (*.xosc)".
QString extension_in(const QString& filter) {
    return filter.section("*.", -1).chopped(1);
}

bool would_change(const OutputFile& file) {
    return fs::exists(file.path) &&
           (fs::file_size(file.path) != file.bytes.size() || read_file(file.path) != file.bytes);
}

}  // namespace

FileCommands::FileCommands(Session& session, QWidget& window) : session_(session), window_(window) {
    connect(&session.document(), &Document::replaced, this, &FileCommands::remember_document);
    connect(&session.document(), &Document::saved, this, &FileCommands::remember_document);
}

void FileCommands::open_example() {
    if (may_discard())
        session_.open({Origin::Kind::untitled, resource_folder() / "examples/crossroads.nearmiss"});
}

void FileCommands::open(const fs::path& file) {
    const auto kind = extension_of(file) == scenario_extension ? Origin::Kind::saved : Origin::Kind::imported;
    if (may_discard()) session_.open({kind, file.empty() ? file : fs::absolute(file)});
}

void FileCommands::choose_and_open() {
    if (const auto file = choose_file(Use::open, tr("Open"))) open(*file);
}

void FileCommands::fill_recent(QMenu& menu) {
    menu.clear();
    for (const QString& file : QSettings().value(recent_key).toStringList()) {
        menu.addAction(menu_text(file), this, [this, file] { open(path_of(file)); });
    }
    if (menu.isEmpty()) menu.addAction(tr("No Recent Files"))->setEnabled(false);
}

bool FileCommands::save() {
    const Origin origin = session_.document().origin();
    return origin.kind == Origin::Kind::saved ? save_to(origin.file) : save_as();
}

bool FileCommands::save_as() {
    auto file = choose_file(Use::save, tr("Save As"));
    if (!file) return false;
    if (extension_of(*file) != scenario_extension) {
        Q_EMIT session_.failed(
            tr("Saving failed"),
            tr("a saved scenario's name ends in .nearmiss; Export writes the other formats"));
        return false;
    }
    return save_to(*file);
}

bool FileCommands::save_to(const fs::path& file) {
    return reporting(tr("Saving failed"), [&] {
        save_scenario(session_.host(), session_.scenario(), file);
        session_.document().mark_saved(file);
        const QString news = session_.snapshot().outdated
                                 ? tr("Saved %1, without the motion: that is not simulated yet")
                                 : tr("Saved %1");
        Q_EMIT session_.announced(news.arg(text_of(file)));
    });
}

void FileCommands::choose_and_export() {
    const auto file = choose_file(Use::export_to, tr("Export"));
    if (!file) return;
    if (session_.snapshot().outdated) {
        Q_EMIT session_.failed(tr("Exporting failed"), tr("the last edit has not been simulated yet"));
        return;
    }
    reporting(tr("Exporting failed"), [&] { export_to(*file); });
}

void FileCommands::export_to(const fs::path& file) {
    const auto files = outputs_of(session_.host(), session_.scenario(), file);
    if (!may_replace(files, file)) return;
    write_files(files);
    QStringList names;
    for (const OutputFile& written : files) names << text_of(written.path.filename());
    Q_EMIT session_.announced(
        tr("Exported %1 to %2").arg(QLocale().createSeparatedList(names), text_of(file.parent_path())));
}

/// The file dialog has asked about the chosen file, but it does not know of the companions.
bool FileCommands::may_replace(std::span<const OutputFile> files, const fs::path& chosen) {
    const Origin origin = session_.document().origin();
    return std::ranges::all_of(files, [&](const OutputFile& file) {
        if (!would_change(file)) return true;
        std::error_code missing;
        if (fs::equivalent(file.path, origin.file, missing)) {
            throw Error("{}",
                        tr("it would overwrite %1, which this scenario was opened from; choose another name")
                            .arg(text_of(file.path))
                            .toStdString());
        }
        if (file.path == chosen) return true;
        const QString question =
            tr("The export also writes “%1”, which exists. Replace it?").arg(text_of(file.path.filename()));
        return ask(window_, question, QMessageBox::Yes, QMessageBox::Cancel) == QMessageBox::Yes;
    });
}

bool FileCommands::may_discard() {
    if (!session_.document().modified()) return true;
    const auto answer = ask(window_, tr("Save the changes to “%1”?").arg(document_name()),
                            QMessageBox::Save | QMessageBox::Discard, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString FileCommands::document_name() const {
    const Origin& origin = session_.document().origin();
    if (origin.kind == Origin::Kind::untitled) return tr("Untitled");
    return origin.kind == Origin::Kind::recovered ? tr("Recovered") : text_of(origin.file.stem());
}

/// The one to offer first comes first.
QStringList FileCommands::filters_for(Use use) const {
    QStringList extensions{QString::fromUtf8(scenario_extension)};
    const QString own = filter_of(tr("Nearmiss scenario"), extensions);
    if (use == Use::save) return {own};
    QStringList filters;
    for (const std::string& extension : session_.host().names<FileFormat>()) {
        const FileFormat::Traits traits = session_.host().get<FileFormat>(extension).traits();
        if (!(use == Use::open ? traits.reads : traits.writes)) continue;
        extensions << QString::fromStdString(extension);
        filters.insert(extension == default_export_extension ? 0 : filters.size(),
                       filter_of(QString::fromStdString(traits.title), {extensions.back()}));
    }
    if (use == Use::export_to) return filters;
    return QStringList{filter_of(tr("Scenarios and maps"), extensions), own} + filters +
           QStringList{tr("All files (*)")};
}

std::optional<fs::path> FileCommands::choose_file(Use use, const QString& title) {
    QStringList filters;
    if (!reporting(tr("A file format could not be loaded"), [&] { filters = filters_for(use); }) ||
        filters.empty())
        return {};
    QFileDialog dialog(&window_, title, QSettings().value(folder_key, QDir::currentPath()).toString());
    dialog.setNameFilters(filters);
    if (use == Use::open) {
        dialog.setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        const auto follow_filter = [&](const QString& filter) {
            dialog.setDefaultSuffix(extension_in(filter));
        };
        connect(&dialog, &QFileDialog::filterSelected, this, follow_filter);
        follow_filter(filters.front());
        dialog.selectFile(document_name() + "." + dialog.defaultSuffix());
    }
    if (dialog.exec() != QDialog::Accepted) return {};
    const fs::path file = path_of(dialog.selectedFiles().front());
    QSettings().setValue(folder_key, text_of(file.parent_path()));
    return file;
}

bool FileCommands::reporting(const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        Q_EMIT session_.failed(failure, QString::fromUtf8(error.what()));
        return false;
    }
}

void FileCommands::remember_document() {
    const Origin& origin = session_.document().origin();
    if (origin.kind != Origin::Kind::saved && origin.kind != Origin::Kind::imported) return;
    QSettings settings;
    QStringList recent = settings.value(recent_key).toStringList();
    recent.removeAll(text_of(origin.file));
    recent.prepend(text_of(origin.file));
    settings.setValue(recent_key, recent.mid(0, max_recent_files));
    settings.setValue(folder_key, text_of(origin.file.parent_path()));
}

}  // namespace nearmiss::editor
