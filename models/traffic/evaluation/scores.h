#pragma once

#include "models/traffic/evaluation/trial.h"

// Scores of one actor over the first eight seconds.

namespace nearmiss::traffic {

/// The mean distance between two tracks at the same times.
double displacement(const Track& track, const Track& reference);

double distance_driven(const Track& track);

/// NAVSIM's PDM score from 0 to 100, over 8 s in place of 4, with progress measured against `wanted_metres`.
double pdm_score(const Trial& trial, const Rollout& rollout, int index, double wanted_metres);

/// The square metres in which a Gaussian density of the tracks' positions, of 1 m bandwidth, exceeds 0.0005.
int coverage_of(std::span<const Track> tracks);

}  // namespace nearmiss::traffic
