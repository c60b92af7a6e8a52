#pragma once

#include "plugins/OpenScenario/Source/read/contents.h"
#include "runtime/extension/distribution_format.h"
#include "runtime/extension/file_format.h"

namespace nearmiss::openscenario {

/// The scenario with its story and a rollout of that, or each of a <ParameterValueDistribution>, up to
/// `most`. `maps` reads its road.
void read_scenarios(const std::filesystem::path& file, const FileFormat& maps, std::size_t most,
                    const FileFormat::Visitor& visit);

/// `maps` has to outlive the result.
DistributionFormat::Contents contents_of(const std::filesystem::path& file, const FileFormat& maps);

/// The map that the contents of a file in `folder` name, with its lights. `source` notes which it is.
Scenario read_map(Contents& contents, const std::filesystem::path& folder, const FileFormat& maps,
                  StorySource& source);

/// For `kept::map_checksum` and `kept::light_checksum`.
std::string checksum_of(const RoadNetwork& road);
std::string checksum_of(const SignalProgram& light);

/// The story played without the traffic model, until its stop trigger fires.
Rollout played(const Scenario& scenario);

}  // namespace nearmiss::openscenario
