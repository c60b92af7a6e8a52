#include "editor/widgets/reader_choice.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QUrl>

#include "editor/widgets/controls.h"

namespace nearmiss::editor {
namespace {

struct ReaderChoice {
    Q_DECLARE_TR_FUNCTIONS(ReaderChoice)
};

constexpr auto url_key = "reader/url";
constexpr auto model_key = "reader/model";

/// A password or a key in it would be written to the settings.
bool may_be_kept(const QString& typed) {
    const QUrl url(typed, QUrl::StrictMode);
    return typed.isEmpty() || (url.isValid() && (url.scheme() == "http" || url.scheme() == "https") &&
                               !url.host().isEmpty() && url.userInfo().isEmpty() && !url.hasQuery());
}

}  // namespace

std::optional<ReaderEndpoint> chosen_reader() {
    const QSettings settings;
    const QString url = settings.value(url_key).toString();
    if (url.isEmpty()) return std::nullopt;
    return ReaderEndpoint{url.toStdString(), settings.value(model_key).toString().toStdString()};
}

QString reader_host() {
    return QUrl(QSettings().value(url_key).toString()).host();
}

void choose_reader(QWidget& parent) {
    constexpr int width_in_letters = 80;
    QSettings settings;
    QDialog dialog(&parent);
    dialog.setWindowTitle(ReaderChoice::tr("Reader"));
    dialog.setMinimumWidth(width_in_letters * dialog.fontMetrics().averageCharWidth());
    QLabel* about =
        plain_label(ReaderChoice::tr("Prompts and reports are read on this machine. To have a language model "
                                     "read them, give the address of its "
                                     "OpenAI-compatible API, without a password or a query. Each text is "
                                     "then sent there, and nowhere else. A "
                                     "key is taken from the environment variable NEARMISS_READER_KEY."));
    about->setWordWrap(true);
    auto* url = new QLineEdit(settings.value(url_key).toString());
    url->setObjectName("reader_url");
    url->setPlaceholderText(
        ReaderChoice::tr("Empty for the built-in reader, or such as %1").arg("http://127.0.0.1:8080/v1"));
    url->setClearButtonEnabled(true);
    auto* model = new QLineEdit(settings.value(model_key).toString());
    model->setObjectName("reader_model");
    model->setPlaceholderText(ReaderChoice::tr("May be empty if the server has only one"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(about);
    form->addRow(ReaderChoice::tr("Address"), url);
    form->addRow(ReaderChoice::tr("Model"), model);
    form->addRow(buttons);
    QObject::connect(url, &QLineEdit::textChanged, buttons, [buttons](const QString& typed) {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(may_be_kept(typed.trimmed()));
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) return;
    settings.setValue(url_key, url->text().trimmed());
    settings.setValue(model_key, model->text().trimmed());
}

}  // namespace nearmiss::editor
