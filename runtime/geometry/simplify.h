#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "runtime/geometry/vector.h"

namespace nearmiss {

/// Douglas-Peucker: the rising indices of the points, the first and the last among them, whose line passes
/// within `tolerance` of all. `heights` is empty, or has one for each point. There are two points or more.
inline std::vector<std::size_t> simplified(std::span<const Vec2> points, double tolerance,
                                           std::span<const double> heights = {}) {
    const auto miss = [&](std::size_t from, std::size_t to, std::size_t point) {
        const Vec2 chord = points[to] - points[from], relative = points[point] - points[from];
        const double share =
            chord == Vec2() ? 0 : std::clamp(dot(relative, chord) / dot(chord, chord), 0.0, 1.0);
        const double rise =
            heights.empty() ? 0 : heights[point] - std::lerp(heights[from], heights[to], share);
        return norm({distance(relative, share * chord), rise});
    };
    std::vector<std::size_t> kept{0}, pending{points.size() - 1};
    while (!pending.empty()) {
        std::size_t farthest = 0;
        double most = tolerance;
        for (std::size_t point = kept.back() + 1; point < pending.back(); ++point) {
            if (const double own = miss(kept.back(), pending.back(), point); own > most) {
                most = own;
                farthest = point;
            }
        }
        if (farthest > 0) {
            pending.push_back(farthest);
        } else {
            kept.push_back(pending.back());
            pending.pop_back();
        }
    }
    return kept;
}

}  // namespace nearmiss
