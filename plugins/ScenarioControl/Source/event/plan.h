#pragma once

#include <memory>

#include "plugins/ScenarioControl/Source/event/line.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::scene {

/// A value that goes from one level to the next at given times, which do not overlap.
struct Schedule {
    struct Change {
        double start = 0;
        double duration = 0;
        double to = 0;
    };

    double first = 0;
    std::vector<Change> changes;

    double last() const { return changes.empty() ? first : changes.back().to; }
    /// Returns when the change ends.
    double change(double start, double duration, double to);
    double at_even_rate(double time) const;
    /// Each change is half a cosine, so its peak rate is π/2 times its mean.
    double eased(double time) const;
};

/// An exact motion along a line.
struct Plan {
    std::shared_ptr<const Line> line;
    double first_s = 0;
    int way = 1;      ///< -1 faces against the line.
    Schedule speed;   ///< Along the line, and lower where its bends need it. Negative in reverse.
    Schedule offset;  ///< To the left of the line.
    Schedule yaw;     ///< Beyond the heading that its motion gives it.

    double station_at(double time) const;
    /// None if it does not get there by `latest`.
    std::optional<double> time_at(double s, double latest) const;
    /// Moves the start along the line, so that it is at `s` at `time`.
    void pass_through(double s, double time);
    /// Changes the speed at `rate`, and returns when that is done.
    double reach_speed(double start, double to, double rate);
    /// From frame 0 to `last_frame`, or to the end of the road.
    std::vector<ActorState> states(int last_frame) const;
};

}  // namespace nearmiss::scene
