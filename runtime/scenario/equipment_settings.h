#pragma once

#include <span>

#include "runtime/scenario/scenario.h"

// The numbers of the ego's equipment, in one table for validation, the command line, sweeps and the editor.

namespace nearmiss {

inline constexpr std::size_t max_sensors = 32;
inline constexpr std::string_view perception_setting = "ego.perception";

/// One number of a `Sensor` or of `Actuators`.
template <class Owner>
struct EquipmentNumber {
    std::string_view key;   ///< On the command line.
    std::string_view unit;  ///< One of story/units.h. All values here are in it.
    double least = 0;
    double most = 0;
    double& (*required)(Owner&) = nullptr;
    std::optional<double> Owner::* limit = nullptr;  ///< In place of `required`, for one that may be unset.

    std::optional<double> of(Owner owner) const;  // NOLINT(performance-unnecessary-value-param)
    /// Throws an `Error` if the value is out of range.
    void set(Owner& owner, std::optional<double> value) const;
};

std::span<const EquipmentNumber<Sensor>> sensor_numbers();
std::span<const EquipmentNumber<Actuators>> actuator_numbers();

/// A setting as `--param` and `--vary` name it.
struct EquipmentSetting {
    std::string_view unit;
    std::string value;  ///< Empty for a sensor that is not there.
    bool is_number = true;
};

/// For "ego.perception", "ego.max_jerk" and the like, "sensor.NAME" and "sensor.NAME.KEY". Nothing for any
/// other name. Throws an `Error` for an unknown key, or a key of an unknown sensor.
std::optional<EquipmentSetting> equipment_setting(const EgoEquipment& equipment, std::string_view name);

/// `name` is one for which `equipment_setting` answers. "sensor.NAME" takes a list such as "radar,range=80",
/// whose kind adds the sensor if need be. "none" removes a sensor or a limit. Setting a sensor switches the
/// perception to sensors. Throws an `Error` for a bad value.
void set_equipment(Scenario& scenario, std::string_view name, std::string_view value);

/// Whether it has sensors, a delay or a limit, none of which the story or the traffic model heeds.
bool needs_planner(const EgoEquipment& equipment);

void validate(const EgoEquipment& equipment);

}  // namespace nearmiss
