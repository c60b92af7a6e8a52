#include "plugins/Sketching/Source/timing_options.h"

#include <QComboBox>
#include <QHBoxLayout>

#include "editor/widgets/wording.h"
#include "plugins/Sketching/Source/path_edits.h"

namespace nearmiss::editor {

TimingOptions::TimingOptions(const std::function<void()>& on_choice)
    : timing_(new QComboBox),
      speed_(new NumberField("path_speed", 1, 300, 0, tr("km/h"))),
      duration_(new NumberField("path_duration", frame_seconds, max_seconds, 1, tr("s"))) {
    timing_->setObjectName("timing");
    timing_->setFocusPolicy(Qt::TabFocus);
    timing_->addItems({tr("At its own pace"), tr("At a speed of"), tr("To arrive after")});
    timing_->setToolTip(tr("How fast the actor follows its path"));
    speed_->setValue(50);
    speed_->setToolTip(tr("The actor changes smoothly from its starting speed to this one"));
    duration_->setValue(5);
    duration_->setToolTip(tr("The time from the actor's start to the end of the path"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(timing_);
    for (NumberField* field : {speed_, duration_}) {
        row->addWidget(field);
        connect(field, &NumberField::valueChanged, this, on_choice);
    }
    connect(timing_, &QComboBox::currentIndexChanged, this, &TimingOptions::show_field);
    connect(timing_, &QComboBox::activated, this, on_choice);
    show_field();
}

Sketch TimingOptions::timed(const Actor& actor, std::vector<Vec2> points) const {
    Sketch sketch{std::move(points)};
    if (timing_->currentIndex() == by_speed) {
        sketch.times = times_at_speed(actor, sketch.points, speed_->value() / kmh_per_metre_per_second);
    } else if (timing_->currentIndex() == by_duration) {
        sketch.times = times_over(actor, sketch.points, duration_->value());
    }
    return sketch;
}

void TimingOptions::show_timing_of(const Actor& actor) {
    const auto* sketch = std::get_if<Sketch>(&actor.direction);
    if (!sketch) return;
    if (sketch->times.empty()) return timing_->setCurrentIndex(by_model);
    // A path keeps its times and not how they were chosen, and a duration describes any.
    duration_->show_value(sketch->times.back() - time_of(actor.first_frame));
    if (timed(actor, sketch->points) != *sketch) timing_->setCurrentIndex(by_duration);
}

void TimingOptions::show_field() {
    speed_->setVisible(timing_->currentIndex() == by_speed);
    duration_->setVisible(timing_->currentIndex() == by_duration);
}

}  // namespace nearmiss::editor
