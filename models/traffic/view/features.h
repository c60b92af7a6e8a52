#pragma once

#include <algorithm>
#include <vector>

#include "models/traffic/motion/tracker.h"
#include "models/traffic/view/agent.h"

// How values are put before the networks. The divisors only bring each feature to a size of about 1.

namespace nearmiss::traffic {

using Row = std::vector<float>;

/// Clipping keeps the network near what it was trained on, whatever the scene.
template <class... Values>
void put(Row& row, Values... values) {
    constexpr double largest = 5;
    (row.push_back(static_cast<float>(std::clamp(static_cast<double>(values), -largest, largest))), ...);
}

/// Linear for small values and logarithmic for large ones.
inline double squashed(double value, double scale) {
    return std::copysign(std::log1p(std::abs(value) / scale), value);
}

/// A share of the limit, both as it is and on the tokens' scale, which resolves small values.
void put_share(Row& row, double share);
/// As the accelerations that its distances imply.
void put_preview(Row& row, const Preview& preview, double limit);
void put_steering(Row& row, const Agent& agent, const Preview& sideways);

}  // namespace nearmiss::traffic
