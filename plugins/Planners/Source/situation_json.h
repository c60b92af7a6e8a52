#pragma once

#include <string>
#include <unordered_map>

#include "runtime/sim/planning.h"

namespace nearmiss::planners {

/// Writes what a planner's process is told during one rollout.
class SituationWriter {
public:
    /// One line of JSON. The route is sent only in the first frame.
    std::string line_for(const Situation& situation, bool with_route);

private:
    /// Scenery never changes, and writing it again in each frame would cost more than finding what is
    /// visible.
    std::unordered_map<const SceneryObject*, std::string> scenery_texts_;
};

}  // namespace nearmiss::planners
