#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/names.h"
#include "runtime/core/phrase.h"
#include "runtime/geometry/vector.h"

namespace nearmiss {

/// Which road users and scenery the ego's planner is told of.
enum class Perception { line_of_sight, sensors, everything };
constexpr auto names_of(Perception) {
    return std::to_array<std::string_view>(
        {phrase("line of sight"), phrase("sensors"), phrase("everything")});
}

/// Fog shortens the range of a camera and of a lidar, and night that of a camera.
enum class SensorKind { camera, lidar, radar };
constexpr auto names_of(SensorKind) {
    return std::to_array<std::string_view>({phrase("camera"), phrase("lidar"), phrase("radar")});
}

struct Sensor {
    std::string name;
    SensorKind kind = SensorKind::camera;
    Pose mount;                     ///< From the centre of the ego's box: x is ahead, and y to the left.
    double height = 1;              ///< Above the ground.
    double field_of_view = 2 * pi;  ///< In the plane, centred on the mount's heading.
    double range = 150;
    double delay = 0;
    double position_noise = 0;  ///< The standard deviation along each axis.
    double speed_noise = 0;     ///< The standard deviation.
    double dropout = 0;         ///< The probability of missing one road user in one frame.

    bool operator==(const Sensor&) const = default;
};

/// What lies between a planner's decision and the ego's motion.
struct Actuators {
    double delay = 0;
    std::optional<double> max_jerk;
    std::optional<double> max_steering_rate;  ///< Of the front wheels, in rad/s.

    bool operator==(const Actuators&) const = default;
};

struct EgoEquipment {
    Perception perception = Perception::line_of_sight;
    std::vector<Sensor> sensors;  ///< Used with `Perception::sensors`.
    Actuators actuators;

    bool operator==(const EgoEquipment&) const = default;
};

}  // namespace nearmiss
