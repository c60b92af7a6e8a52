#include "runtime/scenario/equipment_settings.h"

#include <algorithm>
#include <ranges>
#include <set>

#include <fmt/ranges.h>

#include "runtime/core/error.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss {
namespace {

constexpr std::string_view ego_prefix = "ego.", sensor_prefix = "sensor.";
constexpr std::string_view unset = "none";
constexpr double longest_delay = 5;
constexpr double degree = pi / 180;

template <auto Member, class Owner>
double& member(Owner& owner) {
    return owner.*Member;
}

constexpr auto sensor_table = std::to_array<EquipmentNumber<Sensor>>(
    {{"x", "m", -30, 30, [](Sensor& sensor) -> double& { return sensor.mount.position.x; }},
     {"y", "m", -10, 10, [](Sensor& sensor) -> double& { return sensor.mount.position.y; }},
     {"height", "m", 0.05, 10, member<&Sensor::height, Sensor>},
     {"heading", "°", -360, 360, [](Sensor& sensor) -> double& { return sensor.mount.heading; }},
     {"field_of_view", "°", 1, 360, member<&Sensor::field_of_view, Sensor>},
     {"range", "m", 1, 500, member<&Sensor::range, Sensor>},
     {"delay", "s", 0, longest_delay, member<&Sensor::delay, Sensor>},
     {"position_noise", "m", 0, 20, member<&Sensor::position_noise, Sensor>},
     {"speed_noise", "m/s", 0, 20, member<&Sensor::speed_noise, Sensor>},
     {"dropout", "%", 0, 100, member<&Sensor::dropout, Sensor>}});

constexpr auto actuator_table = std::to_array<EquipmentNumber<Actuators>>(
    {{"actuator_delay", "s", 0, longest_delay, member<&Actuators::delay, Actuators>},
     {"max_jerk", "m/s³", 0.1, 1000, nullptr, &Actuators::max_jerk},
     {"max_steering_rate", "°/s", 0.1, 1000, nullptr, &Actuators::max_steering_rate}});

template <class Owner>
const EquipmentNumber<Owner>* find_number(std::span<const EquipmentNumber<Owner>> table,
                                          std::string_view key) {
    const auto found = std::ranges::find(table, key, &EquipmentNumber<Owner>::key);
    return found == table.end() ? nullptr : &*found;
}

template <class Owner>
EquipmentSetting setting_of(const EquipmentNumber<Owner>& number, const Owner& owner) {
    const std::optional<double> value = number.of(owner);
    return {number.unit, value ? fmt::format("{:.10g}", *value) : std::string(unset)};
}

template <class Owner>
void set_from_text(const EquipmentNumber<Owner>& number, Owner& owner, std::string_view text) {
    const std::optional<double> value = story::number_in(text);
    if (!value && !(number.limit && text == unset)) throw Error("\"{}\" is not a number such as 12.5", text);
    number.set(owner, value);
}

/// Hyphens and underscores stand for spaces, which a shell would need quotes for.
template <class Choice>
Choice choice_named(std::string_view text) {
    std::string name(text);
    std::ranges::transform(name, name.begin(), [](unsigned char letter) {
        return static_cast<char>(letter == '-' || letter == '_' ? ' ' : std::tolower(letter));
    });
    const auto names = names_of(Choice{});
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) throw Error("\"{}\" is none of {}", text, fmt::join(names, ", "));
    return static_cast<Choice>(found - names.begin());
}

void require_sensor_name(std::string_view name) {
    if (name.empty() || name.find_first_of(".,=") != name.npos)
        throw Error(
            "a sensor cannot be called \"{}\"; it needs a name without a point, a comma or an equals sign",
            name);
}

/// What a name that starts with "sensor." stands for.
struct SensorSetting {
    std::string_view sensor;
    std::size_t index = 0;                            ///< The number of sensors if there is no such one.
    const EquipmentNumber<Sensor>* number = nullptr;  ///< Null for its kind.
};

SensorSetting sensor_setting(const EgoEquipment& equipment, std::string_view name) {
    name.remove_prefix(sensor_prefix.size());
    const std::size_t point = name.find('.');
    SensorSetting setting{name.substr(0, point)};
    require_sensor_name(setting.sensor);
    setting.index =
        std::ranges::find(equipment.sensors, setting.sensor, &Sensor::name) - equipment.sensors.begin();
    if (point == name.npos) return setting;
    if (setting.index == equipment.sensors.size())
        throw Error("the ego has no sensor called \"{}\"", setting.sensor);
    setting.number = find_number(sensor_numbers(), name.substr(point + 1));
    if (!setting.number)
        throw Error("a sensor has no \"{}\"; it has {}", name.substr(point + 1),
                    fmt::join(sensor_table | std::views::transform(&EquipmentNumber<Sensor>::key), ", "));
    return setting;
}

/// Typical values for its kind, without delay, noise or dropouts.
Sensor usual_sensor(std::string name, SensorKind kind, double ego_length) {
    constexpr double windscreen_behind_front = 1.7;
    switch (kind) {
        case SensorKind::camera:
            return {
                std::move(name), kind, {{std::max(ego_length / 2 - windscreen_behind_front, 0.0), 0}}, 1.3,
                100 * degree,    150};
        case SensorKind::radar:
            return {std::move(name), kind, {{ego_length / 2, 0}}, 0.5, 90 * degree, 200};
        default:
            return {std::move(name), kind, {}, 1.9, 2 * pi, 150};
    }
}

