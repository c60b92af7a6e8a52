#pragma once

#include <span>

#include <pugixml.hpp>

#include "runtime/metrics/criticality.h"
#include "runtime/render/drawing/draw_road.h"
#include "runtime/sight/surroundings.h"

// Inline SVG, so that the page needs no other file.

namespace nearmiss::html {

/// An empty picture, and the canvas that draws on it.
std::unique_ptr<Canvas> add_canvas(pugi::xml_node parent, const View& view);

/// What is in `extent` at one frame, from above, with the `marked` actors picked out. With `seen_from`, what
/// the ego cannot see in those surroundings is shaded.
void add_picture(pugi::xml_node parent, const Scenario& scenario, const Rollout& rollout,
                 const RoadPicture& road, const Extent& extent, int frame,
                 std::span<const std::string> marked, const Surroundings* seen_from = nullptr);

/// One metric over time. `readings` is not empty.
void add_plot(pugi::xml_node parent, std::span<const Reading> readings, int last_frame);

}  // namespace nearmiss::html
