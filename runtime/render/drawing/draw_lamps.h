#pragma once

#include "runtime/render/drawing/draw_traffic.h"

// Indicators, brake lights and doors. An indicator is shown lit in every frame, so that a still has it.

namespace nearmiss {

namespace palette {
inline constexpr Colour indicator{0xffa200};
inline constexpr Colour brake_light{0xff2a20};
}  // namespace palette

/// A vehicle's front door when it is open, from its hinge to its edge. `side` is +1 for the left, and -1 for
/// the right.
Box open_door_of(const Actor& actor, const ActorState& state, int side);

/// On top of the figure's body.
void draw_lamps(Canvas& canvas, const Figure& figure, int frame);

}  // namespace nearmiss