void set_sensor(EgoEquipment& equipment, const SensorSetting& setting, std::string_view value,
                double ego_length) {
    std::vector<Sensor>& sensors = equipment.sensors;
    if (!setting.number && value == unset) {
        if (setting.index == sensors.size())
            throw Error("the ego has no sensor called \"{}\"", setting.sensor);
        sensors.erase(sensors.begin() + static_cast<std::ptrdiff_t>(setting.index));
        if (sensors.empty() && equipment.perception == Perception::sensors)
            equipment.perception = Perception::line_of_sight;
        return;
    }
    if (setting.number)
        set_from_text(*setting.number, sensors[setting.index], value);
    else if (setting.index < sensors.size())
        sensors[setting.index].kind = choice_named<SensorKind>(value);
    else
        sensors.push_back(
            usual_sensor(std::string(setting.sensor), choice_named<SensorKind>(value), ego_length));
    // Or the setting would change nothing, and a sweep over it would pass for no reason.
    equipment.perception = Perception::sensors;
}

/// `list` is such as "radar,range=80".
void set_sensor_from_list(EgoEquipment& equipment, std::string_view name, std::string_view list,
                          double ego_length) {
    for (std::size_t start = 0; start <= list.size();) {
        const std::string_view item = list.substr(start, list.find(',', start) - start);
        const std::size_t equals = item.find('=');
        const std::string setting =
            equals == item.npos ? std::string(name) : fmt::format("{}.{}", name, item.substr(0, equals));
        set_sensor(equipment, sensor_setting(equipment, setting),
                   equals == item.npos ? item : item.substr(equals + 1), ego_length);
        start += item.size() + 1;
    }
}

template <class Owner>
void require_in_range(std::span<const EquipmentNumber<Owner>> table, Owner owner) {
    for (const EquipmentNumber<Owner>& number : table) number.set(owner, number.of(owner));
}

}  // namespace

template <class Owner>
// NOLINTNEXTLINE(performance-unnecessary-value-param): `required` takes what it may change.
std::optional<double> EquipmentNumber<Owner>::of(Owner owner) const {
    const std::optional<double> value = limit ? owner.*limit : required(owner);
    return value ? std::optional(*value * story::unit_named(unit).per_si) : std::nullopt;
}

template <class Owner>
void EquipmentNumber<Owner>::set(Owner& owner, std::optional<double> value) const {
    constexpr double rounding = 1e-9;
    if (value && !(*value >= least - rounding && *value <= most + rounding))
        throw Error("{} is from {} to {} {}, not {:.6g}", key, least, most, unit, *value);
    if (value) *value /= story::unit_named(unit).per_si;
    if (limit)
        owner.*limit = value;
    else
        required(owner) = value.value();
}

template struct EquipmentNumber<Sensor>;
template struct EquipmentNumber<Actuators>;

std::span<const EquipmentNumber<Sensor>> sensor_numbers() {
    return sensor_table;
}

std::span<const EquipmentNumber<Actuators>> actuator_numbers() {
    return actuator_table;
}

std::optional<EquipmentSetting> equipment_setting(const EgoEquipment& equipment, std::string_view name) {
    if (name == perception_setting)
        return EquipmentSetting{"", std::string(name_of(equipment.perception)), false};
    if (name.starts_with(ego_prefix)) {
        const auto* number = find_number(actuator_numbers(), name.substr(ego_prefix.size()));
        return number ? std::optional(setting_of(*number, equipment.actuators)) : std::nullopt;
    }
    if (!name.starts_with(sensor_prefix)) return std::nullopt;
    const auto [sensor, index, number] = sensor_setting(equipment, name);
    if (number) return setting_of(*number, equipment.sensors[index]);
    return EquipmentSetting{
        "", index < equipment.sensors.size() ? std::string(name_of(equipment.sensors[index].kind)) : "",
        false};
}

void set_equipment(Scenario& scenario, std::string_view name, std::string_view value) {
    const auto ego = std::ranges::find(scenario.actors, ego_id, &Actor::id);
    const double ego_length =
        (ego == scenario.actors.end() ? typical_size(ActorType::car) : ego->size).length;
    EgoEquipment equipment = scenario.ego_equipment;
    if (name == perception_setting)
        equipment.perception = choice_named<Perception>(value);
    else if (name.starts_with(sensor_prefix) && !sensor_setting(equipment, name).number)
        set_sensor_from_list(equipment, name, value, ego_length);
    else if (name.starts_with(sensor_prefix))
        set_sensor(equipment, sensor_setting(equipment, name), value, ego_length);
    else
        set_from_text(*find_number(actuator_numbers(), name.substr(ego_prefix.size())), equipment.actuators,
                      value);
    validate(equipment);
    scenario.ego_equipment = std::move(equipment);
}

bool needs_planner(const EgoEquipment& equipment) {
    return equipment.perception == Perception::sensors || equipment.actuators != Actuators();
}

void validate(const EgoEquipment& equipment) {
    if (equipment.sensors.size() > max_sensors)
        throw Error("the ego has {} sensors, and the limit is {}", equipment.sensors.size(), max_sensors);
    if (equipment.perception == Perception::sensors && equipment.sensors.empty())
        throw Error("the ego is to perceive by sensors, but has none");
    std::set<std::string_view> names;
    for (const Sensor& sensor : equipment.sensors) {
        require_sensor_name(sensor.name);
        if (!names.insert(sensor.name).second) throw Error("two sensors are called \"{}\"", sensor.name);
        require_in_range(sensor_numbers(), sensor);
    }
    require_in_range(actuator_numbers(), equipment.actuators);
}

}  // namespace nearmiss
