#pragma once

#include <functional>

#include "plugins/Events/Source/layout/stage.h"

namespace nearmiss::scene {

/// A synchronised actor keeps its speed for so many seconds before it has its asked gap.
inline constexpr double steady_before_gap = 0.5;

/// One whose way comes across the ego's, or into it.
struct Meeting {
    /// It, if it is at the place where the ways meet at this time.
    std::function<Player(double time)> arriving_at;
    double collision_time = 0;  ///< With which it would be hit.
    /// For a request that says nothing of the timing. With neither, it is on a collision course.
    std::optional<double> usual_pet;
    std::optional<double> usual_gap;
};

/// Times it for the asked gap, post-encroachment time or outcome, and says until when the ego must not react.
Player timed(Stage& stage, Part& part, const Meeting& meeting);

}  // namespace nearmiss::scene
