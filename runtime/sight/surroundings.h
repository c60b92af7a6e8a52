#pragma once

#include <memory>

#include "runtime/scenario/scenario.h"
#include "runtime/sight/ground_heights.h"
#include "runtime/sight/scenery_index.h"

namespace nearmiss {

/// All that limits sight and does not move: the scenery, the ground, the weather and the light. Safe to share
/// between threads.
class Surroundings {
public:
    /// Open, level ground on a clear day.
    Surroundings();
    Surroundings(const RoadNetwork& road, const Conditions& conditions);

    const SceneryIndex& scenery() const;
    /// Worked out when it is first needed.
    const GroundHeights& ground() const;
    const Conditions& conditions() const { return conditions_; }

    /// Those of one road share what is derived from it, for as long as no other road is asked for.
    bool operator==(const Surroundings&) const = default;

private:
    struct OfRoad;

    std::shared_ptr<const OfRoad> of_road_;
    Conditions conditions_;
};

std::shared_ptr<const Surroundings> surroundings_of(const Scenario& scenario);

/// Open ground for null.
const Surroundings& or_open_ground(const std::shared_ptr<const Surroundings>& surroundings);

}  // namespace nearmiss
