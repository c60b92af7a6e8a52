#pragma once

#include "models/traffic/behaviour/retrieval.h"
#include "models/traffic/evaluation/trial.h"
#include "models/traffic/sentence/wording.h"

// Each returns an array of rows.

namespace nearmiss::traffic {

/// How often the log and each driver collide, leave the road or run a light in ten seconds.
Json safety_table(const std::vector<Trial>& trials, std::span<const Contender> contenders,
                  const Progress& progress);

/// How near each contender comes to the log in eight seconds, for each set of traffic.
Json realism_table(const std::vector<Trial>& trials, std::span<const Contender> contenders, int rollouts,
                   const Progress& progress);

/// One row for each manoeuvre and way of drawing it, from up to `count` sketches each.
Json sketch_table(const std::vector<Trial>& trials, const Policy& policy, int count,
                  const Progress& progress);

/// One row for each thing that can be asked for, from up to `count` sentences each, and one for all.
Json sentence_table(const std::vector<Trial>& trials, const Policy& policy, const Wording& wording, int count,
                    const Progress& progress);

/// Behaviours of the bank on `count` vehicles: drawn at random, by context alone, and as the product offers
/// them.
Json transfer_table(const std::vector<Trial>& trials, const Policy& policy, const Retrieval& retrieval,
                    int count, const Progress& progress);

}  // namespace nearmiss::traffic
