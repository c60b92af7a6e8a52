#pragma once

#include <QMessageBox>

namespace nearmiss::editor {

/// Waits for one of `buttons`, and returns `QMessageBox::Cancel` if the box is closed. The text is plain.
inline QMessageBox::StandardButton ask(QWidget& window, const QString& question,
                                       QMessageBox::StandardButtons buttons,
                                       QMessageBox::StandardButton preferred) {
    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(), {},
                    buttons | QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(preferred);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

}  // namespace nearmiss::editor
