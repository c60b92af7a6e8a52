#pragma once

#include <pugixml.hpp>

#include "runtime/scenario/scenario.h"

namespace nearmiss::commonroad {

/// Adds the lanelets, signs and lights, with ids after `last_id`, which it moves on.
void write_map(pugi::xml_node root, const Scenario& scenario, int& last_id);

}  // namespace nearmiss::commonroad
