#pragma once

#include <pugixml.hpp>

#include "runtime/core/files.h"

namespace nearmiss::openscenario {

/// The OpenDRIVE file beside a scenario file.
struct RoadFile {
    OutputFile file;
    bool ours = true;  ///< Otherwise it is the user's own map, which is already there and is left alone.
};

/// Throws an `Error` if writing `road` would destroy a file that Nearmiss did not write, or that was changed
/// since. `scenario_file` may hold an earlier export, which then vouches for its road.
RoadFile claim_road_file(OutputFile road, const std::filesystem::path& scenario_file);

/// Notes in a comment that the road file is ours to replace, if it is. A copy of an imported map has to
/// stay verbatim, so it cannot say so itself.
void vouch_for(const RoadFile& road, pugi::xml_document& document);

}  // namespace nearmiss::openscenario
