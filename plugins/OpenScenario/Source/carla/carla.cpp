#include "plugins/OpenScenario/Source/carla/carla.h"

#include "plugins/OpenScenario/Source/actions.h"
#include "plugins/OpenScenario/Source/carla/walking.h"
#include "runtime/core/phrase.h"
#include "runtime/geometry/extent.h"
#include "runtime/io/xml/writing.h"
#include "runtime/scenario/export_names.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using xml::add;

/// ScenarioRunner's default controller snaps waypoints to lane centres, and raises an error after the last.
/// This one sets the velocity that reaches each waypoint on time.
constexpr const char* following_controller = "vehicle_velocity_control";
constexpr const char* idle_controller = "external_control";

/// ScenarioRunner cannot control an entity that is added later. So one that appears later is there from the
/// start, out of sight and with its physics off. It has no such switch for the ego.
bool waits_out_of_sight(const Track& track) {
    return track.first_frame > 0 && track.actor != ego_id;
}

void write_controller(Node parent, const char* module) {
    const Node action = xml::nest(parent, {"PrivateAction", "ControllerAction"});
    const Node controller = add(add(action, "AssignControllerAction"), "Controller", {{"name", module}});
    add(add(controller, "Properties"), "Property", {{"name", "module"}, {"value", module}});
    // Version 1.0 demands all of these.
    const Node overrides = add(action, "OverrideControllerValueAction");
    for (const char* name : {"Throttle", "Brake", "Clutch", "ParkingBrake", "SteeringWheel"})
        add(overrides, name, {{"value", 0}, {"active", false}});
    add(overrides, "Gear", {{"number", 0}, {"active", false}});
}

/// Box centres, one for each state. ScenarioRunner hands the pitch to CARLA as it is, where up is positive.
std::vector<Vertex> carla_vertices_of(const Track& track) {
    std::vector<Vertex> vertices = vertices_of(track, 0);
    vertices.pop_back();
    for (std::size_t i = 0; i < vertices.size(); ++i)
        vertices[i] = {track.states[i].pose(), track.states[i].z, 0 - vertices[i].pitch};
    return vertices;
}

/// The controller divides by the time and by the distance to its next waypoint, and fails when it has none.
std::vector<TimedVertex> waypoints_for_vehicle(std::span<const Vertex> vertices) {
    constexpr double before_tick = 0.001;  // So that no waypoint is due within a rounding error of a tick.
    constexpr std::array lifts{0.001, 0.003};  // So that a standing vehicle is never at its next waypoint.
    constexpr double never = 100'000;          // ScenarioRunner's own time limit, in seconds.
    std::vector<TimedVertex> waypoints;
    for (const Vertex& vertex : vertices)
        waypoints.push_back(
            {vertex, std::max(0.0, time_of(static_cast<int>(waypoints.size())) - before_tick)});
    waypoints.push_back({vertices.back(), never});
    for (std::size_t i = 0; i < waypoints.size(); ++i) waypoints[i].vertex.z += lifts[i % lifts.size()];
    return waypoints;
}

/// The controller turns a vehicle towards its first waypoint that is more than a metre away. So a vehicle
/// that moves backwards or sideways gets trajectories that are shorter than that. Returns the index at which
/// each trajectory starts, and then the last index.
std::vector<int> trajectory_bounds(const std::vector<Vertex>& vertices) {
    constexpr double step_length = 0.5, most_slip = pi / 4;
    std::vector<int> bounds{0};
    const int last = static_cast<int>(vertices.size()) - 1;
    for (int from = 0, to = 1; to <= last; ++to) {
        const Vec2 step = vertices[to].pose.position - vertices[from].pose.position;
        if (norm(step) < step_length) continue;
        if (std::abs(wrap_angle(heading_of(step) - vertices[to].pose.heading)) > most_slip) {
            if (bounds.back() < from) bounds.push_back(from);
            if (to < last) bounds.push_back(to);
        }
        from = to;
    }
    bounds.push_back(last);
    return bounds;
}

/// The events of one entity.
class ActorWriter {
public:
    ActorWriter(Storyboard& storyboard, const std::string& name, const Track& track)
        : storyboard_(storyboard), name_(name), track_(track), vertices_(carla_vertices_of(track)) {}

    void write(const Actor& actor, const Vertex& waiting_place, int frame_count) {
        const Node start = storyboard_.add_initial_private_actions(name_);
        if (waits_out_of_sight(track_)) {
            write_teleport(start, waiting_place);
            // A frame early, since a controller sees the new place only in the next tick.
            write_teleport(add_step("enter", track_.first_frame - 1), vertices_.front());
        } else {
            write_teleport(start, vertices_.front());
        }
        if (track_.first_frame == 0 && track_.states.front().speed > 0)
            write_speed(start, track_.states.front().speed);

        if (is_vehicle(actor.type)) {
            write_controller(start, following_controller);
            write_drive();
        } else if (actor.type == ActorType::object) {
            write_moves();
        } else {
            write_walk();
        }
        if (track_.end_frame() < frame_count) write_leaving();
    }

private:
    /// An event that starts at the time of the track's `frame`.
    Node add_event(std::string_view kind, int frame) {
        if (!maneuver_) maneuver_ = storyboard_.add_maneuver(name_);
        return storyboard_.add_event_in(maneuver_, fmt::format("{} in frame {}", kind, frame), frame);
    }

