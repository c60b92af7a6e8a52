#pragma once

#include <QCoreApplication>
#include <QFrame>

class QLabel;

namespace nearmiss::editor {

/// Says what failed and why, until it is closed. Unlike a dialog, it lets the user mend the cause meanwhile.
class Banner : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(Banner)

public:
    Banner();

    void show_failure(const QString& what, const QString& cause);

private:
    QLabel* message_;
};

}  // namespace nearmiss::editor
