#pragma once

#include <span>
#include <vector>

#include "models/traffic/mind.h"
#include "runtime/sim/batch.h"

namespace nearmiss::traffic {

class Guard;

struct DrivingOptions {
    bool guarded = true;
    /// For evaluation only: rules drive in place of the backbone, and the unlearned tracker in place of an
    /// adapter.
    bool baseline = false;
    /// For training only: the observations get labels.
    bool labelled = false;
};

/// One rollout at a frame in which some of its actors are due to choose a token. It is in two halves, so that
/// the network can run once for a whole batch.
class Moment {
public:
    /// `roles` and `minds` are by slot. All arguments outlive the moment.
    Moment(const Batch& batch, const Run& run, const Frame& frame, std::span<const Role> roles,
           std::span<Mind> minds, const DrivingOptions& options);

    /// Adds a row for each actor that is due.
    void observe(Observations& observations);

    /// Turns the predictions for those rows into the actions of the minds.
    void act(std::span<const Prediction> predictions);

private:
    /// An agent that is due, and its row in the observations.
    struct Turn {
        int agent = 0;
        int row = 0;
        Label label;
    };

    Agent agent_at(int slot, const Run& run) const;
    Route route_for(int slot) const;
    std::vector<Encounter> heeded_by(int agent) const;
    Label observe_direction(int agent, Observations& observations);
    Action action_for(const Turn& turn, const Prediction& prediction);
    void vet(int agent, Guard& guard);
    void change_lane(int agent, const Prediction& prediction, const Guard* guard);
    Mind& mind_of(int agent) const { return minds_[slots_[agent]]; }
    bool is_vetted(int agent) const;

    const RoadMap& map_;
    const Batch& batch_;
    const Frame& frame_;
    std::span<const Role> roles_;
    std::span<Mind> minds_;
    DrivingOptions options_;
    std::vector<int> slots_;  ///< Of the agents: the actors that are present.
    std::vector<Box> parked_;
    std::vector<Agent> agents_;
    std::vector<std::vector<Encounter>> encounters_;
    std::vector<Turn> turns_;
};

}  // namespace nearmiss::traffic
