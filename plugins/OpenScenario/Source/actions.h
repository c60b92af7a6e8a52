#pragma once

#include <span>
#include <string>

#include "plugins/OpenScenario/Source/storyboard.h"
#include "plugins/OpenScenario/Source/vertices.h"

// The actions that replays are made of. Each is added to a <Private> or an <Action>.

namespace nearmiss::openscenario {

void write_position(pugi::xml_node parent, const Vertex& vertex);
void write_teleport(pugi::xml_node parent, const Vertex& vertex);

void write_speed(pugi::xml_node parent, double speed);

/// With a vertex for each frame from `first_frame` on.
void write_timed_trajectory(pugi::xml_node parent, std::span<const Vertex> vertices, int first_frame,
                            int minor);
/// In version 1.0.
void write_timed_trajectory(pugi::xml_node parent, std::span<const TimedVertex> vertices);

/// These add an <Action> to an event.
void add_entering(pugi::xml_node event, const std::string& entity, const Vertex& vertex);
void add_leaving(pugi::xml_node event, const std::string& entity);

}  // namespace nearmiss::openscenario
