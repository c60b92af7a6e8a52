#pragma once

#include "plugins/OpenScenario/Source/road_file.h"
#include "plugins/OpenScenario/Source/story/clause_writer.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::openscenario {

struct StoryFileOptions {
    int minor = 2;
    /// The ego gets a route and a controller in place of its tracks, and the file a time limit.
    bool is_test = true;
    Names entities;  ///< Empty for the usual names.
};

struct StoryFile {
    pugi::xml_document document;
    std::vector<std::string> losses;  ///< A sentence for each thing that the file cannot say.
};

/// The scenario's story as OpenSCENARIO. It names the last of `roads`, if there is any.
StoryFile write_story_file(const Scenario& scenario, std::span<const RoadFile> roads,
                           const StoryFileOptions& options);

}  // namespace nearmiss::openscenario
