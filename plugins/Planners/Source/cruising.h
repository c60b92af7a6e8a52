#pragma once

#include "runtime/extension/planner.h"

// What the built-in planners share.

namespace nearmiss::planners {

/// Another road user's box and motion, along and across the ego's route.
struct Relation {
    double gap = 0;       ///< From the ego's front to its nearest end.
    double side_gap = 0;  ///< Negative where the two overlap sideways.
    double speed = 0;     ///< Along the route.
    double closing = 0;
    double inwards = 0;  ///< Its speed towards the route.

    double ttc() const;
};

Relation relation_to(const Sighting& other, const Situation& situation);

/// The speed that the ego started with, or the limit if it started at rest.
double wanted_speed(const Situation& situation);

/// Towards the wanted speed, and slower for bends.
double free_acceleration(const Situation& situation);

/// To keep `headway` seconds behind it, braking no harder than `most_braking`. It is the linear
/// constant-time-gap law of a cruise control, and not the IDM.
double following_acceleration(const Situation& situation, const Relation& leader, double headway,
                              double most_braking);

/// The free acceleration, or less to stop for a light that leaves room for that.
double lawful_acceleration(const Situation& situation);

}  // namespace nearmiss::planners
