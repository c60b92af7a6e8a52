#include "editor/window/read_options_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/wording.h"
#include "runtime/app/tracks_on_map.h"

namespace nearmiss::editor {
namespace {

namespace fs = std::filesystem;

class ReadOptionsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ReadOptionsDialog)

public:
    ReadOptionsDialog(QWidget& window, const QString& message, const std::vector<ReadOption>& offered,
                      const ReadOptions& given)
        : QDialog(&window) {
        constexpr int width_in_letters = 100;
        setWindowTitle(tr("Open with Options"));
        setMinimumWidth(width_in_letters * fontMetrics().averageCharWidth());
        auto* form = new QFormLayout(this);
        QLabel* label = plain_label(message);
        label->setObjectName("cause");
        label->setWordWrap(true);
        form->addRow(label);
        for (const ReadOption& option : offered) {
            auto* field = new QLineEdit(this);
            field->setObjectName(QString::fromStdString(option.key));
            field->setPlaceholderText(translated(option.help));
            field->setToolTip(tooltip_text(translated(option.help)));
            if (given.contains(option.key)) field->setText(QString::fromStdString(given.at(option.key)));
            form->addRow(field->objectName(), field);
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form->addRow(buttons);
    }

    /// Nothing if the user cancels.
    std::optional<ReadOptions> ask() {
        if (exec() != QDialog::Accepted) return {};
        ReadOptions options;
        for (const QLineEdit* field : findChildren<QLineEdit*>()) {
            const QString value = field->text().trimmed();
            if (!value.isEmpty()) options[field->objectName().toStdString()] = value.toStdString();
        }
        return options;
    }
};

void start_import(Session& session, QWidget& window, const fs::path& file, const ReadOptions& options);

void ask_and_retry(Session& session, QWidget& window, const fs::path& file, const ReadOptions& given,
                   const OptionError& refusal) {
    std::vector<ReadOption> offered = read_options_of(session.host(), file);
    std::erase_if(offered, [&](const ReadOption& option) {
        return !given.contains(option.key) && std::ranges::count(refusal.keys, option.key) == 0;
    });
    const QString cause = translated(refusal.what());
    if (const auto options = ReadOptionsDialog(window, cause, offered, given).ask())
        return start_import(session, window, file, *options);
    Q_EMIT session.failed(Session::tr("%1 failed").arg(Session::tr("Opening")), cause);
}

void start_import(Session& session, QWidget& window, const fs::path& file, const ReadOptions& options) {
    const Origin origin{Origin::Kind::imported, file, time_written(file)};
    const auto work = [&session, &window, origin, options,
                       shown = session.document().snapshot()](const Progress&) -> Worker::Finish {
        try {
            const SnapshotPtr opened =
                snapshot_of(open_over(session.host(), origin.file, options, shown->scenario));
            return [&session, opened, origin] { session.document().reset(opened, origin); };
        } catch (const OptionError& refusal) {
            return [&session, &window, origin, options, refusal] {
                ask_and_retry(session, window, origin.file, options, refusal);
            };
        }
    };
    session.worker().start(Worker::Thread::files, Session::tr("Opening"), work);
}

}  // namespace

void import_file(Session& session, QWidget& window, const fs::path& file) {
    start_import(session, window, file, {});
}

void import_file_with_options(Session& session, QWidget& window, const fs::path& file) {
    const std::vector<ReadOption> offered = read_options_of(session.host(), file);
    if (offered.empty()) throw Error("{}: its format has no options", file.string());
    const QString message = ReadOptionsDialog::tr("Fields that are left empty follow from “%1”.");
    if (const auto options =
            ReadOptionsDialog(window, message.arg(text_of(file.filename())), offered, {}).ask())
        start_import(session, window, file, *options);
}

}  // namespace nearmiss::editor
