#include "plugins/Review/Source/campaign_view.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>
#include <QUrl>

#include "editor/widgets/controls.h"
#include "editor/widgets/driver_choice.h"
#include "editor/widgets/language.h"
#include "editor/widgets/path_field.h"
#include "editor/widgets/result_words.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"
#include "editor/widgets/work_indicator.h"
#include "plugins/Review/Source/review_words.h"
#include "runtime/extension/planner.h"

namespace nearmiss::editor {
namespace {

namespace fs = std::filesystem;

constexpr int most_repeats = 100;
constexpr int file_role = Qt::UserRole;

void add_suites(QComboBox& box, const std::vector<SuiteInfo>& suites) {
    box.addItem(CampaignView::tr("None"), QStringList());
    QStringList all;
    for (const SuiteInfo& suite : suites) {
        all << QString::fromStdString(suite.name);
        box.addItem(
            CampaignView::tr("%1 (cases: %2)").arg(translated(suite.title), QString::number(suite.cases)),
            QStringList{all.back()});
    }
    box.addItem(CampaignView::tr("All of them"), all);
}

QString totals_of(const ReviewQueue& results) {
    const CampaignSummary& campaign = *results.campaign;
    const ResultCounts& counts = campaign.counts;
    const std::string command = campaign.planner.value("command", ""),
                      name = campaign.planner.value("name", "");
    QStringList lines{
        CampaignView::tr("Passed: %1. Failed: %2. Errors: %3.")
            .arg(counts.passed)
            .arg(counts.failed)
            .arg(counts.errors),
        CampaignView::tr("Driver and time: %1")
            .arg(signature_of(!command.empty() ? command : "--ego " + (name.empty() ? "model" : name),
                              campaign.time))};
    if (!campaign.against.empty()) {
        const auto count = [&](CaseChange change) {
            return QString::number(std::ranges::count(results.entries, change, &QueueEntry::change));
        };
        lines << CampaignView::tr("Newly failing: %1. Newly an error: %2. Fixed: %3. Compared with %4")
                     .arg(count(CaseChange::newly_fails), count(CaseChange::newly_error),
                          count(CaseChange::fixed), QString::fromStdString(campaign.against));
    }
    if (!results.planner_change.empty())
        lines << CampaignView::tr("Run the campaign again: %1.").arg(translated(results.planner_change));
    return lines.join('\n');
}

QTreeWidgetItem* row_of(const QueueEntry& entry) {
    const QString reason = translated(entry.reason), name = QString::fromStdString(entry.name);
    auto* item = new QTreeWidgetItem(
        {name, translated(name_of(entry.change)), text_of(state_of(entry.review)), reason});
    item->setIcon(0, themed_icon(icon_of(entry.status)));
    item->setData(0, file_role, text_of(entry.file));
    for (int column = 0; column < item->columnCount(); ++column)
        item->setToolTip(column, tooltip_text(name + '\n' + reason));
    return item;
}

}  // namespace

ViewFactory::Traits CampaignView::traits() {
    return {tr("Campaign"), themed_icon("campaign"), Qt::Key_7, 100};
}

CampaignView::CampaignView(Session& session)
    : session_(session),
      scenarios_(new PathField("campaign_scenarios", tr("A folder or a file; may be empty with a suite"))),
      suite_(new QComboBox),
      ranges_(new QCheckBox(tr("Vary each parameter over its declared range"))),
      driver_(driver_box(session.host())),
      command_(new QLineEdit(last_planner_command())),
      repeats_(new QSpinBox),
      folder_(new PathField("campaign_results", tr("A new folder, or that of results to show"))),
      against_(new PathField("campaign_against", tr("The results of an earlier campaign; may be empty"))),
      status_(plain_label()),
      totals_(plain_label()),
      cases_(new QTreeWidget) {
    setObjectName("campaign_view");
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setWidget(new QWidget);
    status_->setObjectName("campaign_status");
    totals_->setObjectName("campaign_totals");
    cases_->setObjectName("campaign_cases");
    cases_->setHeaderLabels({tr("Case"), tr("Change"), tr("Verdict"), tr("Reason")});
    cases_->setRootIsDecorated(false);
    cases_->setUniformRowHeights(true);
    cases_->setTextElideMode(Qt::ElideMiddle);
    auto* column = new QVBoxLayout(widget());
    column->addLayout(make_form());
    column->addLayout(make_buttons());
    column->addWidget(new WorkIndicator(runner_));
    for (QLabel* label : {status_, totals_}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        column->addWidget(label);
    }
    column->addWidget(cases_, 1);
    setFocusProxy(cases_);

    connect(cases_, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { review(path_of(item->data(0, file_role).toString())); });
    connect(folder_, &QLineEdit::editingFinished, this, &CampaignView::read_results);
    connect(&runner_, &Worker::busy_changed, this, &CampaignView::show_state);
    connect(&reader_, &Worker::failed, status_,
            [this](const QString&, const QString& cause) { status_->setText(cause); });
    connect(&runner_, &Worker::failed, this, [this](const QString&, const QString& cause) {
        status_->setText(cause);
        if (!isVisible()) Q_EMIT session_.failed(tr("The campaign failed"), cause);
    });
    show_state();
}

QLayout* CampaignView::make_form() {
    scenarios_->offer_files(tr("Scenarios (*.nearmiss *.xosc)"));
    suite_->setObjectName("campaign_suite");
    try {
        add_suites(*suite_, session_.host().get<CampaignRunner>(campaign_runner).suites());
    } catch (const Error& error) {
        status_->setText(translated(error.what()));
    }
    driver_->setObjectName("campaign_driver");
    driver_->setCurrentIndex(driver_->findData(QString::fromUtf8(process_planner)));
    command_->setObjectName("campaign_command");
    command_->setPlaceholderText("python3 planner.py");
    repeats_->setRange(1, most_repeats);
    repeats_->setToolTip(tr("More than one shows the cases in which the planner's result varies"));
    connect(driver_, &QComboBox::currentIndexChanged, this, &CampaignView::show_state);
    auto* form = new QFormLayout;
    form->addRow(tr("Scenarios"), scenarios_);
    form->addRow(QString(), ranges_);
    form->addRow(tr("Ready-made suite"), suite_);
    form->addRow(tr("Ego's driver"), driver_);
    form->addRow(tr("Planner command"), command_);
    form->addRow(tr("Runs of each case"), repeats_);
    form->addRow(tr("Results"), folder_);
    form->addRow(tr("Compare against"), against_);
    return form;
}

QLayout* CampaignView::make_buttons() {
    auto* row = new QHBoxLayout;
    const auto add_button = [&](const ActionLook& look, std::function<void()> trigger) {
        QAction* action = add_action(*this, look, std::move(trigger));
        auto* button = new QPushButton(look.text);
        button->setObjectName(look.name + "_button");
        button->setToolTip(action->toolTip());
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
        return button;
    };
    run_ = add_button({"run_campaign", tr("Run"), {}, {Qt::CTRL | Qt::Key_Return}}, [this] { run(); });
    row->addStretch();
    result_buttons_ = {
        add_button({"review_campaign", tr("Review the Failures")}, [this] { review({}); }),
        add_button({"campaign_report", tr("Open the Report")}, [this] {
            QDesktopServices::openUrl(QUrl::fromLocalFile(text_of(shown_ / campaign_report_file)));
        })};
    return row;
}

void CampaignView::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    read_results();
}

