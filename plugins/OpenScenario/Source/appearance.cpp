#include "plugins/OpenScenario/Source/appearance.h"

#include "runtime/io/xml/writing.h"

// The schema of version 1.2 has sequences where the standard means choices. So a valid action has to name a
// light and an animation, each both as a standard one and as the user's own. Those that are not meant are
// called "unused".

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using xml::add;

constexpr const char* unused = "unused";

void add_light(Node appearance, std::string_view type, std::string_view mode, bool is_padded) {
    const Node action = add(appearance, "LightStateAction");
    const Node light = add(action, "LightType");
    add(light, "VehicleLight", {{"vehicleLightType", type}});
    if (is_padded) add(light, "UserDefinedLight", {{"userDefinedLightType", unused}});
    add(action, "LightState", {{"mode", mode}});
}

}  // namespace

void write_vehicle_light(Node parent, std::string_view type, std::string_view mode, int minor) {
    const Node appearance = add(parent, "AppearanceAction");
    add_light(appearance, type, mode, minor == 2);
    if (minor == 2)
        add(xml::nest(appearance, {"AnimationAction", "AnimationType"}), "UserDefinedAnimation",
            {{"userDefinedAnimationType", unused}});
}

void write_vehicle_door(Node parent, bool is_left, bool is_open, int minor) {
    const Node appearance = add(parent, "AppearanceAction");
    // Nothing that is exported switches this light on.
    if (minor == 2) add_light(appearance, "licensePlateIllumination", "off", true);
    const Node action = add(appearance, "AnimationAction");
    const Node component = xml::nest(action, {"AnimationType", "ComponentAnimation"});
    add(component, "VehicleComponent",
        {{"vehicleComponentType", is_left ? "doorFrontLeft" : "doorFrontRight"}});
    if (minor == 2) add(component, "UserDefinedComponent", {{"userDefinedComponentType", unused}});
    add(action, "AnimationState", {{"state", is_open ? 1 : 0}});
}

}  // namespace nearmiss::openscenario
