#pragma once

#include <string>

#include <pugixml.hpp>

namespace nearmiss::openscenario {

/// Builds a <Storyboard>, keeping its parts in the order that the schema wants.
class Storyboard {
public:
    Storyboard(pugi::xml_node root, int last_frame);

    /// Each returns a new, empty element in <Init>.
    pugi::xml_node add_initial_global_action();
    pugi::xml_node add_initial_private_actions(const std::string& entity);

    /// Returns a new <Maneuver>. `entity` is empty for one that has only global actions.
    pugi::xml_node add_maneuver(const std::string& entity);

    /// Returns a new <Event> whose effect first shows in `frame`, so it is triggered in the frame before.
    pugi::xml_node add_event(pugi::xml_node maneuver, const std::string& name, int frame);

private:
    void trigger_after(pugi::xml_node trigger, int frame);

    pugi::xml_node storyboard_;
    pugi::xml_node initial_actions_;
    pugi::xml_node act_;
    int maneuver_count_ = 0;
    bool has_first_frame_marker_ = false;
};

pugi::xml_node add_action(pugi::xml_node event, const std::string& name);

}  // namespace nearmiss::openscenario
