#pragma once

#include "plugins/Events/Source/layout/stage.h"

// Each adds the players of one part to the stage, for one `Role`.

namespace nearmiss::scene {

void lay_ego(Stage& stage);
void lay_along(Stage& stage, Part& part);
void lay_across(Stage& stage, Part& part);
void lay_at_junction(Stage& stage, Part& part);
void lay_screen(Stage& stage, Part& part);
void lay_closure(Stage& stage, Part& part);

/// Once the others are in place: the ego's way past the first whom it catches up with.
void lay_overtaking(Stage& stage);

/// Stops at the line of its way, and goes on at `leaves`.
void take_turn(const Stage& stage, Player& player, double leaves);

}  // namespace nearmiss::scene
