#include "editor/window/file_commands.h"

#include <QCollator>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>

#include "editor/extension/file_taker.h"
#include "editor/widgets/language.h"
#include "editor/widgets/wording.h"
#include "editor/window/question.h"
#include "editor/window/read_options_dialog.h"
#include "runtime/app/files.h"
#include "runtime/app/model_paths.h"
#include "runtime/extension/file_format.h"
#include "runtime/extension/renderer.h"
#include "runtime/io/prose.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::editor {
namespace {

namespace fs = std::filesystem;

constexpr auto default_export_extension = "xosc";
constexpr auto text_extension = "txt";
constexpr auto picture_style = "bev";
constexpr auto recent_key = "files/recent";
constexpr auto folder_key = "files/folder";
constexpr qsizetype max_recent_files = 10;
constexpr std::size_t most_names = 4;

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

/// As if its text had been typed, for the user to look over.
void offer_as_prompt(const QWidget& window, const fs::path& file) {
    const std::string text = naming_file(file, [&] { return read_prose(file); });
    auto& box = *window.findChild<QPlainTextEdit*>("prompt");
    box.setFocus();
    box.selectAll();
    box.insertPlainText(QString::fromStdString(text));
    box.moveCursor(QTextCursor::Start);
}

QString replacing_question(const fs::path& file) {
    return FileCommands::tr("“%1” exists. Replace it?").arg(text_of(file.filename()));
}

}  // namespace

FileCommands::FileCommands(Session& session, QWidget& window,
                           std::function<void(const PhotoOrder&)> use_photo)
    : session_(session), window_(window), use_photo_(std::move(use_photo)) {
    connect(&session, &Session::export_wanted, this, [this](const std::string& style, RenderRequest request) {
        if (!may_export()) return;
        request.file = choose_file(request.viewpoint ? Use::view : Use::film, tr("Export")).value_or("");
        request.every_frame = !request.viewpoint;
        // A view's video shows the whole rollout.
        if (request.viewpoint && extension_of(request.file) == "mp4") request.frame.reset();
        if (!request.file.empty()) render_to(style, request);
    });
    connect(&session, &Session::open_wanted, this, &FileCommands::open);
    connect(&session.document(), &Document::replaced, this, &FileCommands::remember_document);
    connect(&session.document(), &Document::saved, this, &FileCommands::remember_document);
}

void FileCommands::start_empty() {
    if (may_discard()) session_.document().reset(snapshot_of({}), {});
}

void FileCommands::choose_and_compare() {
    if (const auto file = choose_file(Use::open, tr("Compare With"))) session_.compare_with(*file);
}

void FileCommands::open_example() {
    if (may_discard())
        session_.open({Origin::Kind::untitled, resource_folder() / "examples/crossroads.nearmiss"});
}

bool FileCommands::open_photo(const fs::path& file) {
    PhotoOrder order{.file = file};
    bool accepted = true;
    if (is_video(file))
        order.time = QInputDialog::getDouble(&window_, tr("Open"), tr("The moment of the video, in seconds:"),
                                             0, 0, 1e6, 2, &accepted);
    if (accepted) use_photo_(order);
    return accepted;
}

bool FileCommands::open(const fs::path& file) {
    if (QFileInfo(text_of(file)).isDir()) {
        Q_EMIT session_.queue_wanted(file, {});
        return true;
    }
    bool is_taken = false;
    reporting(tr("Opening failed"), [&] {
        for (const std::string& name : session_.host().names<FileTaker>())
            is_taken = is_taken || session_.host().get<FileTaker>(name).take(session_, file);
    });
    if (is_taken) return true;
    if (is_picture_or_video(file)) return open_photo(file);
    if (extension_of(file) == text_extension) {
        return reporting(tr("Opening failed"), [&] { offer_as_prompt(window_, file); });
    }
    if (!may_discard()) return false;
    if (extension_of(file) == scenario_extension)
        session_.open({Origin::Kind::saved, fs::absolute(file)});
    else
        import_file(session_, window_, file.empty() ? file : fs::absolute(file));
    return true;
}

void FileCommands::choose_and_open() {
    if (const auto file = choose_file(Use::open, tr("Open"))) open(*file);
}

void FileCommands::choose_and_open_with_options() {
    const auto file = choose_file(Use::open, tr("Open with Options"));
    if (file && may_discard())
        reporting(tr("Opening failed"), [&] { import_file_with_options(session_, window_, *file); });
}

