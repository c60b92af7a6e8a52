#include "runtime/story/motion.h"

#include <utility>

namespace nearmiss::story {

Transition::Shape Transition::shape_of(const Term& action) {
    const std::string_view name = action.text("shape");
    return name == "step"     ? Shape::step
           : name == "linear" ? Shape::linear
           : name == "cubic"  ? Shape::cubic
                              : Shape::sinusoidal;
}

Transition::Transition(const Term& action, double change)
    : shape_(shape_of(action)),
      span_(action.number("time", action.number("distance", 0))),
      is_by_distance_(action.has("distance") && !action.has("time")) {
    if (action.has("rate") && !is_by_distance_) keep_within(change, action.number("rate"));
}

double Transition::steepest() const {
    return shape_ == Shape::cubic ? 1.5 : shape_ == Shape::sinusoidal ? pi / 2 : 1;
}

bool Transition::last_at_least(double span) {
    constexpr double unnoticed = 1e-3;
    span = std::min(span, never);
    return std::exchange(span_, std::max(span_, span)) < span - unnoticed;
}

bool Transition::keep_within(double change, double rate) {
    return last_at_least(change == 0 ? 0 : steepest() * std::abs(change) / rate);
}

bool Transition::keep_smooth(double change, double acceleration, double speed) {
    // The highest acceleration of each shape, for a change by 1 in a time of 1.
    const double peak = shape_ == Shape::cubic ? 6 : shape_ == Shape::sinusoidal ? pi * pi / 2 : 4;
    return last_at_least(std::sqrt(peak * std::abs(change) / std::max(acceleration, 1 / never)) *
                         (is_by_distance_ ? std::abs(speed) : 1));
}

double Transition::peak_rate(double change) const {
    return is_by_distance_ || is_done() ? 0 : steepest() * std::abs(change) / span_;
}

double Transition::advance(double seconds, double metres) {
    done_ += is_by_distance_ ? std::abs(metres) : seconds;
    const double share = is_done() ? 1 : done_ / span_;
    if (shape_ == Shape::cubic) return share * share * (3 - 2 * share);
    return shape_ == Shape::sinusoidal ? (1 - std::cos(pi * share)) / 2 : share;
}

Limits::Limits(const Term& action) {
    constexpr double least = 1e-6;
    const auto limit = [&](const char* key) { return std::max(action.number(key, never), least); };
    speed = limit("max_speed");
    acceleration = limit("max_acceleration");
    braking = limit("max_braking");
    rising_jerk = limit("max_jerk");
    falling_jerk = limit("max_braking_jerk");
}

double Limits::next_acceleration(double present, double wanted, double seconds) const {
    wanted = std::clamp(wanted, -braking, acceleration);
    // Letting go of a pedal is not limited.
    return wanted < 0 ? std::max(wanted, present - falling_jerk * seconds)
                      : std::min(wanted, present + rising_jerk * seconds);
}

double spring_acceleration(double gap, double speed_difference, double limit) {
    constexpr double stiffness_per_acceleration = 0.4;
    constexpr double stiffest = 25;  // A stiffer one would swing up in steps of a frame.
    const double stiffness = std::min(stiffness_per_acceleration * limit, stiffest);
    return stiffness * gap + 2 * std::sqrt(stiffness) * speed_difference;
}

}  // namespace nearmiss::story
