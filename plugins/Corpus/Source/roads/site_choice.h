#pragma once

#include <vector>

#include "plugins/Corpus/Source/crop.h"
#include "plugins/Corpus/Source/sumo/network.h"
#include "runtime/core/random.h"

namespace nearmiss::corpus {

/// Up to `count` sites of a real network that are far enough apart to share a simulation. Each is centred on
/// the end of an edge; lights, roundabouts and wide or fast roads are preferred to side streets.
std::vector<Disc> choose_sites(const Network& network, int count, Random random);

}  // namespace nearmiss::corpus
