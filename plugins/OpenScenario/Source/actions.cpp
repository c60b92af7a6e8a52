#include "plugins/OpenScenario/Source/actions.h"

#include "runtime/io/xml/writing.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using xml::add;
using xml::nest;

std::string literal(double value) {
    return fmt::format("{:.4f}", value);
}

struct Following {
    Node polyline;
    Node time_reference;
};

Following add_following(Node parent, int minor) {
    const Node action = nest(parent, {"PrivateAction", "RoutingAction", "FollowTrajectoryAction"});
    const Node trajectory = add(minor > 0 ? add(action, "TrajectoryRef") : action, "Trajectory",
                                {{"name", "track"}, {"closed", false}});
    const Following following{nest(trajectory, {"Shape", "Polyline"}), add(action, "TimeReference")};
    add(action, "TrajectoryFollowingMode", {{"followingMode", "position"}});
    return following;
}

void write_timing(const Following& following, bool is_relative) {
    add(following.time_reference, "Timing",
        {{"domainAbsoluteRelative", is_relative ? "relative" : "absolute"}, {"scale", 1}, {"offset", 0}});
}

Node add_entity_action(Node event, const char* action, const std::string& entity) {
    return add(add(add_action(event, action), "GlobalAction"), "EntityAction", {{"entityRef", entity}});
}

}  // namespace

void write_position(Node parent, const Vertex& vertex) {
    const auto radians = [](double value) { return fmt::format("{:.6f}", value); };
    add(add(parent, "Position"), "WorldPosition",
        {{"x", literal(vertex.pose.position.x)},
         {"y", literal(vertex.pose.position.y)},
         {"z", literal(vertex.z)},
         {"h", radians(vertex.pose.heading)},
         {"p", radians(vertex.pitch)},
         {"r", 0}});
}

void write_teleport(Node parent, const Vertex& vertex) {
    write_position(nest(parent, {"PrivateAction", "TeleportAction"}), vertex);
}

void write_speed(Node parent, double speed) {
    const Node action = nest(parent, {"PrivateAction", "LongitudinalAction", "SpeedAction"});
    add(action, "SpeedActionDynamics",
        {{"dynamicsShape", "step"}, {"value", 0}, {"dynamicsDimension", "time"}});
    add(add(action, "SpeedActionTarget"), "AbsoluteTargetSpeed", {{"value", literal(speed)}});
}

void write_timed_trajectory(Node parent, std::span<const Vertex> vertices, int first_frame, int minor) {
    const Following following = add_following(parent, minor);
    for (int frame = first_frame; const Vertex& vertex : vertices)
        write_position(add(following.polyline, "Vertex", {{"time", time_of(frame++)}}), vertex);
    write_timing(following, false);
}

void write_timed_trajectory(Node parent, std::span<const TimedVertex> vertices) {
    const Following following = add_following(parent, 0);
    for (const auto& [vertex, time] : vertices)
        write_position(add(following.polyline, "Vertex", {{"time", literal(time)}}), vertex);
    write_timing(following, true);
}

void add_entering(Node event, const std::string& entity, const Vertex& vertex) {
    write_position(add(add_entity_action(event, "add", entity), "AddEntityAction"), vertex);
}

void add_leaving(Node event, const std::string& entity) {
    add(add_entity_action(event, "delete", entity), "DeleteEntityAction");
}

}  // namespace nearmiss::openscenario
