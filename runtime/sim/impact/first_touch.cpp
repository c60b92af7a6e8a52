#include "runtime/sim/impact/first_touch.h"

#include <algorithm>

namespace nearmiss {
namespace {

/// Of the first, as the second sees it.
Vec2 relative_step(const MovingOutline& first, const MovingOutline& second) {
    return (first.to.position - first.from.position) - (second.to.position - second.from.position);
}

}  // namespace

Pose MovingOutline::pose_at(double share) const {
    return {lerp(from.position, to.position, share),
            wrap_angle(from.heading + share * wrap_angle(to.heading - from.heading))};
}

double MovingOutline::turning() const {
    return std::abs(wrap_angle(to.heading - from.heading)) * norm({length, width}) / 2;
}

Separation separation_of(const MovingOutline& first, const MovingOutline& second, double share) {
    return separation_of(Corners(first, first.pose_at(share)).all(),
                         Corners(second, second.pose_at(share)).all());
}

bool may_touch(const MovingOutline& first, const MovingOutline& second) {
    // The first in the middle of its way past the second, grown to cover that way.
    const Vec2 half_step = 0.5 * relative_step(first, second);
    kernels::OrientedBox swept =
        oriented({{first.to.position - half_step, first.to.heading}, first.length, first.width});
    const Vec2 forward{swept.cos, swept.sin};
    swept.half_length += std::abs(dot(forward, half_step));
    swept.half_width += std::abs(cross(forward, half_step));
    return boxes_overlap(grown(swept, first.turning() + second.turning()),
                         oriented({second.to, second.length, second.width}));
}

// Conservative advancement (Mirtich, 1996): no step is long enough to close the present gap by more than the
// tolerance.
std::optional<double> first_touch(const MovingOutline& first, const MovingOutline& second) {
    constexpr double tolerance = 0.002;
    const Vec2 step = relative_step(first, second);
    const double turning = first.turning() + second.turning();
    for (double share = 0;;) {
        const Separation separation = separation_of(first, second, share);
        if (separation.gap < 0) return share;
        const double closing = dot(step, separation.normal) + turning;
        if (closing * (1 - share) <= separation.gap) return std::nullopt;
        share = std::min(share + (separation.gap + tolerance) / closing, 1.0);
    }
}

ContactPoint contact_point(const MovingOutline& first, const MovingOutline& second, double share) {
    // Bodies crush. So faces that are nearly parallel press over all the width that they share, and one that
    // grazes a barrier is not caught by the end of its next length.
    constexpr double crush = 0.1;
    const Corners other(second, second.pose_at(share));
    const Vec2 step = relative_step(first, second);
    Pose pose = first.pose_at(share);
    if (step != Vec2{}) {
        const Pose crushed{pose.position + (crush / norm(step)) * step, pose.heading};
        if (separation_of(Corners(first, crushed).all(), other.all()).gap < 0) pose = crushed;
    }
    const Corners own(first, pose);
    return {centre_of_overlap(own.all(), other.all()), separation_of(own.all(), other.all()).normal};
}

}  // namespace nearmiss
