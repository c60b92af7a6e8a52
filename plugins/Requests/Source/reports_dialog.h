#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "editor/session/session.h"
#include "runtime/extension/report_batch.h"

class QLabel;
class QTreeWidget;

namespace nearmiss::editor {

class PathField;

/// Turns many reports into a folder of scenarios, and lists what needs a look. Closing it cancels the work.
class ReportsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ReportsDialog)

public:
    ReportsDialog(Session& session, QWidget& parent);
    ~ReportsDialog() override;

private:
    void run();
    void show_rows(const std::vector<ReportRow>& rows);

    Session& session_;
    PathField* input_;
    PathField* folder_;
    QLabel* status_;
    QTreeWidget* table_;
};

}  // namespace nearmiss::editor
