#pragma once

#include "models/traffic/evaluation/trial.h"
#include "models/traffic/sentence/wording.h"

namespace nearmiss::traffic {

/// Constant velocity, and the rule-based driver.
std::vector<Contender> unlearned_drivers();

/// Directs each scored vehicle with its logged future: a point every `stride` frames.
Contender given_sketches(std::string name, Policy policy, int stride);
Contender given_behaviours(std::string name, Policy policy);
/// With a sentence that says what the log does. `wording` outlives the result.
Contender given_sentences(std::string name, Policy policy, const Wording& wording);

}  // namespace nearmiss::traffic
