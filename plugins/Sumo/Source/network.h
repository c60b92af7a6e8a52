#pragma once

#include <pugixml.hpp>

#include "runtime/scenario/scenario.h"

namespace nearmiss::sumo {

/// The road of a <net>, in its coordinates, with its signs and the programs of its lights.
Scenario read_network(pugi::xml_node net);

}  // namespace nearmiss::sumo
