#pragma once

#include <functional>
#include <memory>

#include "runtime/sim/driving.h"
#include "runtime/sim/planning.h"

namespace nearmiss {

/// The traffic drives as ever, and reacts to an ego that a planner drives. It cannot resume from an earlier
/// frame.
class PlannedDriving : public Driving {
public:
    /// Called once for each run.
    using StartPlanner = std::function<std::unique_ptr<Planning>()>;

    /// `batch` has `has_planner` set, and outlives this.
    PlannedDriving(const Batch& batch, std::string title, const StartPlanner& start, double seconds);
    ~PlannedDriving() override;

    void set_traffic(std::unique_ptr<Driving> traffic) { traffic_ = std::move(traffic); }

    void advance(Frame& frame) const override;
    std::string driver_of(int slot, const Frame& last) const override;
    void explain(const Run& run, const Frame& last, Rollout& rollout) const override;

    /// Why the planner of a run gave up. Empty if it did not.
    const std::string& failure_of(std::size_t run) const;

private:
    class Ego;

    std::string title_;
    std::vector<std::unique_ptr<Ego>> egos_;  ///< By run.
    std::unique_ptr<Driving> traffic_;
};

}  // namespace nearmiss
