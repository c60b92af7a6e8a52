#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "models/traffic/behaviour/behaviour_vae.h"
#include "models/traffic/sentence/intent.h"
#include "models/traffic/view/observation.h"

namespace nearmiss::traffic {

class TunedNetwork;

/// The networks, as the rollout sees them. Those that no actor's direction needs may be absent.
struct Policy {
    std::function<std::vector<Prediction>(const Observations&)> predict;  ///< One for each row.
    std::map<std::string, std::string> models;  ///< Each model's name and the hash of its weights.
    std::shared_ptr<const BehaviourVae> behaviours;
    std::function<Intent(const std::string&)> read;
    /// If it is there, a rollout uses it in place of `predict`, which gives the same.
    std::shared_ptr<const TunedNetwork> tuned;
};

}  // namespace nearmiss::traffic
