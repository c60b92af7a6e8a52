#include "plugins/CommonRoad/Source/write.h"

#include "plugins/CommonRoad/Source/write_map.h"
#include "plugins/CommonRoad/Source/write_values.h"
#include "runtime/geometry/extent.h"
#include "runtime/io/xml/reading.h"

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

/// commonroad-io cannot load an obstacle whose point has a z, so a height is a state variable of its own.
void write_state(Node element, const ActorState& state, int frame, bool has_height = false) {
    add_point(add(element, "position"), state.position);
    add_text(add(element, "orientation"), "exact", fmt::format("{:.6f}", wrap_angle(state.heading)));
    add_text(add(element, "time"), "exact", frame);
    add_number(add(element, "velocity"), "exact", state.speed);
    if (has_height) add_number(add(element, "positionZ"), "exact", state.z);
}

/// A static obstacle is there for good, so only what stands from the start to the end is one.
bool is_static(const Actor& actor, const Track& track, int frame_count) {
    const auto stands = [&](const ActorState& state) {
        return state.speed == 0 && state.pose() == track.states.front().pose();
    };
    return track.first_frame == 0 && track.end_frame() == frame_count &&
           std::ranges::all_of(track.states, stands) &&
           (actor.type == ActorType::object || (frame_count == 1 && is_motor_vehicle(actor.type)));
}

/// A dynamic obstacle has a state at step 0, and one or more later. An actor that is there for frame 0 alone,
/// or from frame 1 on, is continued by a frame to meet that.
Track with_two_states(Track track) {
    if (track.first_frame == 1) {
        ActorState before = track.states.front();
        before.position = before.pose() * Vec2{-before.speed * frame_seconds, 0};
        track.states.insert(track.states.begin(), before);
        track.first_frame = 0;
    }
    if (track.end_frame() == 1) track.states.push_back(track.continued_to(1));
    return track;
}

class ObstacleWriter {
public:
    ObstacleWriter(Node root, const LaneGraph& graph, const Rollout& rollout) : root_(root) {
        constexpr double margin = 50;
        Extent extent;
        for (const GraphLane& lane : graph.lanes) {
            for (const Vec2 point : lane.centre.points()) extent.add(point);
        }
        for (const Track& track : rollout.tracks) {
            for (const ActorState& state : track.states) extent.add(state.position);
        }
        waiting_place_ = extent.grown(margin).low;
    }

    void write_static(int id, const Actor& actor, const ActorState& state) const {
        const Node obstacle = add_obstacle("staticObstacle", id,
                                           is_motor_vehicle(actor.type) ? "parkedVehicle" : "unknown", actor);
        write_state(add(obstacle, "initialState"), state, 0, state.z != 0);
    }

    /// An actor that appears later spends step 0 beside the map, and is nowhere until its trajectory begins.
    void write_dynamic(int id, const Actor& actor, const Track& track) {
        constexpr std::array<std::string_view, actor_type_count> types{
            "car", "car", "truck", "bus", "motorcycle", "bicycle", "pedestrian", "unknown", "unknown"};
        const Node obstacle = add_obstacle(
            "dynamicObstacle", id,
            actor.service != Service::none ? "priorityVehicle" : types[static_cast<std::size_t>(actor.type)],
            actor);
        const bool has_height =
            std::ranges::any_of(track.states, [](const ActorState& state) { return state.z != 0; });
        write_state(add(obstacle, "initialState"),
                    track.first_frame == 0 ? track.states.front() : waiting(actor), 0, has_height);
        const Node trajectory = add(obstacle, "trajectory");
        for (int frame = std::max(1, track.first_frame); frame < track.end_frame(); ++frame)
            write_state(add(trajectory, "state"), *track.at(frame), frame, has_height);
    }

private:
    Node add_obstacle(const char* name, int id, std::string_view type, const Actor& actor) const {
        const Node obstacle = add(root_, name, {{"id", id}});
        add_text(obstacle, "type", type);
        write_rectangle(add(obstacle, "shape"), actor.size.length, actor.size.width);
        return obstacle;
    }

    /// The next free place in a row, so that those who wait do not collide.
    ActorState waiting(const Actor& actor) {
        const Vec2 place = waiting_place_ + Vec2{actor.size.length, 0};
        waiting_place_ = place + Vec2{actor.size.length, 0};
        return {place};
    }

    Node root_;
    Vec2 waiting_place_;
};

/// The goal is the place that the ego reached, by the end at the latest.
void write_planning_problem(Node root, int id, const Size& size, const Track& track, int frame_count) {
    const Node problem = add(root, "planningProblem", {{"id", id}});
    const Node start = add(problem, "initialState");
    write_state(start, track.states.front(), 0);
    for (const char* name : {"yawRate", "slipAngle"}) add_number(add(start, name), "exact", 0);
    const Node goal = add(problem, "goalState");
    const Node time = add(goal, "time");
    add_text(time, "intervalStart", 0);
    add_text(time, "intervalEnd", std::max(frame_count - 1, 1));
    const Node position = add(goal, "position");
    write_rectangle(position, 2 * size.length, 2 * size.width);
    add_number(position.first_child(), "orientation", wrap_angle(track.states.back().heading));
    add_point(position.first_child(), track.states.back().position, "center");
}

