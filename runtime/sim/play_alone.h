#pragma once

#include "runtime/scenario/scenario.h"
#include "runtime/sim/driving.h"

// A story played without the traffic model, so that no network is loaded. Whoever the model would drive, or
// direct by an adapter, keeps its speed and its lane.

namespace nearmiss {

/// A driver that moves nobody, for a stepper without traffic.
class NoTraffic : public Driving {
public:
    /// `batch` outlives this.
    explicit NoTraffic(const Batch& batch) : batch_(batch) {}

    void advance(Frame& frame) const override;
    std::string driver_of(int slot, const Frame& last) const override;
    void explain(const Run& /*run*/, const Frame& /*last*/, Rollout& /*rollout*/) const override {}

private:
    const Batch& batch_;
};

/// One rollout for each run. The batch needs `roads`, and has no planner.
std::vector<Rollout> play_alone(const Batch& batch, RolloutLength length);
Rollout play_alone(const Scenario& scenario, RolloutLength length);

/// Gives the lights that the story switched in the last rollout those programs, so that all who draw, check
/// or export them see that.
void keep_switched_lights(Scenario& scenario);

/// A batch without runs, on the scenario's road and surface.
Batch batch_on(const Scenario& scenario);

}  // namespace nearmiss
