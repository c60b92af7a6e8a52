#pragma once

#include "runtime/road/edit/draft.h"

namespace nearmiss::road_edit {

/// The strictest sign or light for the traffic that heads for `end`, near `s` or else near that end.
Control control_of(const RoadNetwork& network, const End& end, std::optional<double> s = {});

/// Replaces the signs and lights of that one approach.
void set_control(Draft& draft, const End& end, Control control, std::optional<double> s = {});

bool has_lights(const RoadNetwork& network, const std::string& junction);

/// Gives a light to each arm that has none, and has the junction's lights timed anew if any is new.
void add_lights(Draft& draft, const std::string& junction);

}  // namespace nearmiss::road_edit
