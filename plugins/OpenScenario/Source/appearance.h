#pragma once

#include <string_view>

#include <pugixml.hpp>

// A vehicle's lamps and doors. Both functions add an <AppearanceAction> to a <PrivateAction>.

namespace nearmiss::openscenario {

inline constexpr int first_minor_with_lamps = 2;

/// `type` is a VehicleLightType, and `mode` a LightMode.
void write_vehicle_light(pugi::xml_node parent, std::string_view type, std::string_view mode, int minor);
void write_vehicle_door(pugi::xml_node parent, bool is_left, bool is_open, int minor);

}  // namespace nearmiss::openscenario
