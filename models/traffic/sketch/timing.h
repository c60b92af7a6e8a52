#pragma once

#include <vector>

#include "runtime/scenario/direction.h"
#include "runtime/sim/motion/body.h"
#include "runtime/sim/motion/path.h"

// Each of these gives the distance along a path for every frame from the actor's first.

namespace nearmiss::traffic {

/// At `speed` where the curves allow it, starting from the actor's own, to the end of the path, where it is
/// at most `last_speed`.
std::vector<double> stations_at_speed(const Path& path, const Actor& actor, const Limits& limits,
                                      double speed, double last_speed);

/// Passing each point of a timed sketch at its time, smoothly and without going back.
std::vector<double> stations_on_time(const Path& path, const Sketch& sketch, const Actor& actor);

/// Late, rather than off the path, wherever a curve is too fast for the tyres.
std::vector<double> delayed_for_grip(const Path& path, std::vector<double> stations, const Limits& limits);

}  // namespace nearmiss::traffic
