#include "editor/widgets/path_field.h"

#include <QAction>
#include <QFileDialog>
#include <QSettings>

#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {

PathField::PathField(const QString& name, const QString& placeholder) {
    const QString key = "paths/" + name;
    setObjectName(name);
    setPlaceholderText(placeholder);
    setText(QSettings().value(key).toString());
    connect(this, &QLineEdit::textChanged, this,
            [key](const QString& text) { QSettings().setValue(key, text); });
    QAction* browse = addAction(themed_icon("open"), TrailingPosition);
    browse->setToolTip(tr("Choose a Folder"));
    connect(browse, &QAction::triggered, this, [this] {
        take(QFileDialog::getExistingDirectory(this, tr("Choose a Folder"), text_of(path())));
    });
}

void PathField::offer_files(const QString& filter) {
    QAction* browse = addAction(themed_icon("new"), TrailingPosition);
    browse->setToolTip(tr("Choose a File"));
    connect(browse, &QAction::triggered, this, [this, filter] {
        take(QFileDialog::getOpenFileName(this, tr("Choose a File"), text_of(path()), filter));
    });
}

std::filesystem::path PathField::path() const {
    QString typed = text().trimmed();
    if (typed == "~" || typed.startsWith("~/")) typed.replace(0, 1, QDir::homePath());
    return typed.isEmpty() ? std::filesystem::path() : path_of(QDir(typed).absolutePath());
}

void PathField::take(const QString& chosen) {
    if (chosen.isEmpty()) return;
    setText(chosen);
    Q_EMIT editingFinished();
}

}  // namespace nearmiss::editor
