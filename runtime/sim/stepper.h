#pragma once

#include <vector>

#include "runtime/core/progress.h"
#include "runtime/extension/driver.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss {

/// Advances a batch in closed loop. Actors appear at their first frame, stand on the road's surface, and
/// leave only at the edge of the map.
class Stepper {
public:
    /// Starts at frame 0. Both arguments outlive the stepper.
    Stepper(const Batch& batch, const Driving& driving);

    const Frame& frame() const { return frame_; }
    void step();
    void run_to(int frame, const Progress& progress = {});

    /// Goes back to a copy of an earlier `frame()`, whose states may have been changed, and forgets what
    /// followed.
    void resume(Frame earlier);

    /// One for each run, up to the current frame.
    std::vector<Rollout> rollouts() const;

private:
    void follow_road(const std::vector<ActorState>& before);
    bool has_room(int slot) const;
    void admit_actors();
    void record();

    const Batch& batch_;
    const Driving& driving_;
    Frame frame_;
    std::vector<std::vector<ActorState>> tracks_;  ///< By slot.
};

}  // namespace nearmiss
