#pragma once

#include <string>

#include <pugixml.hpp>

#include "plugins/OpenScenario/Source/target.h"

namespace nearmiss::openscenario {

/// Builds the <Storyboard> of a replay, keeping its parts in the order that the schema wants.
class Storyboard {
public:
    Storyboard(pugi::xml_node root, int last_frame, Target target);

    Target target() const { return target_; }

    /// Each returns a new, empty element in <Init>.
    pugi::xml_node add_initial_global_action();
    pugi::xml_node add_initial_private_actions(const std::string& entity);

    /// Returns a new <Maneuver>. `entity` is empty for one that has only global actions.
    pugi::xml_node add_maneuver(const std::string& entity);

    /// Returns a new <Event> whose effect first shows in `frame`, so it is triggered in the frame before.
    pugi::xml_node add_event(pugi::xml_node maneuver, const std::string& name, int frame);
    /// One that is triggered in `frame` itself.
    pugi::xml_node add_event_in(pugi::xml_node maneuver, const std::string& name, int frame);

    /// Adds what the version demands of a storyboard in which nothing happens, and what the player needs to
    /// stop. Nothing may be added afterwards.
    void finish();

private:
    void trigger_after(pugi::xml_node trigger, int frame);
    void trigger_at(pugi::xml_node trigger, double time, const char* name = "time") const;
    pugi::xml_node add_act(pugi::xml_node story, const char* name) const;
    void add_first_frame_marker();

    Target target_;
    int last_frame_;
    pugi::xml_node storyboard_;
    pugi::xml_node initial_actions_;
    pugi::xml_node act_;
    int maneuver_count_ = 0;
    bool has_first_frame_marker_ = false;
};

pugi::xml_node add_action(pugi::xml_node event, const std::string& name);

}  // namespace nearmiss::openscenario