std::optional<CampaignOrder> CampaignView::order() {
    CampaignOrder order{
        .varies_ranges = ranges_->isChecked(), .repeats = repeats_->value(), .against = against_->path()};
    for (const QString& suite : suite_->currentData().toStringList())
        order.suites.push_back(suite.toStdString());
    if (!scenarios_->path().empty()) order.common.inputs = {scenarios_->path()};
    order.common.folder = folder_->path();
    SimulateOptions& rollout = order.common.rollout;
    rollout.device = session_.device();
    rollout.planner = driver_->currentData().toString().toStdString();
    if (rollout.planner == process_planner)
        rollout.planner_command = command_->text().trimmed().toStdString();

    const auto ask_for = [this](QWidget* field, const QString& request) {
        field->setFocus();
        status_->setText(request);
        return std::nullopt;
    };
    if (order.suites.empty() && order.common.inputs.empty())
        return ask_for(scenarios_, tr("Choose a folder of scenarios, or a ready-made suite."));
    if (rollout.planner == process_planner && rollout.planner_command.empty())
        return ask_for(command_, tr("Type the planner's command, or choose another driver."));
    if (order.common.folder.empty()) return ask_for(folder_, tr("Choose a folder for the results."));
    return order;
}

void CampaignView::run() {
    const std::optional<CampaignOrder> chosen = runner_.busy() ? std::nullopt : order();
    if (!chosen) return;
    if (const std::string& command = chosen->common.rollout.planner_command; !command.empty())
        remember_planner_command(QString::fromStdString(command));
    // It stands if the run is cancelled, and is hidden until then.
    status_->setText(tr("The campaign was cancelled. Run goes on from where it was."));
    runner_.start(Worker::Thread::models, tr("Testing"),
                  [this, &host = session_.host(), order = *chosen](const Progress& progress) {
                      host.get<CampaignRunner>(campaign_runner).run(order, progress);
                      return [this, folder = order.common.folder] {
                          status_->clear();
                          folder_->setText(text_of(folder));
                          read_results();
                          Q_EMIT session_.announced(tr("The campaign has finished."));
                      };
                  });
    read_results();
}

