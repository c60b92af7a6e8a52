#pragma once

#include <vector>

#include "runtime/sight/line_of_sight.h"

namespace nearmiss {

/// Shadows show where something of this height is hidden: a small child.
inline constexpr double shadow_height = 1;

/// The outlines of the areas within `reach` of the eye in which an unlit point at `shadow_height` is hidden.
/// They do not overlap. One runs right round the eye, and is slit so that it has no hole.
std::vector<std::vector<Vec2>> shadows_of(const LineOfSight& sight, double reach);

}  // namespace nearmiss
