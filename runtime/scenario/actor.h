#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/names.h"
#include "runtime/geometry/box.h"

namespace nearmiss {

inline constexpr std::string_view ego_id = "ego";

enum class ActorType { car, van, truck, bus, motorbike, bicycle, pedestrian, animal, object };
constexpr auto names_of(ActorType) {
    return std::to_array<std::string_view>(
        {"car", "van", "truck", "bus", "motorbike", "bicycle", "pedestrian", "animal", "object"});
}
inline constexpr int actor_type_count = names_of(ActorType{}).size();

constexpr bool is_motor_vehicle(ActorType type) {
    return type <= ActorType::motorbike;
}

/// Whatever has wheels.
constexpr bool is_vehicle(ActorType type) {
    return type <= ActorType::bicycle;
}

/// No actor is faster, in m/s.
inline constexpr double max_speed = 200;

struct Size {
    double length = 0;
    double width = 0;
    double height = 0;

    bool operator==(const Size&) const = default;
};

/// For sources that give no size.
constexpr Size typical_size(ActorType type) {
    constexpr std::array<Size, actor_type_count> sizes{{{4.6, 1.85, 1.5},
                                                        {5.4, 2.0, 2.2},
                                                        {9.0, 2.5, 3.4},
                                                        {12.0, 2.55, 3.1},
                                                        {2.1, 0.8, 1.5},
                                                        {1.8, 0.6, 1.7},
                                                        {0.5, 0.6, 1.75},
                                                        {1.4, 0.5, 1.1},
                                                        {0.5, 0.5, 0.7}}};
    return sizes[static_cast<std::size_t>(type)];
}

struct ActorState {
    Vec2 position;  ///< The centre of the box.
    double z = 0;   ///< The ground under it.
    double heading = 0;
    double speed = 0;  ///< Negative in reverse.

    constexpr Pose pose() const { return {position, heading}; }
    bool operator==(const ActorState&) const = default;
};

inline Box box_of(const Size& size, const ActorState& state) {
    return {state.pose(), size.length, size.width};
}

enum class Service { none, ambulance, police, fire };
constexpr auto names_of(Service) {
    return std::to_array<std::string_view>({"none", "ambulance", "police", "fire"});
}

/// Who it is and where it starts. The story says what it does, and otherwise the traffic model drives it.
struct Actor {
    std::string id;
    ActorType type = ActorType::car;
    Size size;
    int first_frame = 0;
    ActorState start;     ///< At `first_frame`.
    bool locked = false;  ///< Kept when the traffic on its road is generated again.
    Service service = Service::none;
    std::string towed_by;        ///< For a trailer, the id of the vehicle that pulls it.
    std::optional<double> mass;  ///< In kg. Without it, the usual one for its type and size.
    std::string model;  ///< The glTF file that the 3D view shows for it. Empty for the built-in shape.

    bool operator==(const Actor&) const = default;
};

}  // namespace nearmiss
