#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "models/traffic/behaviour/behaviour_vae.h"
#include "models/traffic/sentence/intent.h"
#include "models/traffic/view/observation.h"

namespace nearmiss::traffic {

inline constexpr int lane_change_count = 3;

/// What a backbone proposes for one agent.
struct Prediction {
    TokenPlan tokens;  ///< The first is carried out.
    std::array<double, lane_change_count> lane_changes{};

    double chance_of(LaneChange change) const { return lane_changes[static_cast<int>(change)]; }
};

/// The networks, as the rollout sees them. Those that no actor's direction needs may be absent.
struct Policy {
    std::function<std::vector<Prediction>(const Observations&)> predict;  ///< One for each row.
    std::map<std::string, std::string> models;  ///< Each model's name and the hash of its weights.
    std::shared_ptr<const BehaviourVae> behaviours;
    std::function<Intent(const std::string&)> read;
};

}  // namespace nearmiss::traffic
