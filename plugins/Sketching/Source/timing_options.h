#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/session/session.h"
#include "editor/widgets/controls.h"
#include "runtime/scenario/direction.h"

class QComboBox;

namespace nearmiss::editor {

/// Chooses how a path is timed: by the model, by a speed, by a duration, or to stop at its end.
class TimingOptions : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TimingOptions)

public:
    /// Calls `on_choice` when the user chooses another timing.
    TimingOptions(const Session& session, const std::function<void()>& on_choice);

    Sketch timed(const Actor& actor, std::vector<Vec2> points) const;
    /// Whether the times are of this widget's making, and not a file's, which say more than it can.
    bool made(const Actor& actor, const Sketch& sketch) const;
    void show_timing_of(const Actor& actor, const Sketch& sketch);

private:
    enum Timing { by_model, by_speed, by_duration, by_stopping };

    void show_field();

    const Playback& playback_;
    QComboBox* timing_;
    SpeedField* speed_;
    NumberField* duration_;
    NumberField* braking_;
};

}  // namespace nearmiss::editor
