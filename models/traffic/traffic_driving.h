#pragma once

#include "models/traffic/moment.h"
#include "runtime/extension/driver.h"

namespace nearmiss::traffic {

/// Drives a batch with a backbone under the guard, and its adapters for the directed actors.
class TrafficDriving : public Driving {
public:
    /// `batch` outlives this.
    TrafficDriving(const Batch& batch, Policy policy, DrivingOptions options = {});

    void advance(Frame& frame) const override;
    std::string driver_of(int slot, const Frame& last) const override;
    void explain(const Run& run, const Frame& last, Rollout& rollout) const override;

    /// Empty in frame 0, and afterwards by slot.
    static std::span<const Mind> minds_in(const Frame& frame);

private:
    void decide(const Frame& frame, std::span<Mind> minds) const;

    const Batch& batch_;
    Policy policy_;
    DrivingOptions options_;
    std::vector<Role> roles_;  ///< By slot.
};

}  // namespace nearmiss::traffic
