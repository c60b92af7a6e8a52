#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "runtime/geometry/vector.h"

namespace nearmiss {

/// An upright rectangle that grows to hold what it is given.
struct Extent {
    static constexpr double far = std::numeric_limits<double>::infinity();
    Vec2 low{far, far};
    Vec2 high{-far, -far};

    static Extent of(std::span<const Vec2> points) {
        Extent extent;
        for (const Vec2 point : points) extent.add(point);
        return extent;
    }

    bool empty() const { return low.x > high.x; }
    Vec2 centre() const { return lerp(low, high, 0.5); }
    Extent grown(double margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }

    void add(Vec2 point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    bool meets(const Extent& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }
    bool holds(Vec2 point) const { return meets({point, point}); }
};

}  // namespace nearmiss
