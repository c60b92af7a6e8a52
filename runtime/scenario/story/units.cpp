#include "runtime/scenario/story/units.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <ranges>

#include <fmt/ranges.h>

#include "runtime/core/error.h"

namespace nearmiss::story {
namespace {

constexpr double metres_per_mile = 1609.344;

// The usual unit of each quantity comes first.
constexpr auto units = std::to_array<Unit>({{"", Quantity::none},
                                            {"%", Quantity::none, 100},
                                            {"m", Quantity::length},
                                            {"s", Quantity::time},
                                            {"km/h", Quantity::speed, 3.6},
                                            {"m/s", Quantity::speed},
                                            {"mph", Quantity::speed, 3600 / metres_per_mile},
                                            {"m/s²", Quantity::acceleration},
                                            {"m/s³", Quantity::jerk},
                                            {"°", Quantity::angle, 180 / std::numbers::pi},
                                            {"rad", Quantity::angle},
                                            {"1/m", Quantity::curvature},
                                            {"°/s", Quantity::angular_speed, 180 / std::numbers::pi}});

}  // namespace

std::span<const Unit> all_units() {
    return units;
}

const Unit& unit_named(std::string_view symbol) {
    const auto* const found = std::ranges::find(units, symbol, &Unit::symbol);
    if (found != units.end()) return *found;
    throw Error("there is no unit \"{}\"; the units are {}", symbol,
                fmt::join(units | std::views::drop(1) | std::views::transform(&Unit::symbol), ", "));
}

const Unit& usual_unit(Quantity quantity) {
    return *std::ranges::find(units, quantity, &Unit::quantity);
}

std::optional<double> number_in(std::string_view text) {
    // XML Schema allows spaces around a number and a plus before it, which from_chars does not.
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n+")));
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    double value = 0;
    const auto [end, failure] = std::from_chars(text.begin(), text.end(), value);
    if (failure != std::errc{} || end != text.end() || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::string text_of(double number) {
    return fmt::format("{}", number);
}

}  // namespace nearmiss::story
