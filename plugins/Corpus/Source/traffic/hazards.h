#pragma once

#include "models/corpus/traffic_corpus.h"
#include "runtime/core/random.h"

namespace nearmiss::corpus {

/// Adds up to `count` hazards to a clean episode, each as a story: emergency stops, cut-ins, and people,
/// cyclists or animals that run into the road. One is kept only if somebody has to brake for it and nobody
/// crashes. The `driver` of a hazard's track says which kind it is.
Episode with_hazards(Episode episode, const LaneGraph& lanes, int count, Random random);

/// Stands vehicles on parking lanes and hard shoulders.
void park_vehicles(Episode& episode, const LaneGraph& lanes, Random random);

}  // namespace nearmiss::corpus
