#include "plugins/OpenScenario/Source/read/motion.h"

#include <utility>

namespace nearmiss::openscenario {

Transition::Shape Transition::shape_of(const Element& dynamics) {
    static const std::map<std::string, Shape> shapes{
        {"linear", Shape::linear}, {"cubic", Shape::cubic}, {"sinusoidal", Shape::sinusoidal}};
    const auto found = shapes.find(dynamics.text("dynamicsShape"));
    return found == shapes.end() ? Shape::step : found->second;
}

Transition::Transition(const Element& dynamics, double change)
    : shape_(shape_of(dynamics)),
      span_(std::abs(dynamics.number("value", 0))),
      is_by_distance_(dynamics.text("dynamicsDimension", "") == "distance") {
    if (dynamics.text("dynamicsDimension", "") == "rate") keep_within(change, std::exchange(span_, 0));
}

void Transition::keep_within(double change, double rate) {
    const double steepest = shape_ == Shape::cubic ? 1.5 : shape_ == Shape::sinusoidal ? pi / 2 : 1;
    if (change != 0) span_ = std::max(span_, std::min(steepest * std::abs(change) / rate, never));
}

double Transition::advance(double seconds, double metres) {
    done_ += is_by_distance_ ? std::abs(metres) : seconds;
    const double share = is_done() ? 1 : done_ / span_;
    if (shape_ == Shape::cubic) return share * share * (3 - 2 * share);
    return shape_ == Shape::sinusoidal ? (1 - std::cos(pi * share)) / 2 : share;
}

}  // namespace nearmiss::openscenario
