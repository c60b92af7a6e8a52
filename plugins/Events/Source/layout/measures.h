#pragma once

#include "plugins/Events/Source/layout/motion.h"

// What the solver's constraints measure. Each changes smoothly with a plan's unknowns, also between frames.

namespace nearmiss::scene {

/// The distance between two boxes, or less than that corner to corner. Negative by as much as they overlap.
double separation(const Sample& a, const Size& a_size, const Sample& b, const Size& b_size);

struct Approach {
    double least = HUGE_VAL;  ///< The clearance in any frame, or the deepest overlap.
    double time = 0;          ///< At which they first touch or, if they do not, are nearest.
};
Approach approach_of(const Trace& a, const Trace& b, double until = HUGE_VAL);

/// Where on the box of `own` the other is at that time: from -1 at its rear or right to 1 at its front or
/// left.
Vec2 place_on(const Trace& own, const Trace& other, double time);

/// Two along a course at one time.
struct Along {
    double lead = 0;     ///< Of the other's centre.
    double lengths = 0;  ///< The lead at which their ends are level.
    double own_speed = 0;
    double other_speed = 0;

    /// For another that should be ahead, with an `away` of +1, or behind.
    double gap(int away) const { return away * lead - lengths; }
    double closing(int away) const { return away * (own_speed - other_speed); }
    double follower_speed(int away) const { return std::abs(away * own_speed > 0 ? own_speed : other_speed); }
};
Along along(const Course& course, const Trace& own, const Trace& other, double time);

/// A strip beside a course.
struct Corridor {
    const Course* course = nullptr;
    double offset = 0;
    double half_width = 0;
};

/// When a box first enters a corridor, and when it has left it again. Both are when it is nearest if it does
/// not enter.
struct Visit {
    double enters = 0;
    double leaves = 0;
    bool is_made = false;
};
Visit visit_of(const Trace& trace, const Corridor& corridor);

/// How far the screen is from hiding the one from the other for `frames` frames before `until`.
double lack_of_cover(const Trace& screen, const Trace& viewer, const Trace& hidden, int frames, double until);

}  // namespace nearmiss::scene
