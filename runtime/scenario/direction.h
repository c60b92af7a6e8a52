#pragma once

#include <string>
#include <variant>
#include <vector>

#include "runtime/scenario/actor.h"

namespace nearmiss {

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

/// A whole motion that an action gives to an actor. ECoSim's adapters follow all but a manoeuvre.
using Direction = std::variant<std::monostate, Sketch, Sentence, Behaviour, Manoeuvre>;

}  // namespace nearmiss
