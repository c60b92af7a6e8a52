#pragma once

#include "models/corpus/traffic_corpus.h"
#include "runtime/core/json.h"

namespace nearmiss::corpus {

/// Tables of what the corpus holds: by source and split, by type of actor, and by what drove the actors.
Json statistics_of(const TrafficCorpus& corpus);

}  // namespace nearmiss::corpus
