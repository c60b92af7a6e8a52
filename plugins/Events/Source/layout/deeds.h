#pragma once

#include "plugins/Events/Source/layout/stage.h"

namespace nearmiss::scene {

/// When a part's changes of lane and speed begin and end.
struct Activity {
    double start = 0;
    double end = 0;
    std::optional<double> leaves_lane;  ///< When its first sideways move begins.
};

/// Adds the part's changes of lane and speed to the player, one after another. None if it has none.
std::optional<Activity> add_deeds(const Stage& stage, Part& part, Player& player, double usual_start);

/// Moves sideways to `offset` at a usual pace, or the part's. Returns when that is done.
double shift(Part& part, Player& player, Deed deed, double start, double offset);

/// The name of its event, after the actor's id.
std::string event_name(Deed deed);

}  // namespace nearmiss::scene
