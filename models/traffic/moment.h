#pragma once

#include <span>
#include <vector>

#include "models/traffic/mind.h"
#include "runtime/sim/batch.h"

namespace nearmiss::traffic {

struct DrivingOptions {
    bool guarded = true;
    /// Sketches are followed by the unlearned tracker instead of the adapter. For evaluation only.
    bool tracker_baseline = false;
};

/// One rollout at a frame in which some of its actors are due to choose a token. It is in two halves, so that
/// the network can run once for a whole batch.
class Moment {
public:
    /// `roles` and `minds` are by slot. All arguments outlive the moment.
    Moment(const RoadMap& map, const Batch& batch, const Run& run, const Frame& frame,
           std::span<const Role> roles, std::span<Mind> minds);

    /// Adds a row for each actor that is due.
    void observe(Observations& observations);

    /// Turns the predictions for those rows into the actions of the minds.
    void act(const Observations& observations, std::span<const float> predictions,
             const DrivingOptions& options);

private:
    /// An agent that is due, and its row in the observations.
    struct Turn {
        int agent = 0;
        int row = 0;
    };

    Route route_for(int slot) const;
    void observe_sketch(int agent, Observations& observations);
    Action undirected_action(int agent, const Prediction& prediction);
    void vet(std::span<const Turn> turns, std::span<const float> predictions, bool guarded);
    bool is_directed(int agent) const { return roles_[slots_[agent]].directed_at(frame_.number); }

    const RoadMap& map_;
    const Batch& batch_;
    const Frame& frame_;
    std::span<const Role> roles_;
    std::span<Mind> minds_;
    std::vector<int> slots_;  ///< Of the agents: the actors that are present.
    std::vector<Agent> agents_;
    std::vector<std::vector<Encounter>> encounters_;
    std::vector<Turn> turns_;
};

/// Every fifth frame, and also when the actor appears and when its sketch ends.
bool is_due(const Actor& actor, const Role& role, int frame);

}  // namespace nearmiss::traffic
