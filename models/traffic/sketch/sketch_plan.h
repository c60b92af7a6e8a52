#pragma once

#include <optional>
#include <string>
#include <vector>

#include "models/traffic/view/observation.h"

namespace nearmiss::traffic {

inline constexpr double max_sketch_length = 100'000;

/// What is left of a sketch, seen from the actor's simulated state.
struct SketchView {
    Preview sideways{};
    Preview forwards{};
    Action tracked;  ///< What the unlearned tracker would do. The network does not see it.
};

/// A sketch as a smooth path from the actor's start, with the distance along it for each frame.
struct SketchPlan {
    Path path;
    int first_frame = 0;
    std::vector<double> stations;         ///< Fewer than two if no part of the sketch lies ahead.
    std::optional<double> assumed_speed;  ///< For an untimed sketch.
    std::string beyond_limits;            ///< What the sketch needs that tyres do not give; empty if nothing.
    bool reverses = false;

    bool directs_at(int frame) const { return frame - first_frame + 1 < std::ssize(stations); }
    /// After the end it goes on at the last speed.
    double station_at(int frame) const;
};

/// Throws an `Error` for a sketch that, with the way to its start, is longer than `max_sketch_length`.
SketchPlan plan_of(const Sketch& sketch, const Actor& actor);

SketchView view_of(const SketchPlan& plan, PathPlace place, const Body& body, const Limits& limits,
                   int frame);

}  // namespace nearmiss::traffic