void FileCommands::open_neighbour(int step) {
    if (session_.queue_step()) return session_.queue_step()(step);
    const Origin origin = session_.document().origin();
    if (origin.kind != Origin::Kind::saved && origin.kind != Origin::Kind::imported) {
        return Q_EMIT session_.announced(tr("This scenario is in no folder yet."));
    }
    const QFileInfo current(text_of(origin.file));
    QStringList names = current.dir().entryList({"*." + current.suffix()}, QDir::Files);
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::sort(names.begin(), names.end(), order);
    // A file that would not open is passed over the next time.
    const bool stuck = tried_.parent_path() == origin.file.parent_path();
    const qsizetype next = names.indexOf(stuck ? text_of(tried_.filename()) : current.fileName()) + step;
    if (next < 0 || next >= names.size())
        return Q_EMIT session_.announced(tr("There is no further file in this folder."));
    if (!open(path_of(current.dir().filePath(names[next])))) return;
    tried_ = path_of(current.dir().filePath(names[next]));
    Q_EMIT session_.announced(tr("File %1 of %2").arg(next + 1).arg(names.size()));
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
    if (origin.kind != Origin::Kind::saved) return save_as();
    const auto written = time_written(origin.file);
    if (written != origin.written && written != fs::file_time_type::min() &&
        !confirm(tr("Another program has changed “%1”. Replace it?").arg(text_of(origin.file.filename())))) {
        return false;
    }
    return save_to(origin.file);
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
    if (QFile::exists(text_of(*file)) && !confirm(replacing_question(*file))) return false;
    return save_to(*file);
}

bool FileCommands::save_to(const fs::path& file) {
    return reporting(tr("Saving failed"), [&] {
        save_scenario(session_.host(), scenario_to_save(session_.snapshot(), session_.options_for_edits()),
                      file);
        session_.document().mark_saved(file);
        const QString news = session_.snapshot().outdated
                                 ? tr("Saved %1. Its motion is not ready, and is simulated when it is opened")
                                 : tr("Saved %1");
        Q_EMIT session_.announced(news.arg(text_of(file)));
    });
}

void FileCommands::choose_and_export() {
    QString filter;
    const auto file = choose_file(Use::export_to, tr("Export"), &filter);
    if (!file || !may_export()) return;
    reporting(tr("Exporting failed"), [&] { export_to(*file, profile_of(filter, *file)); });
}

bool FileCommands::may_export() {
    if (!session_.snapshot().outdated) return true;
    Q_EMIT session_.failed(tr("Exporting failed"), tr("the last edit has not been simulated yet"));
    return false;
}

/// Empty unless the filter is that of a profile of the file's format.
std::string FileCommands::profile_of(const QString& filter, const fs::path& file) const {
    const std::string extension = extension_of(file);
    if (std::ranges::count(session_.host().names<FileFormat>(), extension) == 0) return {};
    for (const ExportProfile& profile : profiles_for(session_.host(), session_.scenario(), extension)) {
        if (filter == filter_of(translated(profile.title), {QString::fromStdString(extension)}))
            return profile.name;
    }
    return {};
}

/// Shows the place of the first fault while it asks.
bool FileCommands::accepts(std::span<const ExportFault> faults) {
    if (faults.empty()) return true;
    session_.playback().seek(faults.front().frame);
    Q_EMIT session_.revealed(faults.front().place);
    QStringList lines;
    for (const ExportFault& fault : faults.first(std::min(faults.size(), most_names)))
        lines << translated(fault.text);
    return confirm(tr("Faults in this export: %1. The view shows the first.\n\n%2\n\nExport it anyway?")
                       .arg(faults.size())
                       .arg(lines.join('\n')));
}

void FileCommands::export_to(const fs::path& file, const std::string& profile) {
    const std::string extension = extension_of(file);
    if (extension == "png" || extension == "mp4")
        return render_to(picture_style, {file, session_.playback().frame()});
    const std::vector<OutputFile> files = outputs_of(session_.host(), session_.scenario(), file, profile);
    if (accepts(faults_in(session_.host(), session_.scenario(), files, profile))) write_export(files);
}

void FileCommands::render_to(const std::string& style, const RenderRequest& request) {
    const auto work = [this, &host = session_.host(), shown = session_.document().snapshot(), style, request,
                       origin = session_.document().origin().file](const Progress& progress) {
        return [this, files = host.get<Renderer>(style).render(with_models_beside(origin, shown->scenario),
                                                               request, progress)] {
            reporting(tr("Exporting failed"), [&] { write_export(files); });
        };
    };
    session_.worker().start(Worker::Thread::files, tr("Exporting"), work);
}

