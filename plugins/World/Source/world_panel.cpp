#include "plugins/World/Source/world_panel.h"

#include <QFormLayout>
#include <QPushButton>
#include <QTimeEdit>
#include <QToolButton>

#include "editor/widgets/controls.h"
#include "plugins/World/Source/light_choice.h"
#include "runtime/scenario/story/editing.h"

namespace nearmiss::editor {
namespace {

/// Weather, surface, time and the choice of light come before the phases.
constexpr int first_phase_row = 4;
constexpr int milliseconds_per_minute = 60'000;
/// A recorded program can have a phase for each frame.
constexpr int most_phases_shown = 60;

}  // namespace

SignalProgram& program_of(Scenario& scenario, const std::string& signal) {
    const auto program = std::ranges::find(scenario.signals, signal, &SignalProgram::signal);
    return program == scenario.signals.end() ? scenario.signals.emplace_back(SignalProgram{signal})
                                             : *program;
}

WorldPanel::WorldPanel(Session& session)
    : session_(session),
      form_(new QFormLayout),
      weather_(new QComboBox),
      surface_(new QComboBox),
      time_(new QTimeEdit),
      signal_(new QComboBox) {
    form_->setVerticalSpacing(4);
    add_conditions();
    signal_->setObjectName("signal");
    signal_->setFocusPolicy(Qt::TabFocus);
    signal_->setToolTip(
        tr("Its phases run from the start, over and over. The Lights tool shows which light is which"));
    form_->addRow(tr("Traffic light"), signal_);
    connect(signal_, &QComboBox::activated, this, &WorldPanel::show_phases);

    auto* add = new QPushButton(themed_icon("plus"), tr("Add a Phase"));
    add->setObjectName("add_phase");
    add->setFocusPolicy(Qt::TabFocus);
    connect(add, &QPushButton::clicked, this, [this] {
        change_phases(
            [](std::vector<Phase>& phases) { phases.push_back({Light::red, 5 * frames_per_second}); });
    });
    form_->addRow(QString(), add_phase_ = add);

    setWidget(new QWidget);
    widget()->setLayout(form_);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    connect(&session.document(), &Document::changed, this, &WorldPanel::show_document);
    show_document();
}

void WorldPanel::add_conditions() {
    weather_->setObjectName("weather");
    weather_->setFocusPolicy(Qt::TabFocus);
    weather_->addItems({tr("Clear", "weather"), tr("Overcast"), tr("Rain"), tr("Fog"), tr("Snow")});
    surface_->setObjectName("surface");
    surface_->setFocusPolicy(Qt::TabFocus);
    surface_->addItems({tr("Dry"), tr("Wet"), tr("Icy")});
    surface_->setToolTip(tr("Limits how hard everybody can brake and corner"));
    time_->setObjectName("time_of_day");
    time_->setDisplayFormat("HH:mm");
    time_->setKeyboardTracking(false);
    time_->setButtonSymbols(QTimeEdit::NoButtons);
    for (QWidget* field : std::initializer_list<QWidget*>{weather_, time_})
        field->setToolTip(tr("Shown in 3D and exported. Fog and night shorten what a planner sees"));
    form_->addRow(tr("Weather"), weather_);
    form_->addRow(tr("Road surface"), surface_);
    form_->addRow(tr("Time of day"), time_);
    connect(surface_, &QComboBox::activated, this, [this](int index) {
        // A recording plays as written, so only a simulated rollout is made again.
        const std::vector<Rollout>& rollouts = session_.scenario().rollouts;
        const auto commit =
            !rollouts.empty() && rollouts.back().recorded ? &Session::annotate : &Session::edit;
        (session_.*commit)(tr("Change Road Surface"), [=](Scenario& scenario) {
            scenario.conditions.surface = static_cast<RoadState>(index);
        });
    });
    connect(weather_, &QComboBox::activated, this, [this](int index) {
        change_sight(tr("Change Weather"),
                     [=](Scenario& scenario) { scenario.conditions.weather = static_cast<Weather>(index); });
    });
    connect(time_, &QTimeEdit::timeChanged, this, [this](QTime time) {
        change_sight(tr("Change Time of Day"), [=](Scenario& scenario) {
            scenario.conditions.minute = time.msecsSinceStartOfDay() / milliseconds_per_minute;
        });
    });
}

/// Simulates again only where the range of sight can change the motion.
void WorldPanel::change_sight(const QString& title, const std::function<void(Scenario&)>& change) {
    bool uses_sight = !session_.options_for_edits().planner.empty();
    story::for_each_clause(session_.scenario().story,
                           [&](const Clause& clause, const story::KindInfo& /*kind*/) {
                               uses_sight |= clause.kind == "visible";
                           });
    (session_.*(uses_sight && !session_.snapshot().rollout.recorded ? &Session::edit : &Session::annotate))(
        title, change);
}

void WorldPanel::add_phase_row() {
    const int index = static_cast<int>(rows_.size());
    const PhaseRow row{
        new LightChoice(QString("phase_light_%1").arg(index), Light::off),
        new NumberField(QString("phase_seconds_%1").arg(index), frame_seconds, 2 * max_seconds, 1, tr("s"))};
    auto* remove = new QToolButton;
    remove->setIcon(themed_icon("close"));
    remove->setToolTip(tr("Remove this phase"));
    auto* line = new QHBoxLayout;
    line->addWidget(row.light, 1);
    line->addWidget(row.seconds, 1);
    line->addWidget(remove);
    form_->insertRow(first_phase_row + index, tr("Phase %1").arg(index + 1), line);
    rows_.push_back(row);

    connect(row.light, &QComboBox::activated, this, [=, this](int light) {
        change_phases(
            [=](std::vector<Phase>& phases) { phases.at(index).light = static_cast<Light>(light); });
    });
    connect(row.seconds, &NumberField::valueChanged, this, [=, this](double seconds) {
        change_phases([=](std::vector<Phase>& phases) { phases.at(index).frames = frame_nearest(seconds); });
    });
    connect(remove, &QToolButton::clicked, this, [=, this] {
        change_phases([=](std::vector<Phase>& phases) { phases.erase(phases.begin() + index); });
    });
}

void WorldPanel::change_phases(const std::function<void(std::vector<Phase>&)>& edit) {
    session_.edit(tr("Change Phases"), [&](Scenario& scenario) {
        edit(program_of(scenario, signal_->currentText().toStdString()).phases);
    });
}

void WorldPanel::show_document() {
    const Conditions& conditions = session_.scenario().conditions;
    const QSignalBlocker blocker(time_);
    weather_->setCurrentIndex(static_cast<int>(conditions.weather));
    surface_->setCurrentIndex(static_cast<int>(conditions.surface));
    time_->setTime(QTime::fromMSecsSinceStartOfDay(conditions.minute * milliseconds_per_minute));
    const QString chosen = signal_->currentText();
    signal_->clear();
    for (const SignalPost& post : session_.snapshot().road->drawing().signal_posts) {
        if (post.control == Control::traffic_light) signal_->addItem(QString::fromStdString(post.signal));
    }
    signal_->setCurrentText(chosen);
    form_->setRowVisible(signal_, signal_->count() > 0);
    show_phases();
}

void WorldPanel::show_phases() {
    const auto& programs = session_.scenario().signals;
    const auto program =
        std::ranges::find(programs, signal_->currentText().toStdString(), &SignalProgram::signal);
    const int count =
        program == programs.end() ? 0 : std::min(static_cast<int>(program->phases.size()), most_phases_shown);
    while (std::ssize(rows_) < count) add_phase_row();
    for (int i = 0; i < std::ssize(rows_); ++i) {
        form_->setRowVisible(first_phase_row + i, i < count);
        if (i >= count) continue;
        rows_[i].light->setCurrentIndex(static_cast<int>(program->phases[i].light));
        rows_[i].seconds->show_value(time_of(program->phases[i].frames));
    }
    form_->setRowVisible(add_phase_, signal_->count() > 0 && count < most_phases_shown);
}

}  // namespace nearmiss::editor
