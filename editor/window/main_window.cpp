#include "editor/window/main_window.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/prompt_bar.h"
#include "editor/widgets/timeline.h"
#include "editor/widgets/wording.h"
#include "editor/window/docks.h"
#include "editor/window/plugin_browser.h"
#include "editor/window/preferences.h"
#include "editor/window/question.h"
#include "editor/window/stage.h"

namespace nearmiss::editor {
namespace {

constexpr auto geometry_key = "window/geometry";
constexpr auto docks_key = "window/docks";
constexpr QSize roomy_size{1680, 1000};
constexpr int news_milliseconds = 8000;

/// Empty unless `data` is one file of this machine.
QString dropped_file(const QMimeData& data) {
    return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

bool uses_clipboard(const QAction& action) {
    return std::ranges::any_of(std::array{QKeySequence::Cut, QKeySequence::Copy, QKeySequence::Paste},
                               [&](auto key) { return action.shortcut() == QKeySequence(key); });
}

}  // namespace

MainWindow::MainWindow(PluginHost& host, Device device)
    : session_(host, device),
      files_(session_, *this, [this](const PhotoOrder& photo) { prompt_bar_->generate_from(photo); }),
      autosave_(session_),
      prompt_bar_(new PromptBar(session_)) {
    setAcceptDrops(true);
    QToolBar* bar = addToolBar(tr("Main"));
    bar->setObjectName("main");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);

    add_file_actions(*menuBar()->addMenu(tr("&File")), *bar);
    QMenu* edit_menu = menuBar()->addMenu(tr("&Edit"));
    add_edit_actions(*edit_menu, *bar);
    QMenu* scenario_menu = menuBar()->addMenu(tr("&Scenario"));
    add_scenario_actions(*scenario_menu);
    bar->addWidget(prompt_bar_);
    QMenu* tools_menu = menuBar()->addMenu(tr("&Tools"));
    QMenu* playback_menu = menuBar()->addMenu(tr("&Playback"));
    QMenu* view_menu = menuBar()->addMenu(tr("&View"));

    stage_ = new Stage(session_, *tools_menu, *view_menu, *add_status_line());
    setCentralWidget(stage_);
    add_preferences(*view_menu, session_);
    for (QAction* action : add_docks(*this, session_, new Timeline(session_, *playback_menu), *view_menu)) {
        if (uses_clipboard(*action)) {
            edit_menu->insertAction(edit_menu->findChild<QAction*>("select_all"), action);
        } else {
            scenario_menu->addAction(action);
        }
    }
    restore_layout(*view_menu);
    stage_->setFocus();

