#pragma once

#include <optional>

#include "models/traffic/choices.h"
#include "models/traffic/sentence/sentence_state.h"
#include "models/traffic/sketch/course_view.h"
#include "runtime/scenario/rear_axle.h"

namespace nearmiss::traffic {

/// What is settled about an actor before its first frame.
struct Role {
    ActorType type = ActorType::car;
    Size size;
    int first_frame = 0;
    ActorState start;
    Choices choices;
    bool is_parked = false;  ///< An object, or at rest off its lanes. It stays put until it is directed.
    double grip = 1;
};

/// A manoeuvre that the GPU plays, where the stepper cannot dictate it: one state for each frame from the
/// first.
struct Script {
    int first_frame = 0;
    std::span<const ActorState> states;

    constexpr bool goes_on_after(int frame) const {
        return frame - first_frame + 1 < static_cast<int>(states.size());
    }
};

/// What is remembered about an actor from one frame to the next.
struct Mind {
    Action action;
    Action effect;
    double slip = 0;  ///< As in `Body`.
    std::optional<Anchor> anchor;
    double seconds_waited = 0;
    int tokens = 0;  ///< Those that the guard vetted, or would have.
    int overruled = 0;
    bool was_lost = false;
    bool is_directed = false;
    bool moves = false;
    bool is_due = false;  ///< To choose a token: every fifth frame, and when its direction begins or ends.
    bool is_interrupted = true;  ///< Its last token no longer holds, or it has none yet.
    bool backs_up = false;
    bool was_directed = false;       ///< At any time, so it is no longer parked.
    std::optional<int> released_at;  ///< The frame in which its latest direction ended.

    // At most one of these three is set, once a direction has begun.
    std::optional<Script> script;
    std::optional<CourseView> course;
    std::optional<SentenceState> sentence;

    std::optional<ActorState>
        dictated;        ///< Its next state, by a planner or an exact action. For one step alone.
    bool stays = false;  ///< As in `Dictated`.

    PathPlace on_course;  ///< At its last token.

    constexpr bool is_played() const { return dictated.has_value(); }
    constexpr bool follows_order_at(int frame) const {
        return course ? course->times.directs_at(frame) : sentence && !sentence->is_over;
    }
    constexpr bool reverses() const {
        return is_directed && (is_played() ? backs_up : course ? course->reverses : sentence->reverses);
    }
    /// Between a state as it is and as the model sees it, either way.
    NEARMISS_PORTABLE ActorState facing_ahead(const ActorState& state) const {
        return reverses() ? turned_round(state) : state;
    }
    /// As the model sees the actor.
    NEARMISS_PORTABLE Body body_of(const ActorState& state) const;
    constexpr double rear_axle_for(const Role& role) const {
        return (reverses() ? -1 : 1) * rear_axle_of(role.type, role.size);
    }

    /// To be called once in each frame in which the actor is present, before it moves.
    NEARMISS_PORTABLE void enter(int frame, const Role& role, const ActorState& state);
    /// On to the next frame.
    NEARMISS_PORTABLE void move(const Role& role, ActorState& state);
};

}  // namespace nearmiss::traffic
