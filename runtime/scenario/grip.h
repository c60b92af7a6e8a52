#pragma once

// What a road's grip allows. `grip` is a share of a dry road's, as `grip_of` gives it.

namespace nearmiss {

/// The radius of the friction circle, in m/s²: the most that braking and cornering may add up to. A dry road
/// has a friction coefficient of 1.
constexpr double traction_for(double grip) {
    constexpr double standard_gravity = 9.81;
    return standard_gravity * grip;
}

/// The acceleration that a driver uses in place of `dry_rate`. It falls less than the grip does, because
/// drivers leave most of a dry road's unused. On ice, 6 m/s² becomes all that there is.
constexpr double rate_for_grip(double dry_rate, double grip) {
    return dry_rate * (1 - 0.85 * (1 - grip));
}

}  // namespace nearmiss
