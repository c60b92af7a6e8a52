#pragma once

#include "runtime/render/drawing/draw_traffic.h"
#include "runtime/sight/surroundings.h"

namespace nearmiss {

/// Over a finished picture: shades where `viewer` could not see a small child, and greys out the actors that
/// it does not see. For the ego it also outlines its sensors' fields. It draws nothing while the viewer is
/// absent.
void draw_sight(Canvas& canvas, const Surroundings& surroundings, const EgoEquipment& equipment,
                std::span<const Figure> figures, std::string_view viewer, int frame);

}  // namespace nearmiss