/// The ego's track, or else its start, or else a stand-in at the start of the first lane.
Track track_of_ego(const Actor* ego, const Rollout& rollout, const LaneGraph& graph) {
    if (const Track* track = rollout.find_track(ego_id)) return *track;
    if (ego) return {ego->id, "", ego->first_frame, {ego->start}};
    const auto driven = std::ranges::find(graph.lanes, LaneType::driving, &GraphLane::type);
    const Pose start = (driven == graph.lanes.end() ? graph.lanes.front() : *driven).centre.pose_at(1);
    return {"", "", 0, {{start.position, 0, start.heading}}};
}

/// A planning problem starts at step 0, so what comes before the ego appears is cut off.
void start_at(int frame, Rollout& rollout, std::vector<SignalProgram>& programs) {
    for (Track& track : rollout.tracks) {
        track = track.between(frame, rollout.frame_count);
        track.first_frame -= frame;
    }
    std::erase_if(rollout.tracks, [](const Track& track) { return track.states.empty(); });
    rollout.frame_count = std::max(1, rollout.frame_count - frame);
    for (SignalProgram& program : programs) program.delay(-frame);
}

/// Without a rollout, each actor is there for its first frame.
Rollout rollout_to_write(const Scenario& scenario) {
    if (!scenario.rollouts.empty()) return scenario.rollouts.back();
    Rollout starts;
    for (const Actor& actor : scenario.actors) {
        starts.tracks.push_back({actor.id, "", actor.first_frame, {actor.start}});
        starts.frame_count = std::max(starts.frame_count, actor.first_frame + 1);
    }
    return starts;
}

void write_obstacles(Node root, const Scenario& scenario, const Rollout& rollout, const LaneGraph& graph,
                     int& last_id) {
    ObstacleWriter writer(root, graph, rollout);
    // The schema wants the static ones first.
    for (const bool static_ones : {true, false}) {
        for (const Track& track : rollout.tracks) {
            const Actor& actor = scenario.actor(track.actor);
            if (actor.id == ego_id || is_static(actor, track, rollout.frame_count) != static_ones) continue;
            const int id = own_number(actor.id) > 0 ? own_number(actor.id) : ++last_id;
            if (static_ones)
                writer.write_static(id, actor, track.states.front());
            else
                writer.write_dynamic(id, actor, with_two_states(track));
        }
    }
}

}  // namespace

std::string write_scenario(const Scenario& scenario) {
    const LaneGraph graph = lane_graph_of(scenario.road);
    if (graph.lanes.empty()) throw Error("the scenario has no road to write");
    const auto found = std::ranges::find(scenario.actors, ego_id, &Actor::id);
    const Actor* ego = found == scenario.actors.end() ? nullptr : &*found;
    Rollout rollout = rollout_to_write(scenario);
    const Track ego_track = track_of_ego(ego, rollout, graph);
    std::vector<SignalProgram> programs = scenario.signals;
    start_at(ego_track.first_frame, rollout, programs);

    pugi::xml_document document;
    // ZAM is the made-up country, whose signs are German.
    const Node root = add(document, "commonRoad",
                          {{"commonRoadVersion", "2020a"},
                           {"benchmarkID", ego ? "ZAM_Nearmiss-1_1_T-1" : benchmark_without_ego},
                           {"date", "1970-01-01"},
                           {"author", "Nearmiss"},
                           {"affiliation", scenario.road.credit},
                           {"source", scenario.account.prompt},
                           {"timeStepSize", frame_seconds}});
    const Node location = add(root, "location");
    // The format's values for a place that is not known.
    add_text(location, "geoNameId", -999);
    for (const char* name : {"gpsLatitude", "gpsLongitude"}) add_text(location, name, 999);
    add(add(root, "scenarioTags"), "simulated");

    int last_id = 0;
    for (const Actor& actor : scenario.actors) last_id = std::max(last_id, own_number(actor.id));
    write_map(root, graph, programs, last_id);
    write_obstacles(root, scenario, rollout, graph, last_id);
    write_planning_problem(root, ++last_id, ego ? ego->size : typical_size(ActorType::car), ego_track,
                           rollout.frame_count);
    return xml::bytes_of(document);
}

std::vector<ExportFault> losses_in_export(const Scenario& scenario) {
    const auto actor = std::ranges::find(scenario.actors, ego_id, &Actor::id);
    if (actor == scenario.actors.end()) return {};
    const Track ego = track_of_ego(&*actor, rollout_to_write(scenario), {});
    if (ego.first_frame == 0) return {};
    return {
        {fmt::format(phrase("the first {:.1f} s are cut off, since CommonRoad starts when the ego appears"),
                     time_of(ego.first_frame)),
         ego.states.front().position, ego.first_frame}};
}

}  // namespace nearmiss::commonroad
