#pragma once

#include <limits>

#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// An upright rectangle that grows to hold what it is given.
struct Extent {
    static constexpr double far = std::numeric_limits<double>::infinity();
    Vec2 low{far, far};
    Vec2 high{-far, -far};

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

/// The part of the world that a picture shows, north up. Pixels count right and down from the top left.
struct View {
    Vec2 centre;
    double scale = 1;  ///< Pixels to a metre.
    Vec2 size;         ///< In pixels.

    Vec2 pixel_of(Vec2 world) const {
        return {size.x / 2 + scale * (world.x - centre.x), size.y / 2 - scale * (world.y - centre.y)};
    }
    Vec2 world_at(Vec2 pixel) const {
        return {centre.x + (pixel.x - size.x / 2) / scale, centre.y - (pixel.y - size.y / 2) / scale};
    }
    Extent extent() const { return {world_at({0, size.y}), world_at({size.x, 0})}; }
    bool operator==(const View&) const = default;
};

/// The closest view that shows all of `extent` with a margin, and never less than a junction's worth.
View view_fitting(const Extent& extent, Vec2 size);

/// The first `seconds` of the ego's drive, the sketches, and the actors that start near the ego. Empty
/// without actors.
Extent action_extent(const Scenario& scenario, const Rollout& rollout, double seconds = max_seconds);

}  // namespace nearmiss
