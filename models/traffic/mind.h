#pragma once

#include <memory>
#include <optional>

#include "models/traffic/choices.h"
#include "models/traffic/sentence/errand.h"
#include "models/traffic/sketch/course.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {

/// What is settled about an actor before its first frame.
struct Role {
    Choices choices;
    bool is_parked = false;  ///< An object, or at rest off its lanes. It stays put until it is directed.
    Intent intent;           ///< Of its sentence.
    Latent latent{};         ///< Of its behaviour.
    Motion motion;           ///< What the latent stands for.
};

Role role_of(const RoadMap& map, const Actor& actor, std::uint64_t seed, const Policy& policy);

std::optional<Modality> modality_of(const Direction& direction);

/// What is remembered about an actor from one frame to the next.
struct Mind {
    Action action;
    Action effect;
    std::optional<Anchor> anchor;
    double seconds_waited = 0;
    int tokens = 0;  ///< Those that the guard vetted, or would have.
    int overruled = 0;
    bool was_lost = false;

    /// Of a sketch or a behaviour, once it has begun.
    std::shared_ptr<const Course> course;
    double course_s = 0;  ///< How far along it the actor was at its last token.
    /// Of a sentence, once it has begun.
    std::optional<Errand> errand;
    /// Of an exact manoeuvre, once it has begun.
    std::shared_ptr<const Track> script;
    bool backs_up = false;
    std::optional<int> released_at;  ///< The frame in which its direction ended.

    bool is_directed = false;
    bool moves = false;
    bool is_due = false;  ///< To choose a token: every fifth frame, and when any of the above changes.

    bool reverses() const {
        return is_directed && (script ? backs_up : course ? course->plan.reverses : errand->reverses);
    }
    /// Between a state as it is and as the model sees it, either way.
    ActorState facing_ahead(const ActorState& state) const {
        return reverses() ? turned_round(state) : state;
    }

    /// Begins and ends the direction. To be called once in each frame in which the actor is present.
    void enter(int frame, const Actor& actor, const Role& role, const ActorState& state);
};

}  // namespace nearmiss::traffic
