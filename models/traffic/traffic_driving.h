#pragma once

#include "models/traffic/loop/cast.h"
#include "runtime/extension/driver.h"

namespace nearmiss::traffic {

struct DrivingOptions {
    bool guarded = true;
    /// For evaluation only: rules drive in place of the backbone, and the unlearned tracker in place of an
    /// adapter.
    bool baseline = false;
    /// For training only: the observations get labels.
    bool labelled = false;
    /// For tests only: `rehearsal_engine` stands in for the GPU.
    bool rehearses_gpu = false;
};

/// Drives a batch with a backbone under the guard, and its adapters for the directed actors.
class TrafficDriving : public Driving {
public:
    /// `batch` outlives this.
    TrafficDriving(const Batch& batch, Policy policy, DrivingOptions options = {});

    void advance(Frame& frame) const override;
    std::optional<Passage> run_through(const Frame& first, int last, const Progress& progress) const override;
    bool followed_order(int slot, int frame, const Frame& last) const override;
    std::string driver_of(int slot, const Frame& last) const override;
    void explain(const Run& run, const Frame& last, Rollout& rollout) const override;

    /// Empty in frame 0, and afterwards by slot.
    static std::span<const Mind> minds_in(const Frame& frame);

private:
    void take_instructions(const Frame& frame, Memory& memory) const;
    void advance_alone(Moment moment) const;
    void advance_together(Frame& frame, Memory& memory, int first_run, int end_run) const;

    Cast cast_;
    DrivingOptions options_;
};

}  // namespace nearmiss::traffic
