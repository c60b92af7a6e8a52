#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/widgets/controls.h"
#include "runtime/scenario/actor.h"

class QComboBox;

namespace nearmiss::editor {

/// Chooses how a path is timed: by the model, by a speed, or by a duration.
class TimingOptions : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TimingOptions)

public:
    /// Calls `on_choice` when the user chooses another timing.
    explicit TimingOptions(const std::function<void()>& on_choice);

    Sketch timed(const Actor& actor, std::vector<Vec2> points) const;
    /// Shows the timing of the actor's path. Without a path, the choice stays for the next one.
    void show_timing_of(const Actor& actor);

private:
    enum Timing { by_model, by_speed, by_duration };

    void show_field();

    QComboBox* timing_;
    NumberField* speed_;
    NumberField* duration_;
};

}  // namespace nearmiss::editor
