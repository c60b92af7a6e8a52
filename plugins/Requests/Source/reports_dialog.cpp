#include "plugins/Requests/Source/reports_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QTreeWidget>

#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/path_field.h"
#include "editor/widgets/reader_choice.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {
namespace {

constexpr int file_role = Qt::UserRole;
constexpr QSize roomy_size{1100, 620};

}  // namespace

ReportsDialog::ReportsDialog(Session& session, QWidget& parent)
    : QDialog(&parent),
      session_(session),
      input_(new PathField("reports_input", tr("A folder of text files, or a JSON Lines file"))),
      folder_(new PathField("reports_folder", tr("Scenarios that are there already are kept"))),
      status_(plain_label(chosen_reader() ? tr("Each report is sent to %1.").arg(reader_host()) : QString())),
      table_(new QTreeWidget) {
    setWindowTitle(tr("Read Reports"));
    input_->offer_files(tr("JSON Lines (*.jsonl *.ndjson)"));
    status_->setObjectName("reports_status");
    status_->setWordWrap(true);
    table_->setObjectName("reports_table");
    table_->setHeaderLabels({tr("Report"), tr("Why it needs a look"), tr("Parties")});
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setColumnWidth(0, roomy_size.width() / 6);
    table_->setColumnWidth(1, roomy_size.width() / 2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* start = buttons->addButton(tr("Run"), QDialogButtonBox::ActionRole);
    start->setObjectName("run_reports");
    start->setDefault(true);
    auto* form = new QFormLayout;
    form->addRow(tr("Reports"), input_);
    form->addRow(tr("Folder for the scenarios"), folder_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(table_, 1);
    column->addWidget(status_);
    column->addWidget(buttons);
    resize(roomy_size.boundedTo(parent.size()));

    connect(start, &QPushButton::clicked, this, &ReportsDialog::run);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(table_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        const std::filesystem::path file = path_of(item->data(0, file_role).toString());
        if (file.empty()) return;
        accept();
        Q_EMIT session_.queue_wanted(file.parent_path(), file);
    });
    connect(&session.worker(), &Worker::progressed, this, [this](const QString& stage, double fraction) {
        status_->setText(QString("%1 %2%").arg(stage).arg(qRound(100 * fraction)));
    });
    connect(&session, &Session::failed, this,
            [this](const QString&, const QString& cause) { status_->setText(cause); });
}

ReportsDialog::~ReportsDialog() {
    if (session_.worker().title() == tr("Reading")) session_.worker().cancel();
}

void ReportsDialog::run() {
    // Enter on a row of the table reaches the default button too.
    if (table_->hasFocus() || !isVisible()) return;
    for (PathField* field : {input_, folder_}) {
        if (field->path().empty()) return field->setFocus();
    }
    table_->clear();
    const ReportOrder order{input_->path(), folder_->path(), {.device = session_.device()}, chosen_reader()};
    session_.worker().start(Worker::Thread::models, tr("Reading"),
                            [this, &host = session_.host(), order](const Progress& progress) {
                                return
                                    [this, rows = host.get<ReportBatch>(report_batch).run(order, progress)] {
                                        show_rows(rows);
                                    };
                            });
}

void ReportsDialog::show_rows(const std::vector<ReportRow>& rows) {
    int in_doubt = 0;
    for (const ReportRow& row : rows) {
        QStringList doubts;
        for (const std::string& doubt : row.doubts) doubts << translated(doubt);
        const QString parties = QString::fromStdString(row.parties);
        auto* item = new QTreeWidgetItem(
            table_, {QString::fromStdString(row.report), doubts.join(' ').simplified(), parties});
        item->setIcon(0, themed_icon(row.file.empty() ? "fault" : doubts.empty() ? "met" : "warning"));
        item->setData(0, file_role, text_of(row.file));
        item->setToolTip(1, tooltip_text(doubts.join('\n')));
        item->setToolTip(2, tooltip_text(parties));
        in_doubt += !doubts.empty();
    }
    status_->setText(tr("Reports: %1. Needing a look: %2. Double-click one to open it in the review queue.")
                         .arg(rows.size())
                         .arg(in_doubt));
}

}  // namespace nearmiss::editor
