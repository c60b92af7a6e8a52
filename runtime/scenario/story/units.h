#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace nearmiss::story {

enum class Quantity { none, length, time, speed, acceleration, jerk, angle, curvature, angular_speed };

struct Unit {
    std::string_view symbol;
    Quantity quantity{};
    double per_si = 1;  ///< How many of it make the SI unit.
};

std::span<const Unit> all_units();
/// Throws an `Error` if there is no such unit. An empty symbol is a plain number.
const Unit& unit_named(std::string_view symbol);
/// The one in which users see that quantity: km/h for a speed, and degrees for an angle.
const Unit& usual_unit(Quantity quantity);

/// A finite number as a file has it, with a point. Nothing for any other text.
std::optional<double> number_in(std::string_view text);
/// The shortest text that reads as the same number.
std::string text_of(double number);

}  // namespace nearmiss::story