void CampaignView::show_state() {
    run_->setEnabled(!runner_.busy());
    status_->setHidden(runner_.busy());
    command_->setEnabled(driver_->currentData() == QString::fromUtf8(process_planner));
    for (QPushButton* button : result_buttons_) button->setEnabled(!shown_.empty());
}

/// Earlier results are not shown during a run, where they could be taken for its own.
void CampaignView::read_results() {
    const fs::path folder = folder_->path();
    const bool has_results = !runner_.busy() && !folder.empty() && is_campaign(folder);
    std::error_code missing;
    if (!has_results || !fs::equivalent(folder, shown_, missing)) {
        reader_.cancel();
        shown_.clear();
        totals_->clear();
        cases_->clear();
        show_state();
    }
    if (!has_results) return;
    reader_.start(Worker::Thread::files, tr("Reading"),
                  [this, &host = session_.host(), folder](const Progress& progress) {
                      ReviewQueue results = read_queue(host, folder, progress);
                      const QString totals =
                          naming_file(folder / campaign_file, [&] { return totals_of(results); });
                      return [this, totals, results = std::move(results)] {
                          totals_->setText(totals);
                          show_results(results);
                      };
                  });
}

void CampaignView::show_results(const ReviewQueue& results) {
    shown_ = results.folder;
    QList<QTreeWidgetItem*> changed, others;
    for (const QueueEntry& entry : results.entries) {
        if (entry.change != CaseChange::none && entry.change != CaseChange::new_case) {
            changed << row_of(entry);
        } else if (entry.status != TestStatus::pass) {
            others << row_of(entry);
        }
    }
    cases_->clear();
    cases_->addTopLevelItems(changed + others);
    for (int column = 0; column + 1 < cases_->columnCount(); ++column) cases_->resizeColumnToContents(column);
    cases_->setColumnWidth(0, std::min(cases_->columnWidth(0), cases_->width() / 2));
    show_state();
}

void CampaignView::review(const fs::path& first) {
    if (shown_.empty()) return;
    if (auto* birds_eye = window()->findChild<QAction*>("birds_eye")) birds_eye->trigger();
    Q_EMIT session_.queue_wanted(shown_, first);
}

}  // namespace nearmiss::editor