void FileCommands::write_export(std::span<const OutputFile> files) {
    // A clip's frames get one question between them.
    std::optional<fs::path> agreed;
    for (const OutputFile& file : files) {
        if (file.path.parent_path() == agreed || !would_change(file)) continue;
        if (!may_replace(file)) return;
        if (file.path.parent_path() != files.back().path.parent_path()) agreed = file.path.parent_path();
    }
    write_files(files);
    QStringList names;
    for (const OutputFile& written : files.first(std::min(files.size(), most_names)))
        names << text_of(written.path.filename());
    if (files.size() > most_names) names << "…";
    Q_EMIT session_.announced(
        tr("Exported %1 to %2").arg(names.join(", "), text_of(files.front().path.parent_path())));
}

bool FileCommands::may_replace(const OutputFile& file) {
    std::error_code missing;
    if (fs::equivalent(file.path, session_.document().origin().file, missing)) {
        const QString cause =
            tr("it would overwrite %1, which this scenario was opened from; choose another name");
        throw Error("{}", cause.arg(text_of(file.path)).toStdString());
    }
    return confirm(replacing_question(file.path));
}

bool FileCommands::confirm(const QString& question) {
    return ask(window_, question, QMessageBox::Yes, QMessageBox::Cancel) == QMessageBox::Yes;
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
    if (use == Use::view)
        return {filter_of(tr("Picture of this frame"), {"png"}), filter_of(tr("Video"), {"mp4"})};
    if (use == Use::film)
        return {filter_of(tr("Video"), {"mp4"}), filter_of(tr("Folder of frames"), {"png"})};
    QStringList filters;
    for (const std::string& extension : session_.host().names<FileFormat>()) {
        const FileFormat::Traits traits = session_.host().get<FileFormat>(extension).traits();
        if (!(use == Use::open ? traits.reads : traits.writes)) continue;
        extensions << QString::fromStdString(traits.is_sharded ? extension + '*' : extension);
        QStringList own_filters;
        for (const ExportProfile& profile :
             use == Use::open ? std::vector<ExportProfile>()
                              : profiles_for(session_.host(), session_.scenario(), extension))
            own_filters << filter_of(translated(profile.title), {extensions.back()});
        if (own_filters.empty()) own_filters << filter_of(translated(traits.title), {extensions.back()});
        filters = extension == default_export_extension ? own_filters + filters : filters + own_filters;
    }
    if (use == Use::export_to) {
        if (std::ranges::count(session_.host().names<Renderer>(), picture_style) == 0) return filters;
        return filters << filter_of(tr("Picture of this frame"), {"png"}) << filter_of(tr("Video"), {"mp4"});
    }
    QStringList photos;
    for (const auto& endings : {std::span<const std::string_view>(picture_extensions), {video_extensions}}) {
        for (const std::string_view ending : endings) photos << QString::fromUtf8(ending);
    }
    return QStringList{filter_of(tr("Scenarios, maps and photos"), extensions + photos), own} + filters +
           QStringList{filter_of(tr("Photos and videos"), photos),
                       filter_of(tr("Prompt or report"), {text_extension}), tr("All files (*)")};
}

std::optional<fs::path> FileCommands::choose_file(Use use, const QString& title, QString* chosen_filter) {
    QStringList filters;
    if (!reporting(tr("A file format could not be loaded"), [&] { filters = filters_for(use); }) ||
        filters.empty())
        return {};
    QFileDialog dialog(&window_, title, QSettings().value(folder_key, QDir::currentPath()).toString());
    dialog.setNameFilters(filters);
    dialog.resize(window_.size().boundedTo({900, 560}));
    if (use == Use::open) {
        dialog.setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        // The dialog knows nothing of an export's companion files, and may show a name as markup.
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        const auto follow_filter = [&](const QString& filter) {
            dialog.setDefaultSuffix(extension_in(filter));
        };
        connect(&dialog, &QFileDialog::filterSelected, this, follow_filter);
        follow_filter(filters.front());
        dialog.selectFile(document_name() + "." + dialog.defaultSuffix());
    }
    if (dialog.exec() != QDialog::Accepted) return {};
    if (chosen_filter) *chosen_filter = dialog.selectedNameFilter();
    fs::path file = path_of(dialog.selectedFiles().front());
    QSettings().setValue(folder_key, text_of(file.parent_path()));
    return file;
}

bool FileCommands::reporting(const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        Q_EMIT session_.failed(failure, translated(error.what()));
        return false;
    }
}

void FileCommands::remember_document() {
    tried_.clear();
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
