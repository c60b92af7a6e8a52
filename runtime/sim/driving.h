#pragma once

#include <optional>
#include <string>

#include "runtime/core/progress.h"
#include "runtime/scenario/rollout.h"
#include "runtime/sim/batch.h"

namespace nearmiss {

/// A driver at work on one batch. Whatever changes from frame to frame belongs in `Frame::memory`, and all
/// randomness is keyed by the run's seed, the actor's id and the frame.
class Driving {
public:
    virtual ~Driving() = default;

    /// Moves each actor that is present on by one frame. The stepper sees to `number`, `present` and z.
    /// An actor has no history before its first frame but that of its starting velocity.
    virtual void advance(Frame& frame) const = 0;

    /// For a driver that can keep the batch on a GPU: does all that the stepper would, from `first` to the
    /// frame `last`. Nothing if it cannot.
    virtual std::optional<Passage> run_through(const Frame& /*first*/, int /*last*/,
                                               const Progress& /*progress*/) const {
        return {};
    }

    /// After `run_through`, whose last frame is `last`: what `Frame::follows_order` was in `frame`.
    virtual bool followed_order(int /*slot*/, int /*frame*/, const Frame& /*last*/) const { return false; }

    /// What drove the actor up to the `last` frame, for its track.
    virtual std::string driver_of(int slot, const Frame& last) const = 0;

    /// Adds to the rollout's account: the models that were used, checks, what was assumed and what could not
    /// be done.
    virtual void explain(const Run& run, const Frame& last, Rollout& rollout) const = 0;
};

}  // namespace nearmiss
