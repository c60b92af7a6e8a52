#pragma once

#include "kernels/overlap.h"

// How near two boxes are to touching.

namespace nearmiss::kernels {

/// The least distance between the boxes; 0 when they overlap.
NEARMISS_PORTABLE inline double clearance_of(const OrientedBox& a, const OrientedBox& b) {
    const auto least_square = [](const OrientedBox& from, const OrientedBox& to) {
        double least = HUGE_VAL;
        for (int corner = 0; corner < 4; ++corner) {
            const double along = corner < 2 ? from.half_length : -from.half_length;
            const double across = corner % 2 == 0 ? from.half_width : -from.half_width;
            const double x = from.x - to.x + along * from.cos - across * from.sin;
            const double y = from.y - to.y + along * from.sin + across * from.cos;
            least = smaller(least, squared(larger(fabs(x * to.cos + y * to.sin) - to.half_length, 0.0)) +
                                       squared(larger(fabs(y * to.cos - x * to.sin) - to.half_width, 0.0)));
        }
        return least;
    };
    return boxes_overlap(a, b) ? 0 : sqrt(smaller(least_square(a, b), least_square(b, a)));
}

/// For boxes that keep their headings and speeds: they touch once their shadows meet on all four of their
/// axes at once. Infinite if that is not within `horizon`.
NEARMISS_PORTABLE inline double time_to_collision(const OrientedBox& a, double a_speed, const OrientedBox& b,
                                                  double b_speed, double horizon) {
    double first = 0;
    double last = horizon;
    for (int axis = 0; axis < 4; ++axis) {
        const OrientedBox& own = axis < 2 ? a : b;
        const double x = axis % 2 == 0 ? own.cos : -own.sin, y = axis % 2 == 0 ? own.sin : own.cos;
        const double reach = reach_along(a, x, y) + reach_along(b, x, y);
        const double apart = (b.x - a.x) * x + (b.y - a.y) * y;
        const double closing =
            (a_speed * a.cos - b_speed * b.cos) * x + (a_speed * a.sin - b_speed * b.sin) * y;
        if (closing == 0) {
            if (fabs(apart) >= reach) return HUGE_VAL;
            continue;
        }
        first = larger(first, apart / closing - reach / fabs(closing));
        last = smaller(last, apart / closing + reach / fabs(closing));
        if (first > last) return HUGE_VAL;
    }
    return first;
}

}  // namespace nearmiss::kernels
