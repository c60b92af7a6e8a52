#pragma once

#include "plugins/OpenScenario/Source/story/export_context.h"

// A story's vehicle slows for a bend by itself, and OpenSCENARIO's has to be told.

namespace nearmiss::openscenario {

/// A change of speed that belongs to a place on the actor's way.
struct SpeedForBend {
    int frame = 0;
    Clause condition;  ///< It has come that far.
    Clause action;
};

/// Those of the rollout from `first` to `last`. `cornering` is the field of the actor's body, which may be
/// empty.
std::vector<SpeedForBend> speeds_for_bends(const ExportContext& context, const Track& track,
                                           std::string_view cornering, int first, int last);

}  // namespace nearmiss::openscenario
