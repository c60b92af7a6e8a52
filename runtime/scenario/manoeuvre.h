#pragma once

#include "runtime/scenario/rollout.h"

namespace nearmiss {

/// `states` are in the world, one for each frame.
Manoeuvre manoeuvre_of(std::vector<ActorState> states);

/// The manoeuvre for an actor that is in `start` at `frame`. One that is faster or slower than the manoeuvre
/// was made for takes the same path, that much faster or slower.
Track laid_out(const Manoeuvre& manoeuvre, const ActorState& start, int frame);

}  // namespace nearmiss
