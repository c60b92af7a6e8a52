#pragma once

#include <span>

#include "plugins/OpenScenario/Source/road_file.h"
#include "plugins/OpenScenario/Source/target.h"
#include "runtime/scenario/scenario.h"

// What comes before the entities in every export.

namespace nearmiss::openscenario {

/// `unswitched` are the ids of the lights that the file leaves out.
std::string description_of(const Scenario& scenario, Purpose purpose,
                           std::span<const std::string> unswitched);

/// Adds the root with its <FileHeader>, and returns the root.
pugi::xml_node write_file_head(pugi::xml_document& document, Target target, const std::string& description);

/// It names the last of `roads`, if there is any.
void write_road_network(pugi::xml_node root, std::span<const RoadFile> roads);

}  // namespace nearmiss::openscenario
