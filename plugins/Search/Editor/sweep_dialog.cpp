#include "plugins/Search/Editor/sweep_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QIcon>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTableWidget>
#include <QToolButton>

#include <fmt/ranges.h>

#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/wording.h"
#include "editor/window/question.h"
#include "plugins/Search/Source/sweep/reports.h"
#include "plugins/Search/Source/sweep/sweep.h"
#include "runtime/core/files.h"

namespace nearmiss::editor {
namespace {

constexpr int most_rows_shown = 1000;
constexpr auto seed_name = "seed";

QString label_of(const Scenario& scenario, const Adjustable& parameter) {
    if (!parameter.field || scenario.request->parts[parameter.field->part].actors.empty())
        return QString::fromStdString(parameter.name);
    return QString::fromStdString(scenario.request->parts[parameter.field->part].actors.front()) + ": " +
           translated(slot_of(parameter.field->key).name);
}

/// Typed numbers as `--vary` takes them. A comma parts a list, as it does there. It is the decimal mark only
/// in a range, or where something else parts the list. Nothing if it could be either, as in "10,30 50".
std::optional<QString> numbers_in(const QString& typed) {
    static const QRegularExpression colon(R"(\s*:\s*)"), separator(R"(\s*[,;]\s+|\s*;|\s+)"),
        doubtful(R"(^-?[1-9]\d*,[1-9]\d*0$)");
    QString text = typed.trimmed();
    if (text.contains(':')) return text.replace(colon, ":").replace(',', '.');
    QStringList values = text.split(separator, Qt::SkipEmptyParts);
    if (!text.contains(separator)) return text;
    for (QString& value : values) {
        if (value.contains(doubtful)) return std::nullopt;
        if (value.count(',') == 1 && !value.contains('.')) value.replace(',', '.');
    }
    return values.join(',');
}

QString texts_in(const QString& typed) {
    static const QRegularExpression separator(R"(\s*[,;]\s*)");
    return typed.trimmed().replace(separator, ",");
}

}  // namespace

SweepDialog::SweepDialog(Session& session, QWidget& parent)
    : QDialog(&parent),
      session_(session),
      status_(plain_label(tr("Give a range such as 10:40:5, or a list such as 60 80 100, for one or more."))),
      map_(new QLabel),
      table_(new QTableWidget) {
    setWindowTitle(tr("Sweep"));
    auto* fields = new QScrollArea;
    fields->setFrameShape(QFrame::NoFrame);
    fields->setFocusPolicy(Qt::NoFocus);
    fields->setWidgetResizable(true);
    fields->setWidget(new QWidget);
    auto* form = new QFormLayout(fields->widget());
    for (const Adjustable& parameter : adjustables_of(session.scenario())) add_field(*form, parameter);
    add_field(*form, {.name = seed_name, .value = std::to_string(session.options_for_edits().seed)});
    boundary_ = new QCheckBox(tr("Run only the variants that locate the boundary"));
    boundary_->setObjectName("sweep_boundary");
    form->addRow(boundary_);

    table_->setObjectName("sweep_table");
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    map_->setMinimumSize(504, 349);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* start = buttons->addButton(tr("Run"), QDialogButtonBox::ActionRole);
    start->setObjectName("run_sweep");
    start->setDefault(true);
    save_ = buttons->addButton(tr("Save Results…"), QDialogButtonBox::ActionRole);
    save_->setEnabled(false);
    auto* grid = new QGridLayout(this);
    grid->addWidget(fields, 0, 0);
    grid->addWidget(map_, 0, 1);
    grid->addWidget(table_, 1, 0, 1, 2);
    grid->addWidget(status_, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    grid->setRowStretch(1, 1);
    status_->setWordWrap(true);
    resize(1100, 680);

    connect(start, &QPushButton::clicked, this, &SweepDialog::run);
    connect(save_, &QPushButton::clicked, this, &SweepDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(table_, &QTableWidget::cellActivated, this, &SweepDialog::open_row);
    connect(&session.worker(), &Worker::progressed, this, [this](const QString& stage, double fraction) {
        status_->setText(QString("%1 %2%").arg(stage).arg(qRound(100 * fraction)));
    });
    connect(&session, &Session::failed, this,
            [this](const QString&, const QString& cause) { status_->setText(cause); });
}

SweepDialog::~SweepDialog() {
    session_.worker().cancel();
}

void SweepDialog::add_field(QFormLayout& form, const Adjustable& parameter) {
    const bool is_seed = !parameter.is_declared && parameter.name == seed_name;
    auto* edit = new QLineEdit;
    edit->setObjectName(parameter.name);
    edit->setPlaceholderText(QString::fromStdString(parameter.value + ' ' + parameter.unit));
    fields_.push_back({(parameter.is_declared ? "$" : "") + parameter.name, parameter.is_number, edit});
    auto* row = new QHBoxLayout;
    row->addWidget(edit);
    if (const std::vector<double> values = search::values_across_range(parameter); !values.empty()) {
        auto* whole = new QToolButton;
        whole->setObjectName(parameter.name + "_range");
        whole->setText(tr("Whole Range"));
        connect(whole, &QToolButton::clicked, edit,
                [=] { edit->setText(QString::fromStdString(fmt::to_string(fmt::join(values, " ")))); });
        row->addWidget(whole);
    }
    form.addRow(plain_label(is_seed ? tr("Seed") : label_of(session_.scenario(), parameter)), row);
}

void SweepDialog::run() {
    // If this run fails, the last one's results must not stand beside its values.
    table_->setRowCount(0);
    map_->clear();
    save_->setEnabled(false);
    Exploration order{.rollout = session_.options_for_edits(), .finds_boundary = boundary_->isChecked()};
    for (const auto& [name, is_number, edit] : fields_) {
        const std::optional<QString> values = is_number ? numbers_in(edit->text()) : texts_in(edit->text());
        if (!values) {
            edit->setFocus();
            return status_->setText(
                tr("A comma in “%1” could part two values or mark decimals. Use spaces and points.")
                    .arg(edit->text()));
        }
        if (!values->isEmpty()) order.axes.push_back(name + '=' + values->toStdString());
    }
    session_.worker().start(Worker::Thread::models, tr("Sweeping"),
                            [this, &host = session_.host(), base = session_.document().snapshot(),
                             order](const Progress& progress) {
                                const auto sweeper =
                                    std::make_shared<const search::Sweeper>(host, base->scenario, order);
                                std::vector<search::Row> rows = sweeper->rows(progress);
                                std::string map = search::heat_map(
                                    sweeper->design(), rows, search::estimates_of(sweeper->design(), rows));
                                return [this, sweeper, rows = std::move(rows), map = std::move(map)] {
                                    sweeper_ = sweeper;
                                    rows_ = rows;
                                    show_rows(map);
                                };
                            });
}

void SweepDialog::show_rows(const std::string& heat_map) {
    QStringList headings;
    for (const std::string& heading : search::headings_of(sweeper_->design()))
        headings << translated(heading);
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setHorizontalHeaderLabels(headings);
    table_->setRowCount(std::min(static_cast<int>(rows_.size()), most_rows_shown));
    for (int row = 0; row < table_->rowCount(); ++row) {
        for (int column = 0; const std::string& cell : search::cells_of(sweeper_->design(), rows_[row])) {
            auto* item = new QTableWidgetItem(translated(cell));
            item->setToolTip(item->text().toHtmlEscaped().prepend("<p>"));
            table_->setItem(row, column++, item);
        }
    }
    // The note takes the rest of the width.
    for (int column = 0; column + 1 < table_->columnCount(); ++column) table_->resizeColumnToContents(column);
    const TemporaryFolder folder;
    write_file(folder / "map.svg", heat_map);
    map_->setPixmap(QIcon(text_of(folder / "map.svg")).pixmap(map_->minimumSize(), devicePixelRatioF()));
    status_->setText(tr("Variants: %1. Double-click one to work on it.").arg(rows_.size()));
    save_->setEnabled(true);
}

void SweepDialog::open_row(int index) {
    session_.worker().start(
        Worker::Thread::models, tr("Simulating"),
        [this, sweeper = sweeper_, variant = rows_[index].variant,
         base = session_.document().snapshot()](const Progress& progress) {
            return [this, snapshot = snapshot_of(sweeper->scenario_of(variant, progress), base.get())] {
                session_.document().commit(tr("Sweep"), snapshot);
                accept();
            };
        });
}

void SweepDialog::save() {
    const std::filesystem::path folder =
        path_of(QFileDialog::getExistingDirectory(this, tr("Save Results…")));
    if (folder.empty()) return;
    const bool replaces = std::ranges::any_of(
        std::array{"table.csv", "junit.xml", "heat-map.svg", "test.xosc", "distribution.xosc"},
        [&](const char* name) { return std::filesystem::exists(folder / name); });
    if (replaces && ask(*this, tr("This folder holds the results of a sweep. Replace them?"),
                        QMessageBox::Yes, QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    session_.worker().start(
        Worker::Thread::models, tr("Exporting"),
        [this, &host = session_.host(), sweeper = sweeper_, rows = rows_, folder,
         input = session_.document().origin().file](const Progress& progress) {
            search::save_sweep(host, *sweeper, rows, {.folder = folder, .inputs = {input}}, progress);
            return [this, folder] { status_->setText(tr("Saved %1").arg(text_of(folder))); };
        });
}

}  // namespace nearmiss::editor
