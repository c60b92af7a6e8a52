#pragma once

#include "plugins/Search/Source/search/idea.h"
#include "runtime/app/simulate.h"

// What another actor could do to trouble the ego.

namespace nearmiss::search {

/// The promising ones, each actor's best first. They refer to `calm`, whose last rollout is the calm one.
std::vector<Idea> ideas_for(PluginHost& host, const Scenario& calm, Random random, const Progress& progress);

}  // namespace nearmiss::search
