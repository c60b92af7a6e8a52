#include "editor/widgets/prompt_bar.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"

namespace nearmiss::editor {
namespace {

// The largest number that a field holds exactly is far above this, and nobody types more digits.
constexpr double greatest_seed = 999'999'999'999;

}  // namespace

PromptBar::PromptBar(Session& session)
    : session_(session),
      prompt_(new QLineEdit),
      keep_road_(new QCheckBox(tr("Keep this road"))),
      seconds_(new NumberField("seconds", 0, max_seconds, 1, tr("s"))),
      seed_(new NumberField("seed", 0, greatest_seed, 0, {})) {
    prompt_->setObjectName("prompt");
    prompt_->setAccessibleName(tr("Prompt"));
    prompt_->setPlaceholderText(
        tr("Describe a scene, such as “busy crossroads” or “two-lane bend with a truck”"));
    keep_road_->setObjectName("keep_road");
    keep_road_->setFocusPolicy(Qt::TabFocus);
    keep_road_->setToolTip(tr("Generate only the traffic, on the road that is open"));
    seconds_->setToolTip(tr("How long the scenario lasts"));
    seconds_->setValue(SimulateOptions().seconds);
    seed_->setToolTip(tr("The same prompt and seed give the same scenario"));
    seed_->setValue(default_seed);
    lay_out();

    connect(prompt_, &QLineEdit::returnPressed, this, &PromptBar::generate);
    connect(prompt_, &QLineEdit::textEdited, &session, &Session::warm_up_scenes, Qt::SingleShotConnection);
    connect(&session.document(), &Document::replaced, this, &PromptBar::show_document);
}

void PromptBar::lay_out() {
    auto* generate_button = new QPushButton(tr("Generate"));
    generate_button->setObjectName("generate");
    generate_button->setToolTip(tr("Make a new scenario from the prompt  (Enter)"));
    connect(generate_button, &QPushButton::clicked, this, &PromptBar::generate);

    auto* variant_button = new QToolButton;
    variant_button->setObjectName("variant");
    variant_button->setText(tr("Another"));
    variant_button->setIcon(themed_icon("variant"));
    variant_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    variant_button->setToolTip(tr("Generate another variant, with the next seed  (Ctrl+G)"));
    connect(variant_button, &QToolButton::clicked, this, &PromptBar::generate_variant);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->addWidget(prompt_, 1);
    row->addWidget(generate_button);
    row->addWidget(variant_button);
    row->addWidget(keep_road_);
    for (const auto& [title, field] : {std::pair{tr("Length"), seconds_}, std::pair{tr("Seed"), seed_}}) {
        field->setAccessibleName(title);
        field->setFixedWidth(fontMetrics().horizontalAdvance("00000000"));
        row->addSpacing(6);
        row->addWidget(plain_label(title));
        row->addWidget(field);
    }
}

void PromptBar::focus_prompt() {
    prompt_->setFocus();
    prompt_->selectAll();
}

void PromptBar::generate() {
    const QString prompt = prompt_->text().trimmed();
    seconds_->interpretText();
    seed_->interpretText();
    if (!prompt.isEmpty()) focus_viewport(*this);
    session_.generate(prompt, options(), keep_road_->isChecked());
}

void PromptBar::generate_variant() {
    seed_->stepUp();
    generate();
}

SimulateOptions PromptBar::options() const {
    return {.seconds = seconds_->value(), .seed = static_cast<std::uint64_t>(seed_->value())};
}

void PromptBar::show_document() {
    const Scenario& scenario = session_.scenario();
    const int frames = session_.snapshot().rollout.frame_count;
    if (!prompt_->isModified() || !scenario.account.prompt.empty()) {
        prompt_->setText(QString::fromStdString(scenario.account.prompt));
    }
    seed_->setValue(static_cast<double>(scenario.account.seed.value_or(default_seed)));
    if (frames > 1) seconds_->setValue(time_of(frames - 1));
    // Whoever opens a map of their own wants traffic on it, not another road.
    keep_road_->setChecked(!scenario.road.roads.empty() && !scenario.account.source.empty());
}

}  // namespace nearmiss::editor
