#include "plugins/OpenScenario/Source/replay.h"

#include "plugins/OpenScenario/Source/actions.h"
#include "plugins/OpenScenario/Source/appearance.h"
#include "plugins/OpenScenario/Source/entities.h"
#include "runtime/io/xml/writing.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;

void write_start(Node actions, const Vertex& vertex, double speed) {
    write_teleport(actions, vertex);
    if (speed != 0) write_speed(actions, speed);
}

/// The VehicleLightType of the indicators that flash. Empty if none do.
std::string_view indicators_of(const Lamps& lamps) {
    if (lamps.left_indicator && lamps.right_indicator) return "warningLights";
    return lamps.left_indicator ? "indicatorLeft" : lamps.right_indicator ? "indicatorRight" : "";
}

void write_lamp_change(Node event, const Lamps& before, const Lamps& after, int minor) {
    const auto action = [&](std::string_view name) {
        return xml::add(add_action(event, std::string(name)), "PrivateAction");
    };
    if (const std::string_view from = indicators_of(before), to = indicators_of(after); from != to) {
        if (!from.empty()) write_vehicle_light(action(from), from, "off", minor);
        if (!to.empty()) write_vehicle_light(action(to), to, "flashing", minor);
    }
    if (before.brake != after.brake)
        write_vehicle_light(action("brakeLights"), "brakeLights", after.brake ? "on" : "off", minor);
    if (before.left_door != after.left_door)
        write_vehicle_door(action("left door"), true, after.left_door, minor);
    if (before.right_door != after.right_door)
        write_vehicle_door(action("right door"), false, after.right_door, minor);
}

void write_lamps(Storyboard& storyboard, Node maneuver, const Track& track) {
    Lamps shown;
    for (const LampChange& change : track.lamps) {
        const int frame = std::max(change.frame, track.first_frame);
        const Lamps lamps = track.lamps_at(frame);
        if (frame >= track.end_frame() || lamps == shown) continue;
        write_lamp_change(storyboard.add_event_in(maneuver, fmt::format("lamps in frame {}", frame), frame),
                          shown, lamps, storyboard.target().minor);
        shown = lamps;
    }
}

}  // namespace

void write_replay(Storyboard& storyboard, const Actor& actor, const std::string& name, const Track& track,
                  int frame_count) {
    const std::vector<Vertex> vertices = vertices_of(track, centre_ahead(actor));
    const Node maneuver = storyboard.add_maneuver(name);
    const Node enter = storyboard.add_event(maneuver, "enter", track.first_frame);
    if (track.first_frame == 0) {
        write_start(storyboard.add_initial_private_actions(name), vertices.front(),
                    track.states.front().speed);
    } else {
        add_entering(enter, name, vertices.front());
    }
    write_timed_trajectory(add_action(enter, "follow"), vertices, track.first_frame,
                           storyboard.target().minor);
    if (is_vehicle(actor.type) && storyboard.target().minor >= first_minor_with_lamps)
        write_lamps(storyboard, maneuver, track);
    if (track.end_frame() < frame_count)
        add_leaving(storyboard.add_event(maneuver, "leave", track.end_frame()), name);
}

}  // namespace nearmiss::openscenario
