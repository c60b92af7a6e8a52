#include "plugins/Sketching/Source/timing_options.h"

#include <QComboBox>
#include <QHBoxLayout>

#include "editor/widgets/wording.h"
#include "plugins/Sketching/Source/path_edits.h"

namespace nearmiss::editor {

TimingOptions::TimingOptions(const Session& session, const std::function<void()>& on_choice)
    : playback_(session.playback()),
      timing_(new QComboBox),
      speed_(new SpeedField("path_speed", 1, 300, 1)),
      duration_(new NumberField("path_duration", frame_seconds, max_seconds, 1, tr("s"))),
      braking_(new NumberField("path_braking", 0.5, 15, 1, tr("m/s²"))) {
    timing_->setObjectName("timing");
    timing_->setFocusPolicy(Qt::TabFocus);
    timing_->addItems(
        {tr("At its own pace"), tr("At a speed of"), tr("To arrive after"), tr("Braking to a stop")});
    timing_->setToolTip(tr("How fast the actor follows its path"));
    speed_->setValue(uses_mph() ? 30 : 50);
    speed_->setToolTip(tr("The actor changes smoothly from its starting speed to this one"));
    duration_->setValue(5);
    duration_->setToolTip(tr("The time from the actor's start to the end of the path"));
    braking_->setValue(6);
    braking_->setToolTip(
        tr("The actor keeps its starting speed, then brakes this hard to stand at the end of the path"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(timing_);
    for (NumberField* field : std::initializer_list<NumberField*>{speed_, duration_, braking_}) {
        row->addWidget(field);
        connect(field, &NumberField::valueChanged, this, on_choice);
    }
    connect(timing_, &QComboBox::currentIndexChanged, this, &TimingOptions::show_field);
    connect(timing_, &QComboBox::activated, this, on_choice);
    connect(&session, &Session::units_changed, speed_, &SpeedField::follow_unit);
    show_field();
}

Sketch TimingOptions::timed(const Actor& actor, std::vector<Vec2> points) const {
    if (timing_->currentIndex() == by_stopping) {
        return stopping_sketch(actor, points, braking_->value(), time_of(playback_.last_frame()));
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    Sketch sketch{std::move(points)};
    if (timing_->currentIndex() == by_speed) {
        sketch.times = times_at_speed(actor, sketch.points, speed_->speed());
    } else if (timing_->currentIndex() == by_duration) {
        sketch.times = times_over(actor, sketch.points, duration_->value());
    }
    return sketch;
}

bool TimingOptions::made(const Actor& actor, const Sketch& sketch) const {
    return timed(actor, sketch.points) == sketch ||
           (timing_->currentIndex() == by_stopping && braking_of(sketch));
}

void TimingOptions::show_timing_of(const Actor& actor, const Sketch& sketch) {
    if (sketch.times.empty()) return timing_->setCurrentIndex(by_model);
    if (const auto braking = braking_of(sketch); braking > 0) {
        if (timed(actor, sketch.points) != sketch) braking_->show_value(*braking);
        return timing_->setCurrentIndex(by_stopping);
    }
    // A path keeps its times and not how they were chosen, and a duration describes any.
    duration_->show_value(sketch.times.back() - time_of(actor.first_frame));
    if (timed(actor, sketch.points) != sketch) timing_->setCurrentIndex(by_duration);
}

void TimingOptions::show_field() {
    speed_->setVisible(timing_->currentIndex() == by_speed);
    duration_->setVisible(timing_->currentIndex() == by_duration);
    braking_->setVisible(timing_->currentIndex() == by_stopping);
}

}  // namespace nearmiss::editor
