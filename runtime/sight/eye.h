#pragma once

#include "runtime/scenario/actor.h"
#include "runtime/scenario/conditions.h"
#include "runtime/scenario/ego_equipment.h"

// Where a driver or a sensor looks from, and how far.

namespace nearmiss {

/// How far a driver is taken to see on a clear day, in metres.
inline constexpr double sight_range = 150;

/// An actor's box at one moment.
struct ActorBox {
    ActorType type = ActorType::car;
    Size size;
    ActorState state;
};

struct Eye {
    Pose pose;
    double ground_z = 0;  ///< Under whoever looks.
    double height = 0;    ///< Above that.
    double field_of_view = 2 * pi;
    double range = sight_range;
    SensorKind kind = SensorKind::camera;  ///< People see as a camera does.
};

/// Those of the driver or the rider, or of whoever is on foot. They see all round.
Eye eye_of(const ActorBox& actor);
Eye eye_of(const Sensor& sensor, const ActorState& carrier);

/// What fog and night leave of an eye's range.
struct SightRange {
    double lit = 0;  ///< For motor vehicles, which carry lamps.
    double unlit = 0;

    double for_type(ActorType type) const { return is_motor_vehicle(type) ? lit : unlit; }
};

SightRange range_of(const Eye& eye, const Conditions& conditions);

}  // namespace nearmiss
