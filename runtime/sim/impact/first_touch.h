#pragma once

#include <array>
#include <optional>

#include "runtime/geometry/box.h"
#include "runtime/geometry/convex.h"

namespace nearmiss {

/// A convex outline that moves evenly from one pose to another during a frame.
struct MovingOutline {
    std::span<const Vec2> fixed;  ///< The corners of what never moves. Empty for a box.
    double length = 0;
    double width = 0;
    Pose from;
    Pose to;

    /// `share` of the frame has passed.
    Pose pose_at(double share) const;
    /// The most that turning moves any of its points.
    double turning() const;
};

/// The corners of an outline at a pose.
class Corners {
public:
    Corners(const MovingOutline& outline, const Pose& pose)
        : fixed_(outline.fixed), box_(corners_of({pose, outline.length, outline.width})) {}

    std::span<const Vec2> all() const { return fixed_.empty() ? std::span<const Vec2>(box_) : fixed_; }

private:
    std::span<const Vec2> fixed_;
    std::array<Vec2, 4> box_;
};

Separation separation_of(const MovingOutline& first, const MovingOutline& second, double share);

/// A quick test for two boxes. If it fails, they have no `first_touch`.
bool may_touch(const MovingOutline& first, const MovingOutline& second);

/// The share of the frame after which they first overlap, also if they are apart again at its end.
std::optional<double> first_touch(const MovingOutline& first, const MovingOutline& second);

struct ContactPoint {
    Vec2 point;
    Vec2 normal;  ///< From the first towards the second.
};

/// Where outlines that overlap after `share` of the frame press on each other.
ContactPoint contact_point(const MovingOutline& first, const MovingOutline& second, double share);

}  // namespace nearmiss