    /// The only action of a new event.
    Node add_step(const char* kind, int frame) { return add_action(add_event(kind, frame), kind); }

    void write_drive() {
        const std::vector<int> bounds = trajectory_bounds(vertices_);
        for (std::size_t i = 0; i + 1 < bounds.size(); ++i) {
            const Node event = add_event("follow", track_.first_frame + bounds[i]);
            // A short trajectory does not turn the vehicle at all.
            if (i > 0) write_teleport(add_action(event, "turn"), vertices_[bounds[i]]);
            const std::span part = std::span(vertices_).subspan(bounds[i], bounds[i + 1] - bounds[i] + 1);
            write_timed_trajectory(add_action(event, "follow"), waypoints_for_vehicle(part));
        }
    }

    /// ScenarioRunner has no controller for objects.
    void write_moves() {
        for (int i = 1; i < std::ssize(vertices_); ++i) {
            if (vertices_[i].pose != vertices_[i - 1].pose)
                write_teleport(add_step("move", track_.first_frame + i - 1), vertices_[i]);
        }
    }

    void write_walk() {
        for (const Leg& leg : legs_of(vertices_))
            write_timed_trajectory(add_step("follow", track_.first_frame + leg.frame), leg.waypoints);
        for (const auto& [frame, speed] : paces_of(vertices_))
            write_speed(add_step("walk", track_.first_frame + frame), speed);
    }

    /// A controller goes on running after its actor is deleted, and the idle one does no harm then. The frame
    /// after the last leaves the entity's other actions time to end.
    void write_leaving() {
        const Node event = add_event("leave", track_.end_frame());
        write_controller(add_action(event, "release"), idle_controller);
        add_leaving(event, name_);
    }

    Storyboard& storyboard_;
    const std::string& name_;
    const Track& track_;
    std::vector<Vertex> vertices_;
    Node maneuver_;
};

}  // namespace

void write_carla_properties(Node object, const Track& track) {
    const Node properties = object.first_child().child("Properties");
    add(properties, "Property",
        {{"name", "type"}, {"value", track.actor == ego_id ? "ego_vehicle" : "simulation"}});
    if (waits_out_of_sight(track)) add(properties, "Property", {{"name", "physics"}, {"value", "off"}});
}

void write_for_carla(Storyboard& storyboard, const Scenario& scenario, const Rollout& rollout) {
    // Those that appear later wait in a row under the ground, beyond everybody's track.
    constexpr double waiting_depth = 100, waiting_gap = 30;
    Extent tracks;
    for (const Track& track : rollout.tracks) {
        for (const ActorState& state : track.states) tracks.add(state.position);
    }
    Vertex waiting_place{{tracks.low, 0}};
    const auto names = export_names(scenario.actors);
    for (const Track& track : rollout.tracks) {
        waiting_place.pose.position.x -= waiting_gap;
        waiting_place.z = track.states.front().z - waiting_depth;
        const Actor& actor = scenario.actor(track.actor);
        ActorWriter(storyboard, names.at(actor.id), track).write(actor, waiting_place, rollout.frame_count);
    }
}

std::string description_for_carla(std::string description) {
    constexpr std::size_t most_bytes = 200;  // A file name has 255, of which ScenarioRunner adds 24.
    constexpr std::string_view not_in_file_names = R"(/\:*?"<>|)";
    std::ranges::replace_if(
        description, [&](char letter) { return not_in_file_names.find(letter) != std::string_view::npos; },
        '_');
    if (description.size() <= most_bytes) return description;
    return description.substr(0, description.rfind(' ', most_bytes));
}

std::vector<ExportFault> faults_in_carla(const Scenario& scenario) {
    constexpr double float_range = 131'072;  // Beyond it, 32-bit coordinates are more than 1 cm apart.
    std::vector<ExportFault> faults;
    const Rollout rollout = current_rollout(scenario);
    for (const Track& track : rollout.tracks) {
        const Actor& actor = scenario.actor(track.actor);
        const Vec2 start = track.states.front().position;
        if (actor.id == ego_id && track.first_frame > 0)
            faults.push_back({phrase("the ego appears later, and ScenarioRunner has it there from the start"),
                              start, track.first_frame});
        if (std::max(std::abs(start.x), std::abs(start.y)) > float_range)
            faults.push_back(
                {fmt::format(phrase("{} is too far from the origin for CARLA's 32-bit coordinates"),
                             actor.id),
                 start, track.first_frame});
    }
    return faults;
}

}  // namespace nearmiss::openscenario
