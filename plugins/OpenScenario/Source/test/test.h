#pragma once

#include "plugins/OpenScenario/Source/storyboard.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::openscenario {

/// Gives the ego a start and a route, and has the others act by how far it has come. Returns the numbers of
/// the request that did not become parameters.
std::vector<std::string> write_test(Storyboard& storyboard, pugi::xml_node parameters,
                                    const Scenario& scenario, const Rollout& rollout);

}  // namespace nearmiss::openscenario
