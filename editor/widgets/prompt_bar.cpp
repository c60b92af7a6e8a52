#include "editor/widgets/prompt_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

#include "editor/widgets/controls.h"
#include "editor/widgets/prompt_box.h"
#include "editor/widgets/reader_choice.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/variant_picker.h"
#include "editor/widgets/wording.h"
#include "runtime/extension/driver.h"

namespace nearmiss::editor {
namespace {

// The largest number that a field holds exactly is far above this, and nobody types more digits.
constexpr double greatest_seed = 999'999'999'999;

/// A file with a stop trigger has one frame as its least length, which is none for another scene.
double for_another_scene(double seconds) {
    return frame_nearest(seconds) == 1 ? SimulateOptions().seconds : seconds;
}

}  // namespace

PromptBar::PromptBar(Session& session)
    : session_(session),
      prompt_slot_(new QWidget(this)),
      prompt_(new PromptBox(*prompt_slot_, [this] { generate(); })),
      generate_(new QPushButton),
      keep_road_(new QCheckBox(tr("Keep this road"))),
      seconds_(new NumberField("seconds", 0, max_seconds, 1, tr("s"))),
      seed_(new NumberField("seed", 0, greatest_seed, 0, {})),
      backbone_(new QComboBox) {
    backbone_->setObjectName("backbone");
    backbone_->setFocusPolicy(Qt::TabFocus);
    backbone_->setAccessibleName(tr("Traffic model"));
    backbone_->setToolTip(
        tr("The traffic model: SMART predicts the next move, and VBD is a diffusion model"));
    for (const std::string& name : session.host().names<Driver>())
        backbone_->addItem(QString::fromStdString(name).toUpper(), QString::fromStdString(name));
    backbone_->setCurrentIndex(backbone_->findData(QString::fromStdString(SimulateOptions().backbone)));
    prompt_->setAccessibleName(tr("Prompt"));
    prompt_->setPlaceholderText(
        tr("Describe a scene, such as “a truck cuts in 20 m ahead and brakes”, or paste a crash report"));
    keep_road_->setObjectName("keep_road");
    keep_road_->setFocusPolicy(Qt::TabFocus);
    keep_road_->setToolTip(tr("Generate only the traffic, on the road that is open"));
    seconds_->setToolTip(tr("The least length. The scenario goes on until its story is over"));
    seconds_->setValue(SimulateOptions().seconds);
    seed_->setToolTip(tr("The same prompt and seed give the same scenario"));
    seed_->setValue(default_seed);
    lay_out();
    show_reader();
    show_locks();

    connect(prompt_, &QPlainTextEdit::textChanged, this, [this] {
        if (prompt_->hasFocus() && prompt_->document()->isModified()) session_.warm_up_scenes();
    });
    for (NumberField* field : {seconds_, seed_}) {
        connect(field, &NumberField::valueChanged, this,
                [this] { session_.set_first_options(shown_options()); });
    }
    connect(backbone_, &QComboBox::activated, this, [this] {
        session_.set_first_options(shown_options());
        if (!session_.scenario().actors.empty()) simulate();
    });
    connect(&session.document(), &Document::changed, this, &PromptBar::show_options);
    connect(&session, &Session::scene_changed, this, &PromptBar::show_document);
    connect(&session.document(), &Document::changed, this, &PromptBar::show_locks);
}

void PromptBar::lay_out() {
    generate_->setObjectName("generate");
    connect(generate_, &QPushButton::clicked, this, &PromptBar::generate);

    auto* variant_button = new QToolButton;
    variant_button->setObjectName("variant");
    variant_button->setText(tr("Variants…"));
    variant_button->setIcon(themed_icon("variant"));
    variant_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    variant_button->setToolTip(tr("Generate six variants, and pick one  (Ctrl+Shift+G)"));
    connect(variant_button, &QToolButton::clicked, this, &PromptBar::pick_variant);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->addWidget(prompt_slot_, 1);
    row->addWidget(generate_);
    row->addWidget(variant_button);
    row->addWidget(keep_road_);
    for (const auto& [title, field] : {std::pair{tr("At least"), seconds_}, std::pair{tr("Seed"), seed_}}) {
        field->setAccessibleName(title);
        field->setFixedWidth(fontMetrics().horizontalAdvance("00000000"));
        row->addSpacing(6);
        row->addWidget(plain_label(title));
        row->addWidget(field);
    }

    row->addWidget(backbone_);
    auto* simulate_button = new QToolButton;
    simulate_button->setText(tr("Simulate"));
    simulate_button->setIcon(themed_icon("simulate"));
    simulate_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    simulate_button->setToolTip(tr("Drive the same actors again, with this length and seed  (F5)"));
    connect(simulate_button, &QToolButton::clicked, this, &PromptBar::simulate);
    row->addWidget(simulate_button);
}

void PromptBar::focus_prompt() {
    prompt_->setFocus();
    prompt_->selectAll();
}

SceneOrder PromptBar::take_order() {
    const QString prompt = prompt_->toPlainText().trimmed();
    if (!prompt.isEmpty()) focus_viewport(*this);
    prompt_->document()->setModified(false);
    SceneOrder order{prompt, options(), keep_road_->isChecked()};
    order.reader = chosen_reader();
    order.rollout.seconds = for_another_scene(order.rollout.seconds);
    const Scenario& scenario = session_.scenario();
    if (order.keep_road && scenario.photo && std::ranges::none_of(scenario.actors, &Actor::locked))
        order.photo = {.again = scenario.photo};
    return order;
}

void PromptBar::generate() {
    session_.generate(take_order());
}

void PromptBar::generate_from(const PhotoOrder& photo) {
    if (!prompt_->document()->isModified()) prompt_->clear();
    SceneOrder order = take_order();
    order.photo = photo;
    session_.generate(order);
}

void PromptBar::pick_variant() {
    VariantPicker(session_, take_order(), *this).exec();
}

void PromptBar::pick_reader() {
    choose_reader(*this);
    show_reader();
}

/// That a text leaves the machine should be in plain view.
void PromptBar::show_reader() {
    generate_->setText(chosen_reader() ? tr("Generate via %1").arg(menu_text(reader_host()))
                                       : tr("Generate"));
    generate_->setToolTip(tr("Make a new scenario from the prompt  (Enter). Shift+Enter starts a new line"));
}

void PromptBar::generate_variant() {
    seed_->stepUp();
    generate();
}

void PromptBar::simulate() {
    session_.simulate(options());
}

SimulateOptions PromptBar::options() const {
    seconds_->interpretText();
    seed_->interpretText();
    SimulateOptions chosen = shown_options();
    const SimulateOptions last = session_.options_for_edits();
    chosen.planner = last.planner;
    chosen.planner_command = last.planner_command;
    // The command line takes seeds that the field cannot show.
    if (seed_->value() == greatest_seed) chosen.seed = std::max(chosen.seed, last.seed);
    return chosen;
}

SimulateOptions PromptBar::shown_options() const {
    return {.seconds = seconds_->value(),
            .seed = static_cast<std::uint64_t>(seed_->value()),
            .backbone = backbone_->currentData().toString().toStdString()};
}

/// What the user has typed stays until the rollout's own value changes.
void PromptBar::show_options() {
    const Rollout& rollout = session_.snapshot().rollout;
    if (rollout.frame_count > 1 || rollout.least_seconds > 0) {
        const SimulateOptions now = options_of(rollout);
        const std::optional<SimulateOptions> before = std::exchange(of_rollout_, now);
        if (!before || before->seconds != now.seconds) seconds_->setValue(now.seconds);
        if (!before || before->seed != now.seed) seed_->setValue(static_cast<double>(now.seed));
    }
    const auto& name = rollout.backbone;
    if (const int index = name ? backbone_->findData(QString::fromStdString(*name)) : -1; index >= 0)
        backbone_->setCurrentIndex(index);
}

/// Locked actors need their road, and a road that was edited is work that a prompt should not replace
/// unasked.
void PromptBar::show_locks() {
    const Scenario& scenario = session_.scenario();
    const bool any_locked = std::ranges::any_of(scenario.actors, &Actor::locked);
    const bool drawn = scenario.road.edited;
    if ((!std::exchange(was_drawn_, drawn) && drawn) || any_locked) keep_road_->setChecked(true);
    if (std::exchange(had_photo_, scenario.photo.has_value()) != scenario.photo.has_value())
        keep_road_->setChecked(had_photo_ || any_locked || drawn);
    keep_road_->setText(had_photo_ && !any_locked ? tr("Keep this photo") : tr("Keep this road"));
    if (scenario.road.roads.empty()) keep_road_->setChecked(false);
    keep_road_->setEnabled(!any_locked && !scenario.road.roads.empty());
}

void PromptBar::show_document() {
    const Scenario& scenario = session_.scenario();
    // What was typed and not yet generated is kept.
    if (!prompt_->document()->isModified()) {
        const QSignalBlocker blocker(prompt_);
        prompt_->setPlainText(QString::fromStdString(scenario.account.prompt));
    }
    seed_->setValue(static_cast<double>(scenario.account.seed.value_or(default_seed)));
    seconds_->setValue(for_another_scene(seconds_->value()));
    of_rollout_.reset();
    show_options();
    // Whoever opens a map of their own wants traffic on it, not another road.
    if (!session_.document().can_undo()) {
        keep_road_->setChecked(!scenario.road.roads.empty() &&
                               (!scenario.account.source.empty() || was_drawn_));
        show_locks();
    }
}

}  // namespace nearmiss::editor
