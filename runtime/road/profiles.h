#pragma once

#include <functional>
#include <span>

#include "runtime/road/road.h"

// Arithmetic on piecewise cubics.

namespace nearmiss {

/// a + scale·b
Profile sum(const Profile& a, double scale, const Profile& b);

/// The part from `from` to `to`, with s counted from `from`.
Profile slice(const Profile& profile, double from, double to);

/// Replaces all from `s` on with `rest`, whose own s is counted from there.
void splice(Profile& profile, double s, const Profile& rest);

/// The same values, over `factor` times the length.
Profile stretched(Profile profile, double factor);

/// One cubic from each station to the next, which is exact wherever `value_at` is a cubic between them.
Profile interpolated(std::span<const double> stations, const std::function<double(double)>& value_at);

/// The rise for each metre at `s`, which is between 0 and `length`.
double slope_of(const Profile& profile, double s, double length);

}  // namespace nearmiss
