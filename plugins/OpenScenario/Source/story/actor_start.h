#pragma once

#include "plugins/OpenScenario/Source/story/standard_actions.h"

namespace nearmiss::openscenario {

/// How an entity enters the scene.
struct ActorStart {
    Clause body;                  ///< Of the model "openscenario".
    std::vector<Clause> actions;  ///< Its place, speed and route, and its other initial actions.
    bool is_fixed = true;         ///< No parameter and no other actor bears on its place or speed.
    /// A field: its first speed over the one that the parameters give it now.
    std::string speed_factor = "1";
};

/// `initial` are its initial actions, of which none needs a track. `is_told` says that the story moves it.
ActorStart start_of(ExportContext& context, const Actor& actor, const std::vector<Clause>& initial,
                    ActionRewriter& rewriter, bool is_told);

}  // namespace nearmiss::openscenario
