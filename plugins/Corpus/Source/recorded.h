#pragma once

#include <vector>

#include "models/corpus/traffic_corpus.h"
#include "plugins/Corpus/Source/traffic/episodes.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::corpus {

/// The logs of one place, smoothed and cleaned, as one site for each distinct road. A log that mostly repeats
/// longer ones is left out.
TrafficCorpus recorded_sites(std::vector<Scenario> logs, const Standards& standards = {});

}  // namespace nearmiss::corpus
