#pragma once

#include <span>
#include <vector>

#include "plugins/Corpus/Source/crop.h"
#include "plugins/Corpus/Source/sumo/network.h"
#include "runtime/core/random.h"

namespace nearmiss::corpus {

/// Traffic starts and ends this far outside a site, so that it has settled by the time it is seen.
inline constexpr double site_margin = 35;

/// One SUMO run with traffic across each site; with their margins, the sites must not touch. Returns the
/// smoothed traffic of each, in the network's frame, from the time when the roads have filled.
std::vector<Episode> simulate_sites(const Network& network, std::span<const Disc> sites, int frame_count,
                                    Random random);

}  // namespace nearmiss::corpus
