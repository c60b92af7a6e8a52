#pragma once

#include <filesystem>

#include "models/corpus/traffic_corpus.h"
#include "runtime/core/json.h"
#include "runtime/core/random.h"

// Sites with traffic from SUMO. `place` is an entry of the recipe's "places", and `episodes` its "episodes".

namespace nearmiss::corpus {

/// Crops of a SUMO network or of an OpenDRIVE file.
TrafficCorpus simulate_map(const std::filesystem::path& map, const Json& place, const Json& episodes,
                           Random random);

TrafficCorpus simulate_procedural(const Json& place, const Json& episodes, Random random);

}  // namespace nearmiss::corpus
