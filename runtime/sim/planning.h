#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "runtime/geometry/polyline.h"
#include "runtime/road/scenery.h"
#include "runtime/scenario/actor.h"
#include "runtime/scenario/signal_program.h"

namespace nearmiss {

struct RoadNetwork;

/// Another road user, also in the coordinates of the ego's route.
struct Sighting {
    const Actor* actor = nullptr;
    ActorState state;
    double ahead = 0;  ///< Of its centre, from the ego's.
    double left = 0;
    double angle = 0;           ///< Between its heading and the route's.
    double age = 0;             ///< The seconds since `state` was measured, which is a sensor's delay.
    std::string_view sensor{};  ///< The name of the one that measured it. Empty without sensors.
};

struct LightAhead {
    double metres = 0;  ///< From the ego's front to the stop line.
    Light light = Light::off;
};

/// What a planner knows in one frame. The scenario's `EgoEquipment` decides what it perceives.
struct Situation {
    int frame = 0;
    const Actor& ego;
    ActorState state;
    const Polyline& route;
    double along = 0;  ///< The ego's centre on the route.
    std::optional<double> speed_limit;
    std::optional<LightAhead> light;
    std::span<const Sighting> others;  ///< Those that it perceives.
    double friction = 1;               ///< The road's coefficient: tyres give this many g in all.
    /// The scenery that it perceives. It is worked out only when asked for, during `Planning::decide`.
    std::function<std::vector<const SceneryObject*>()> scenery = [] {
        return std::vector<const SceneryObject*>();
    };
    std::shared_ptr<const RoadNetwork> road{};  ///< The map, which is the same throughout a rollout.
    /// Perceived scenery that stands on the route ahead, each as a standing object where it begins.
    std::span<const Sighting> obstacles{};
};

/// For the next 0.1 s. The ego never reverses, and the friction limits both values together.
struct Decision {
    double acceleration = 0;
    std::optional<double> curvature;  ///< Left is positive. Without it the ego keeps to its route.
    /// Where a planner with a vehicle model of its own has the ego next. The ego is put exactly there if the
    /// friction allows it and it has no actuators. Otherwise the two values above drive it.
    std::optional<ActorState> state{};
};

/// A planner at work on one rollout. Whatever it throws fails that rollout, and no other.
class Planning {
public:
    virtual ~Planning() = default;
    virtual Decision decide(const Situation& situation) = 0;
};

}  // namespace nearmiss
