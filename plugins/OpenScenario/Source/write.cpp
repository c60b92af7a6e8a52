#include "plugins/OpenScenario/Source/write.h"

#include <fmt/ranges.h>

#include "plugins/OpenScenario/Source/entities.h"
#include "plugins/OpenScenario/Source/environment.h"
#include "plugins/OpenScenario/Source/lights.h"
#include "plugins/OpenScenario/Source/vertices.h"
#include "plugins/Shared/xml_writing.h"
#include "runtime/scenario/export_names.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using xml::add;
using xml::nest;

/// The schema demands a date, and the same scenario must give the same bytes.
constexpr std::string_view no_date = "1970-01-01T00:00:00";

void write_position(Node parent, const Vertex& vertex) {
    const auto metres = [](double value) { return fmt::format("{:.4f}", value); };
    const auto radians = [](double value) { return fmt::format("{:.6f}", value); };
    add(add(parent, "Position"), "WorldPosition",
        {{"x", metres(vertex.pose.position.x)},
         {"y", metres(vertex.pose.position.y)},
         {"z", metres(vertex.z)},
         {"h", radians(vertex.pose.heading)},
         {"p", radians(vertex.pitch)},
         {"r", 0}});
}

void write_start(Node actions, const Vertex& vertex, double speed) {
    write_position(nest(actions, {"PrivateAction", "TeleportAction"}), vertex);
    if (speed == 0) return;
    const Node action = nest(actions, {"PrivateAction", "LongitudinalAction", "SpeedAction"});
    add(action, "SpeedActionDynamics",
        {{"dynamicsShape", "step"}, {"value", 0}, {"dynamicsDimension", "time"}});
    add(add(action, "SpeedActionTarget"), "AbsoluteTargetSpeed", {{"value", fmt::format("{:.4f}", speed)}});
}

void write_trajectory(Node action, const std::vector<Vertex>& vertices, int first_frame) {
    const Node follow = nest(action, {"PrivateAction", "RoutingAction", "FollowTrajectoryAction"});
    const Node trajectory =
        add(add(follow, "TrajectoryRef"), "Trajectory", {{"name", "track"}, {"closed", false}});
    const Node polyline = nest(trajectory, {"Shape", "Polyline"});
    int frame = first_frame;
    for (const Vertex& vertex : vertices)
        write_position(add(polyline, "Vertex", {{"time", time_of(frame++)}}), vertex);
    add(add(follow, "TimeReference"), "Timing",
        {{"domainAbsoluteRelative", "absolute"}, {"scale", 1}, {"offset", 0}});
    add(follow, "TrajectoryFollowingMode", {{"followingMode", "position"}});
}

Node add_entity_action(Node event, const char* action, const std::string& entity) {
    return add(add(add_action(event, action), "GlobalAction"), "EntityAction", {{"entityRef", entity}});
}

void write_track(Storyboard& storyboard, const Actor& actor, const std::string& name, const Track& track,
                 int frame_count) {
    const std::vector<Vertex> vertices = vertices_of(track, centre_ahead(actor));
    const Node maneuver = storyboard.add_maneuver(name);
    const Node enter = storyboard.add_event(maneuver, "enter", track.first_frame);
    if (track.first_frame == 0) {
        write_start(storyboard.add_initial_private_actions(name), vertices.front(),
                    track.states.front().speed);
    } else {
        write_position(add(add_entity_action(enter, "add", name), "AddEntityAction"), vertices.front());
    }
    write_trajectory(add_action(enter, "follow"), vertices, track.first_frame);
    if (track.end_frame() < frame_count) {
        const Node leave = storyboard.add_event(maneuver, "leave", track.end_frame());
        add(add_entity_action(leave, "delete", name), "DeleteEntityAction");
    }
}

std::string description_of(const Account& account, const std::vector<std::string>& unswitched_lights) {
    std::string text = "Exact replay of a Nearmiss rollout.";
    if (!account.prompt.empty()) text += fmt::format(" Prompt: \"{}\".", account.prompt);
    if (account.seed) text += fmt::format(" Seed: {}.", *account.seed);
    if (!unswitched_lights.empty()) {
        text += fmt::format(
            " Lights left out, as esmini cannot switch them by the id or type that the map gives: {}.",
            fmt::join(unswitched_lights, ", "));
    }
    return text;
}

/// A leading $ would name a parameter.
std::string reference_to(const RoadFile& road) {
    const std::string name = road.file.path.filename().string();
    return name.starts_with('$') ? "./" + name : name;
}

}  // namespace

std::string write_scenario(const Scenario& scenario, const RoadFile& road) {
    Rollout rollout = current_rollout(scenario);
    // Players take the first entity for the ego.
    std::ranges::stable_partition(rollout.tracks, [](const Track& track) { return track.actor == ego_id; });

    pugi::xml_document document;
    const Node root = add(document, "OpenSCENARIO");
    const Node header = add(root, "FileHeader",
                            {{"revMajor", 1}, {"revMinor", 2}, {"date", no_date}, {"author", "Nearmiss"}});
    vouch_for(road, header);
    add(root, "CatalogLocations");
    add(add(root, "RoadNetwork"), "LogicFile", {{"filepath", reference_to(road)}});
    const Node entities = add(root, "Entities");
    Storyboard storyboard(root, rollout.frame_count - 1);

    write_environment(storyboard, scenario.conditions);

    const auto names = export_names(scenario.actors);
    for (const Track& track : rollout.tracks) {
        const Actor& actor = scenario.actor(track.actor);
        write_entity(entities, actor, names.at(actor.id));
        write_track(storyboard, actor, names.at(actor.id), track, rollout.frame_count);
    }
    const auto unswitched = write_lights(storyboard, scenario.signals, rollout.frame_count, road.file.bytes);
    xml::set(header, {"description", description_of(scenario.account, unswitched)});
    return xml::bytes_of(document);
}

}  // namespace nearmiss::openscenario
