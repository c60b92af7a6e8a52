#pragma once

#include <algorithm>
#include <span>

#include "runtime/geometry/vector.h"

// An upright convex solid as it appears from one point. All the rays in one compass direction lie in a
// vertical plane, where a ray is given by its slope, and the solid covers one interval of slopes.

namespace nearmiss {

struct Interval {
    double low = 0;
    double high = 0;

    bool empty() const { return !(low < high); }
    double length() const { return empty() ? 0 : high - low; }
    bool operator==(const Interval&) const = default;
};

class Silhouette {
public:
    /// `footprint` runs anticlockwise, and outlives this. `heights` are measured from the eye.
    Silhouette(std::span<const Vec2> footprint, Interval heights, Vec2 eye)
        : footprint_(footprint), heights_(heights), eye_(eye), right_(footprint[0] - eye), left_(right_) {
        Vec2 before = footprint.back() - eye;
        for (const Vec2 point : footprint) {
            const Vec2 corner = point - eye;
            surrounds_eye_ &= cross(before, corner) >= 0;
            if (cross(right_, corner) < 0) right_ = corner;
            if (cross(left_, corner) > 0) left_ = corner;
            before = corner;
        }
    }

    std::span<const Vec2> footprint() const { return footprint_; }
    Interval heights() const { return heights_; }
    /// Whether the eye is in it, over it or under it. Its right and its left mean nothing then.
    bool surrounds_eye() const { return surrounds_eye_; }
    /// Its outermost corners, from the eye.
    Vec2 right() const { return right_; }
    Vec2 left() const { return left_; }

    bool spans(Vec2 direction) const {
        return surrounds_eye_ || (cross(right_, direction) >= 0 && cross(direction, left_) >= 0);
    }

    /// The distance from the eye to its footprint.
    double nearest() const {
        if (surrounds_eye_) return 0;
        double least = HUGE_VAL;
        Vec2 before = footprint_.back() - eye_;
        for (const Vec2 point : footprint_) {
            const Vec2 corner = point - eye_, edge = corner - before;
            if (cross(before, corner) < 0) {
                const Vec2 foot = before + std::clamp(-dot(before, edge) / dot(edge, edge), 0.0, 1.0) * edge;
                least = std::min(least, dot(foot, foot));
            }
            before = corner;
        }
        return std::sqrt(least);
    }

    /// Where a ray enters and leaves the footprint, in multiples of `direction`, by Cyrus and Beck's
    /// clipping. Empty if it misses.
    Interval crossing(Vec2 direction) const {
        // Above 0, so that slopes are finite.
        constexpr double least_distance = 1e-6;
        Interval inside{least_distance, HUGE_VAL};
        Vec2 before = footprint_.back() - eye_;
        for (const Vec2 point : footprint_) {
            const Vec2 corner = point - eye_, edge = corner - before;
            const double approach = cross(edge, direction), offset = cross(edge, corner);
            if (approach > 0)
                inside.low = std::max(inside.low, offset / approach);
            else if (approach < 0)
                inside.high = std::min(inside.high, offset / approach);
            else if (offset > 0)
                return {};
            before = corner;
        }
        return inside;
    }

    /// The slopes of the rays that pass through it between those two distances.
    Interval slopes(Interval distances) const {
        return {heights_.low / (heights_.low < 0 ? distances.low : distances.high),
                heights_.high / (heights_.high > 0 ? distances.low : distances.high)};
    }

private:
    std::span<const Vec2> footprint_;
    Interval heights_;
    Vec2 eye_;
    Vec2 right_;
    Vec2 left_;
    bool surrounds_eye_ = true;
};

}  // namespace nearmiss
