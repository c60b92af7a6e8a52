#pragma once

#include "runtime/extension/file_format.h"

namespace nearmiss::openscenario {

/// The scenario with its storyboard played into a recorded rollout, or each of a
/// <ParameterValueDistribution>, up to `most`. `maps` reads its road.
void read_scenarios(const std::filesystem::path& file, const FileFormat& maps, std::size_t most,
                    const FileFormat::Visitor& visit);

}  // namespace nearmiss::openscenario
