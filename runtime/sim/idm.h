#pragma once

#include <algorithm>
#include <cmath>

namespace nearmiss {

/// The intelligent driver model (IDM) of Treiber, Hennecke and Helbing. Its acceleration is
/// `acceleration * (free_road(...) - interaction(...))`.
struct Idm {
    double acceleration = 0;    ///< The most, in m/s².
    double braking = 0;         ///< What is comfortable, in m/s².
    double headway = 0;         ///< In seconds.
    double standstill_gap = 0;  ///< In metres.

    /// 1 at rest, and 0 at the desired speed.
    static double free_road(double speed, double desired_speed) {
        return 1 - std::pow(speed / desired_speed, 4);
    }

    /// The square of the desired gap over the actual one. `closing` is how much slower the leader is.
    double interaction(double speed, double gap, double closing) const {
        constexpr double least_gap = 0.1;
        const double desired =
            standstill_gap +
            std::max(0.0, speed * headway + speed * closing / (2 * std::sqrt(acceleration * braking)));
        return std::pow(desired / std::max(gap, least_gap), 2);
    }
};

}  // namespace nearmiss
