#pragma once

#include "models/traffic/evaluation/trial.h"

namespace nearmiss::traffic {

/// The realism meta-metric of the Waymo Open Sim Agents Challenge, with its 2024 bins and weights: how likely
/// the log is under the rollouts, from 0 to 1. `scored` are indices of the trial's actors. It takes every
/// fifth frame, measures between plain boxes, and finds the road's edge by probing sideways.
double realism_of(const Trial& trial, std::span<const Rollout> rollouts, std::span<const int> scored);

}  // namespace nearmiss::traffic
