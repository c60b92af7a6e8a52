#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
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

/// A path for the centre of an actor, dense or a few clicks.
struct Sketch {
    std::vector<Vec2> points;
    std::vector<double> times;  ///< Rising scenario times, one for each point; empty when untimed.

    bool operator==(const Sketch&) const = default;
};

/// What to do, in words.
struct Sentence {
    std::string text;

    bool operator==(const Sentence&) const = default;
};

/// A motion that is borrowed or sampled; see behaviour.h. It is kept as points, and encoded to a latent for
/// each rollout, so that a saved one outlives the model that made it.
struct Behaviour {
    std::string name;          ///< What it does, in words.
    std::vector<Vec2> points;  ///< As the actor sees them when the direction starts.

    bool operator==(const Behaviour&) const = default;
};

/// A motion that is played exactly; see manoeuvre.h. If it ends at rest, the actor stays so.
struct Manoeuvre {
    std::vector<ActorState>
        states;  ///< One for each frame, as the actor sees them when the direction starts.

    bool operator==(const Manoeuvre&) const = default;
};

enum class Service { none, ambulance, police, fire };
constexpr auto names_of(Service) {
    return std::to_array<std::string_view>({"none", "ambulance", "police", "fire"});
}

/// What an actor is told. Told nothing, it is driven by the traffic model.
using Direction = std::variant<std::monostate, Sketch, Sentence, Behaviour, Manoeuvre>;

struct Actor {
    std::string id;
    ActorType type = ActorType::car;
    Size size;
    int first_frame = 0;
    ActorState start;  ///< At `first_frame`.
    Direction direction;
    bool locked = false;      ///< Kept when the traffic on its road is generated again.
    int direction_frame = 0;  ///< Until then, it plays its `lead_in` or the traffic model drives.
    Service service = Service::none;
    Manoeuvre lead_in;  ///< What is left of an exact manoeuvre that a later direction replaced.

    bool is_directed() const { return !std::holds_alternative<std::monostate>(direction); }
    int first_directed_frame() const { return std::max(first_frame, direction_frame); }

    bool has_lead_in() const {
        return !lead_in.states.empty() && is_directed() && direction_frame > first_frame;
    }

    bool operator==(const Actor&) const = default;
};

}  // namespace nearmiss