    connect(&session_.document(), &Document::changed, this, &MainWindow::show_title);
    connect(&session_.document(), &Document::saved, this, &MainWindow::show_title);
    show_title();
}

MainWindow::~MainWindow() {
    // The widgets refer to the session, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::start(const std::optional<std::filesystem::path>& file) {
    connect(&session_.document(), &Document::replaced, this, &MainWindow::report_failed_plugins,
            Qt::SingleShotConnection);
    if (recover()) return;
    if (file) {
        files_.open(*file);
    } else {
        files_.open_example();
    }
}

bool MainWindow::recover() {
    const auto copy = autosave_.claim_abandoned();
    if (!copy) return false;
    const QString when = QLocale().toString(QFileInfo(text_of(*copy)).lastModified(), QLocale::ShortFormat);
    const auto answer = ask(
        *this,
        tr("Nearmiss ended without saving your work of %1. Open it now? Cancel keeps it for the next start.")
            .arg(when),
        QMessageBox::Open | QMessageBox::Discard, QMessageBox::Open);
    if (answer == QMessageBox::Discard) QFile::remove(text_of(*copy));
    if (answer == QMessageBox::Open) session_.open({Origin::Kind::recovered, *copy});
    return answer == QMessageBox::Open;
}

void MainWindow::add_file_actions(QMenu& menu, QToolBar& bar) {
    bar.addAction(add_action(menu,
                             {"new", tr("&New"), "new", {QKeySequence::New}, tr("Start an empty scenario")},
                             [this] { files_.start_empty(); }));
    bar.addAction(add_action(
        menu, {"open", tr("&Open…"), "open", {QKeySequence::Open}, tr("Open a scenario, a map or a photo")},
        [this] { files_.choose_and_open(); }));
    add_action(menu, {"open_with_options", tr("Open &with Options…")},
               [this] { files_.choose_and_open_with_options(); });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { files_.fill_recent(*recent); });
    add_action(menu, {"next_file", tr("Open Ne&xt in Folder"), {}, {Qt::CTRL | Qt::Key_PageDown}},
               [this] { files_.open_neighbour(1); });
    add_action(menu, {"previous_file", tr("Open &Previous in Folder"), {}, {Qt::CTRL | Qt::Key_PageUp}},
               [this] { files_.open_neighbour(-1); });
    add_action(menu, {"example", tr("Open the Exa&mple")}, [this] { files_.open_example(); });
    menu.addSeparator();
    bar.addAction(
        add_action(menu, {"save", tr("&Save"), "save", {QKeySequence::Save}}, [this] { files_.save(); }));
    add_action(menu, {"save_as", tr("Save &As…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
               [this] { files_.save_as(); });
    bar.addAction(add_action(menu,
                             {"export",
                              tr("&Export…"),
                              "export",
                              {Qt::CTRL | Qt::Key_E},
                              tr("Export as OpenSCENARIO or another format")},
                             [this] { files_.choose_and_export(); }));
    menu.addSeparator();
    add_action(menu, {"quit", tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [this] { close(); });
    bar.addSeparator();
}

void MainWindow::add_edit_actions(QMenu& menu, QToolBar& bar) {
    QAction* undo =
        add_action(menu, {"undo", tr("&Undo"), "undo", {QKeySequence::Undo}}, [this] { session_.undo(); });
    QAction* redo = add_action(
        menu, {"redo", tr("&Redo"), "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
        [this] { session_.redo(); });
    const auto show_history = [undo, redo, &document = session_.document()] {
        undo->setEnabled(document.can_undo());
        undo->setText(tr("&Undo %1").arg(menu_text(document.undo_title())).trimmed());
        redo->setEnabled(document.can_redo());
        redo->setText(tr("&Redo %1").arg(menu_text(document.redo_title())).trimmed());
    };
    connect(&session_.document(), &Document::changed, this, show_history);
    show_history();
    bar.addActions({undo, redo});
    bar.addSeparator();
    menu.addSeparator();
    add_action(menu, {"select_all", tr("Select &All"), {}, {QKeySequence::SelectAll}}, [this] {
        std::vector<std::string> ids;
        for (const Actor& actor : session_.scenario().actors) ids.push_back(actor.id);
        session_.select_all(std::move(ids));
    });
    add_action(menu, {"escape", tr("&Cancel or Deselect"), {}, {Qt::Key_Escape}},
               [this] { stage_->escape(); });
    menu.addSeparator();
    add_action(menu, {"plugins", tr("&Plugins…")}, [this] { PluginBrowser(session_.host(), *this).exec(); });
}

void MainWindow::add_scenario_actions(QMenu& menu) {
    add_action(menu, {"describe", tr("&Describe a Scene"), {}, {Qt::CTRL | Qt::Key_L}},
               [this] { prompt_bar_->focus_prompt(); });
    add_action(menu, {"another", tr("Generate &Another Variant"), {}, {Qt::CTRL | Qt::Key_G}},
               [this] { prompt_bar_->generate_variant(); });
    add_action(menu, {"variants", tr("Pick Among &Variants…"), "variant", {Qt::CTRL | Qt::SHIFT | Qt::Key_G}},
               [this] { prompt_bar_->pick_variant(); });
    add_action(menu, {"reader", tr("Choose the &Reader…")}, [this] { prompt_bar_->pick_reader(); });
    add_action(menu, {"simulate", tr("&Simulate with This Length and Seed"), "simulate", {Qt::Key_F5}},
               [this] { prompt_bar_->simulate(); });
    menu.addSeparator();
    add_action(menu, {"baseline", tr("&Compare with This Motion"), {}, {Qt::Key_B}}, [this] {
        session_.document().set_baseline(session_.document().snapshot());
        Q_EMIT session_.announced(tr("Later edits are compared with this motion."));
    });
    add_action(menu, {"compare", tr("Compare with a &File…")}, [this] { files_.choose_and_compare(); });
    menu.addSeparator();
}

QLabel* MainWindow::add_status_line() {
    QLabel* hint = plain_label();
    hint->setObjectName("hint");
    hint->setIndent(6);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint, 1);
    connect(&session_, &Session::announced, this,
            [this](const QString& news) { statusBar()->showMessage(news, news_milliseconds); });
    return hint;
}

void MainWindow::restore_layout(QMenu& view_menu) {
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometry_key).toByteArray()))
        resize(roomy_size.boundedTo(screen()->availableSize()));
    view_menu.addSeparator();
    add_action(view_menu, {"reset_layout", tr("&Reset the Layout")},
               [this, first = saveState()] { restoreState(first); });
    restoreState(settings.value(docks_key).toByteArray());
}

void MainWindow::show_title() {
    setWindowTitle(tr("%1[*] – Nearmiss").arg(files_.document_name().replace("[*]", "[*][*]")));
    setWindowModified(session_.document().modified());
}

void MainWindow::report_failed_plugins() {
    QStringList causes;
    for (const Plugin& plugin : session_.host().plugins()) {
        if (plugin.state == PluginState::failed)
            causes << translated(plugin.descriptor.name + ": " + plugin.reason);
    }
    if (!causes.empty()) Q_EMIT session_.failed(tr("A plugin could not start"), causes.join("\n"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.may_discard());
    if (!event->isAccepted()) return;
    session_.worker().cancel();
    QSettings settings;
    settings.setValue(geometry_key, saveGeometry());
    settings.setValue(docks_key, saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (dropped_file(*event->mimeData()).isEmpty()) return;
    // Never a move, after which a file manager would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that the file came from does not wait on a question.
    QTimer::singleShot(0, this,
                       [this, file = path_of(dropped_file(*event->mimeData()))] { files_.open(file); });
}

}  // namespace nearmiss::editor
