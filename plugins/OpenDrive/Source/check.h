#pragma once

#include "runtime/extension/file_format.h"

namespace nearmiss::opendrive {

/// Gaps and kinks in reference lines, linked driving lanes that do not meet, and junctions that lead nowhere.
std::vector<ExportFault> faults_of(const RoadNetwork& network);

}  // namespace nearmiss::opendrive
