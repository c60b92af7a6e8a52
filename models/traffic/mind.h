#pragma once

#include <optional>

#include "models/traffic/choices.h"
#include "models/traffic/sketch/sketch_plan.h"

namespace nearmiss::traffic {

/// What is settled about an actor before its first frame.
struct Role {
    Choices choices;
    std::optional<SketchPlan> plan;
    bool stays_put = false;  ///< An object, a parked vehicle, or told to stand for the length of its sketch.

    bool directed_at(int frame) const { return plan && plan->directs_at(frame); }
    bool reverses_at(int frame) const { return directed_at(frame) && plan->reverses; }
    /// Between a state as it is and as the model sees it, either way.
    ActorState facing_ahead(const ActorState& state, int frame) const {
        return reverses_at(frame) ? turned_round(state) : state;
    }
    bool moves_at(int frame) const {
        return !stays_put || (plan && !directed_at(frame) && plan->stations.size() > 1);
    }
};

Role role_of(const RoadMap& map, const Actor& actor, std::uint64_t seed);

/// What is remembered about an actor from one frame to the next.
struct Mind {
    Action action;
    Action effect;
    std::optional<Anchor> anchor;
    double sketch_s = 0;  ///< How far along its sketch it was at its last token.
    double seconds_waited = 0;
    int tokens = 0;  ///< Those chosen by the backbone.
    int overruled = 0;
    bool was_lost = false;
};

}  // namespace nearmiss::traffic
