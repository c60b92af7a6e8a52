#pragma once

#include <span>
#include <vector>

#include "runtime/core/progress.h"
#include "runtime/scenario/rollout.h"
#include "runtime/sim/driving.h"

namespace nearmiss {

/// Advances a batch in closed loop, and plays its stories. Actors appear at their first frame, stand on the
/// road's surface, and leave only at the edge of the map.
class Stepper {
public:
    /// Starts at frame 0. `batch` and `driving` outlive the stepper. Without `has_traffic`, the driver moves
    /// nobody but a planner's ego, and whoever the story leaves alone keeps its speed and lane.
    Stepper(const Batch& batch, const Driving& driving, bool has_traffic = true);

    const Frame& frame() const { return frame_; }
    const Traces& traces() const { return traces_; }
    /// By run, if the driver kept them.
    std::span<const Closest> closest() const { return closest_; }
    /// The runs in which a driver that kept the batch on a GPU let somebody pass through another, or through
    /// scenery, although the batch `has_impacts`.
    const std::set<int>& runs_without_impacts() const { return runs_without_impacts_; }
    void step();
    void run_to(int frame, const Progress& progress = {});
    /// Runs until `is_over`. Each run ends at a frame of its own.
    void run(RolloutLength length, const Progress& progress = {});
    /// Ends the runs whose stories are over, and returns whether all are.
    bool is_over(RolloutLength length);

    /// Goes back to a copy of an earlier `frame()`, whose states may have been changed, and forgets what
    /// followed.
    void resume(Frame earlier);
    /// The same for a frame of another stepper, whose batch was the same up to then.
    void resume(Frame earlier, Traces traces);

    /// One for each run, up to the current frame.
    std::vector<Rollout> rollouts() const;

private:
    void catch_up_with(Passage passage);
    void follow_roads();
    bool has_room(const Run& run, int slot) const;
    void admit_actors();
    void record();
    Rollout rollout_of(std::size_t index) const;

    const Batch& batch_;
    const Driving& driving_;
    Frame frame_;
    Traces traces_;
    std::vector<Closest> closest_;
    std::set<int> runs_without_impacts_;
    std::optional<RolloutLength> length_;  ///< That `is_over` was last asked about.
    // By slot, a frame ago.
    std::vector<ActorState> states_before_;
    std::vector<std::uint8_t> present_before_;
};

/// In seconds, so that its states fit in memory.
double longest_rollout(int actors);

}  // namespace nearmiss
