#pragma once

#include <optional>
#include <vector>

#include "runtime/scenario/direction.h"

namespace nearmiss::editor {

/// Evenly spaced points along a stroke of the mouse, without the hand's tremor. The first is left out, since
/// it is the actor's start. Empty if the stroke is too short to be a path.
std::vector<Vec2> path_of_stroke(std::vector<Vec2> stroke);

/// Moves one point by `shift`. Those within `reach` of it along the path follow less and less.
std::vector<Vec2> bent(std::vector<Vec2> points, std::size_t index, Vec2 shift, double reach);

/// When the actor passes each point if it goes smoothly from its starting speed to `speed`, and keeps that.
std::vector<double> times_at_speed(const Actor& actor, const std::vector<Vec2>& points, double speed);

/// The same, at the speed that reaches the last point `seconds` after the actor's start.
std::vector<double> times_over(const Actor& actor, const std::vector<Vec2>& points, double seconds);

/// The actor keeps its speed, brakes at `braking` (harder where the path is too short) to stand at the last
/// point, and stays there until the time `until`, for which that point is repeated.
Sketch stopping_sketch(const Actor& actor, const std::vector<Vec2>& points, double braking, double until);

/// The braking that `stopping_sketch` gave this sketch. None for a sketch that does not end in a stop.
std::optional<double> braking_of(const Sketch& sketch);

}  // namespace nearmiss::editor
