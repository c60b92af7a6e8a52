#include "plugins/OpenScenario/Source/replay.h"

#include "plugins/OpenScenario/Source/actions.h"
#include "plugins/OpenScenario/Source/entities.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;

void write_start(Node actions, const Vertex& vertex, double speed) {
    write_teleport(actions, vertex);
    if (speed != 0) write_speed(actions, literal(speed));
}

/// ScenarioRunner's walkers take no notice of a trajectory's times.
void write_walking_speeds(Storyboard& storyboard, Node maneuver, const Track& track) {
    constexpr double noticeable = 0.2;
    double speed = track.states.front().speed;
    for (int frame = 2; frame < track.end_frame(); ++frame) {
        if (std::abs(track.at(frame)->speed - speed) < noticeable &&
            (speed == 0 || track.at(frame)->speed != 0))
            continue;
        speed = track.at(frame)->speed;
        write_speed(
            add_action(storyboard.add_event(maneuver, fmt::format("pace in frame {}", frame), frame), "walk"),
            literal(std::abs(speed)));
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
    write_timed_trajectory(add_action(enter, "follow"), vertices, {time_of(track.first_frame)},
                           storyboard.target().minor);
    if (track.end_frame() < frame_count)
        add_leaving(storyboard.add_event(maneuver, "leave", track.end_frame()), name);
}

void write_for_carla(Storyboard& storyboard, const Actor& actor, const std::string& name, const Track& track,
                     int frame_count) {
    constexpr int frames_apart = 5;
    const std::vector<Vertex> vertices = vertices_of(track, 0);
    write_start(storyboard.add_initial_private_actions(name), vertices.front(),
                std::max(track.states.front().speed, 0.0));
    const bool moves =
        track.states.size() > frames_apart &&
        std::ranges::any_of(track.states, [](const ActorState& state) { return state.speed != 0; });
    if (!moves && track.end_frame() == frame_count) return;
    const Node maneuver = storyboard.add_maneuver(name);
    if (moves)
        write_timed_trajectory(add_action(storyboard.add_event(maneuver, "enter", 0), "follow"), vertices,
                               {.frames_apart = frames_apart}, 0);
    if (moves && actor.type > ActorType::bicycle) write_walking_speeds(storyboard, maneuver, track);
    if (track.end_frame() < frame_count)
        add_leaving(storyboard.add_event(maneuver, "leave", track.end_frame()), name);
}

}  // namespace nearmiss::openscenario
