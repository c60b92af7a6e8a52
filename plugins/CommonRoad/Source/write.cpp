#include "plugins/CommonRoad/Source/write.h"

#include "plugins/CommonRoad/Source/write_map.h"
#include "plugins/CommonRoad/Source/write_values.h"
#include "plugins/Shared/xml_reading.h"

namespace nearmiss::commonroad {
namespace {

using xml::add;
using xml::Node;

/// Ids have to be numbers, so only those that are can be kept.
int own_number(const std::string& id) {
    constexpr double most = 1e9;
    const double number = xml::parse_number(id).value_or(0);
    return number > 0 && number < most && std::to_string(static_cast<int>(number)) == id
               ? static_cast<int>(number)
               : 0;
}

void write_rectangle(Node parent, double length, double width) {
    const Node rectangle = add(parent, "rectangle");
    add_number(rectangle, "length", length);
    add_number(rectangle, "width", width);
}

void write_state(Node element, const ActorState& state, int frame) {
    const Node point = add_point(add(element, "position"), state.position);
    if (state.z != 0) add_number(point, "z", state.z);
    add_text(add(element, "orientation"), "exact", fmt::format("{:.6f}", wrap_angle(state.heading)));
    add_text(add(element, "time"), "exact", frame);
    add_number(add(element, "velocity"), "exact", state.speed);
}

void write_obstacle(Node root, int id, const Actor& actor, const Track& track) {
    constexpr std::array<std::string_view, actor_type_count> types{
        "car", "car", "truck", "bus", "motorcycle", "bicycle", "pedestrian", "unknown", "unknown"};
    // A trajectory needs a state after the first.
    const bool is_static = track.states.size() == 1;
    const Node obstacle = add(root, is_static ? "staticObstacle" : "dynamicObstacle", {{"id", id}});
    add_text(obstacle, "type",
             is_static                        ? (is_motor_vehicle(actor.type) ? "parkedVehicle" : "unknown")
             : actor.service != Service::none ? "priorityVehicle"
                                              : types[static_cast<std::size_t>(actor.type)]);
    write_rectangle(add(obstacle, "shape"), actor.size.length, actor.size.width);
    write_state(add(obstacle, "initialState"), track.states.front(), track.first_frame);
    const Node trajectory = is_static ? Node() : add(obstacle, "trajectory");
    for (int frame = track.first_frame + 1; frame < track.end_frame(); ++frame)
        write_state(add(trajectory, "state"), *track.at(frame), frame);
}

/// The goal is the place that the ego reached, by the end at the latest.
void write_planning_problem(Node root, int id, const Actor& ego, const Track& track, int frame_count) {
    const Node problem = add(root, "planningProblem", {{"id", id}});
    const Node start = add(problem, "initialState");
    write_state(start, track.states.front(), track.first_frame);
    for (const char* name : {"yawRate", "slipAngle"}) add_number(add(start, name), "exact", 0);
    const Node goal = add(problem, "goalState");
    const Node time = add(goal, "time");
    add_text(time, "intervalStart", 0);
    add_text(time, "intervalEnd", std::max(frame_count - 1, 1));
    const Node position = add(goal, "position");
    write_rectangle(position, 2 * ego.size.length, 2 * ego.size.width);
    add_number(position.first_child(), "orientation", wrap_angle(track.states.back().heading));
    add_point(position.first_child(), track.states.back().position, "center");
}

}  // namespace

std::string write_scenario(const Scenario& scenario) {
    pugi::xml_document document;
    // ZAM is the made-up country, whose signs are German.
    const Node root = add(document, "commonRoad",
                          {{"commonRoadVersion", "2020a"},
                           {"benchmarkID", "ZAM_Nearmiss-1_1_T-1"},
                           {"date", "1970-01-01"},
                           {"author", "Nearmiss"},
                           {"affiliation", ""},
                           {"source", scenario.account.prompt},
                           {"timeStepSize", frame_seconds}});
    const Node location = add(root, "location");
    // The format's values for a place that is not known.
    add_text(location, "geoNameId", -999);
    for (const char* name : {"gpsLatitude", "gpsLongitude"}) add_text(location, name, 999);
    add(add(root, "scenarioTags"), "simulated");

    int last_id = 0;
    for (const Actor& actor : scenario.actors) last_id = std::max(last_id, own_number(actor.id));
    write_map(root, scenario, last_id);
    Rollout rollout = current_rollout(scenario);
    std::ranges::stable_partition(rollout.tracks,
                                  [](const Track& track) { return track.states.size() == 1; });
    for (const Track& track : rollout.tracks) {
        if (track.actor != ego_id)
            write_obstacle(root, own_number(track.actor) > 0 ? own_number(track.actor) : ++last_id,
                           scenario.actor(track.actor), track);
    }
    if (const auto ego = std::ranges::find(scenario.actors, ego_id, &Actor::id);
        ego != scenario.actors.end()) {
        const Track* track = rollout.find_track(ego_id);
        write_planning_problem(root, ++last_id, *ego,
                               track ? *track : Track{ego->id, "", ego->first_frame, {ego->start}},
                               rollout.frame_count);
    }
    return xml::bytes_of(document);
}

}  // namespace nearmiss::commonroad
