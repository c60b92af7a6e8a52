#pragma once

#include "plugins/Campaigns/Source/run/key_moment.h"

namespace nearmiss::campaigns {

/// One way to sort cases for coverage. A case may be in several of its classes.
struct CoverageFacet {
    std::string title;
    std::vector<std::string> classes;  ///< No other facet has one of these.
};

const std::vector<CoverageFacet>& coverage_facets();

/// The classes that a rollout is in. Its road is that of the seconds before the key moment, and its road
/// users are those whom the ego met.
std::vector<std::string> classes_of(const search::Concluded& run, const KeyMoment& moment);

}  // namespace nearmiss::campaigns
