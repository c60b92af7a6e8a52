#pragma once

#include "models/traffic/behaviour/behaviour_vae.h"
#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rollout.h"
#include "runtime/scenario/signal_program.h"

namespace nearmiss::traffic {

/// An actor at the frame in which it would begin a behaviour.
struct Situation {
    const RoadMap& map;
    std::span<const Actor> actors;
    std::span<const SignalProgram> signals;
    const Rollout& otherwise;  ///< What happens if it does not.
    const Actor& actor;
    int frame = 0;

    const ActorState& state() const { return *otherwise.find_track(actor.id)->at(frame); }
};

/// A behaviour is feasible only if it starts within this many m/s of the actor's speed.
inline constexpr double speed_tolerance = 2;

struct Fit {
    std::string misfit;  ///< The first reason why the motion is not feasible here; empty if there is none.
    /// In metres, roughly: it grows with each misfit, and with the distance from the lanes' centres.
    double cost = 0;
};

Fit fit_of(const Motion& motion, const Situation& situation);

/// The track of an actor that followed the motion exactly.
Track track_along(const Motion& motion, const Situation& situation);

}  // namespace nearmiss::traffic
