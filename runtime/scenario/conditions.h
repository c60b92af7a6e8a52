#pragma once

#include <array>
#include <string_view>

#include "runtime/core/names.h"
#include "runtime/core/phrase.h"
#include "runtime/geometry/vector.h"

namespace nearmiss {

enum class Weather { clear, overcast, rain, fog, snow };
constexpr auto names_of(Weather) {
    return std::to_array<std::string_view>(
        {phrase("clear"), phrase("overcast"), phrase("rain"), phrase("fog"), phrase("snow")});
}

enum class RoadState { dry, wet, icy };
constexpr auto names_of(RoadState) {
    return std::to_array<std::string_view>({phrase("dry"), phrase("wet"), phrase("icy")});
}

inline constexpr int minutes_per_day = 24 * 60;

/// The surface sets the grip. The weather and the time of day set how far anyone sees.
struct Conditions {
    Weather weather = Weather::clear;
    int minute = minutes_per_day / 2;  ///< Of the day, in solar time.
    RoadState surface = RoadState::dry;

    bool operator==(const Conditions&) const = default;
};

/// In metres.
constexpr double visual_range(Weather weather) {
    constexpr std::array ranges{100'000.0, 20'000.0, 1'500.0, 120.0, 500.0};
    return ranges[static_cast<std::size_t>(weather)];
}

/// As a share of a dry road's.
constexpr double grip_of(RoadState surface) {
    return surface == RoadState::icy ? 0.2 : surface == RoadState::wet ? 0.7 : 1;
}

struct Sun {
    double azimuth = 0;  ///< Clockwise from the north, which is +y.
    double elevation = 0;
};

/// At an equinox, 45° north.
inline Sun sun_at(int minute) {
    const double hour_angle = 2 * pi * minute / minutes_per_day - pi;
    const double up = std::cos(hour_angle) * std::cos(pi / 4);
    return {pi + std::atan2(std::sin(hour_angle), up), std::asin(up)};
}

}  // namespace nearmiss
