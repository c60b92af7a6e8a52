#include "plugins/CommonRoad/Source/traffic.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "plugins/CommonRoad/Source/shapes.h"
#include "plugins/CommonRoad/Source/write.h"
#include "runtime/io/timed_states.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::commonroad {
namespace {

constexpr const char* uncertain_values = phrase("uncertain values, which were taken at their middle");

/// An exact value, or the middle of an interval.
double value_of(Element quantity) {
    if (quantity.child("exact")) return number(quantity, "exact");
    quantity.list_as_simplified(uncertain_values, quantity.name());
    return std::midpoint(number(quantity, "intervalStart"), number(quantity, "intervalEnd"));
}

TimedState read_state(Element element, double step) {
    TimedState read{step * value_of(required(element, "time"))};
    if (read.time < 0) throw BadElement(element, fmt::format("is not between 0 and {} s", max_seconds));
    if (!(read.time <= max_seconds)) throw Error("has a state after the limit of {} s", max_seconds);
    ActorState& state = read.state;
    const Element position = required(element, "position");
    if (const Element point = position.child("point")) {
        state.position = point_of(point);
        state.z = number(point, "z", 0);
    } else {
        position.list_as_simplified(uncertain_values, "position");
        state.position = outline_of(position).box.centre.position;
        position.close();
    }
    if (const Element height = element.child("positionZ")) state.z = value_of(height);
    if (const Element velocity = element.child("velocity")) state.speed = value_of(velocity);
    if (const Element orientation = element.child("orientation")) {
        state.heading = wrap_angle(value_of(orientation));
    } else if (const Element north = element.child("velocityY")) {
        // A point mass has no orientation, and its two velocities are along x and y.
        const Vec2 velocity{state.speed, value_of(north)};
        state.heading = heading_of(velocity);
        state.speed = norm(velocity);
    }
    // At 0, these add nothing to the motion that is read.
    for (const char* name : {"acceleration", "yawRate", "slipAngle"}) {
        if (xml::parse_number(element.peek().child(name).child_value("exact")) == 0)
            element.child(name).child("exact");
    }
    return read;
}

std::vector<TimedState> read_states(Element obstacle, double step) {
    const Element initial = required(obstacle, "initialState");
    std::vector<TimedState> states{read_state(initial, step)};
    obstacle.child("trajectory").read_each("state", [&](Element element) {
        TimedState next = read_state(element, step);
        const TimedState& last = states.back();
        if (next.time <= last.time) throw BadElement(element, "is not later than the state before it");
        const Vec2 moved = next.state.position - last.state.position;
        if (!element.child("velocity")) next.state.speed = norm(moved) / (next.time - last.time);
        if (!element.child("orientation") && !(element.child("velocityY") && next.state.speed > 0))
            next.state.heading = norm(moved) > 0 ? heading_of(moved) : last.state.heading;
        states.push_back(next);
    });
    // The schema has every obstacle start at step 0, so one that appears later has a gap after that.
    const auto is_gap_before = [&](std::size_t i) {
        return i < states.size() && states[i].time - states[i - 1].time > 1.5 * step;
    };
    if (is_gap_before(1) && !is_gap_before(2) && states.front().time == 0) {
        states.erase(states.begin());
        initial.list_as_simplified(phrase(
            "obstacles that appear with their trajectory, which begins long after their initial state"));
    }
    return states;
}

bool is_static(Element obstacle) {
    return obstacle.name() == std::string_view("staticObstacle") || word(obstacle, "role") == "static";
}

ActorType type_of(Element obstacle) {
    static const std::map<std::string_view, ActorType> types{{"car", ActorType::car},
                                                             {"taxi", ActorType::car},
                                                             {"priorityVehicle", ActorType::car},
                                                             {"parkedVehicle", ActorType::car},
                                                             {"truck", ActorType::truck},
                                                             {"bus", ActorType::bus},
                                                             {"train", ActorType::bus},
                                                             {"motorcycle", ActorType::motorbike},
                                                             {"bicycle", ActorType::bicycle},
                                                             {"pedestrian", ActorType::pedestrian}};
    const std::string_view name = word(obstacle, "type");
    const auto known = types.find(name);
    const ActorType type = known != types.end()  ? known->second
                           : is_static(obstacle) ? ActorType::object
                                                 : ActorType::car;
    if (name == "train" || name == "priorityVehicle" || (known == types.end() && type == ActorType::car))
        obstacle.list_as_simplified(phrase("obstacles of other types, which became cars or buses"), name);
    return type;
}

struct Obstacle {
    Actor actor;
    Track track;
    bool is_static = false;
};

/// What `validate` has against an actor is a fault of its element, and not of the file.
void require_valid(Element element, const Actor& actor, const Track& track) {
    element.require(
        [&] { validate(Scenario{.actors = {actor}, .rollouts = {{track.end_frame(), true, {track}}}}); });
}

Obstacle read_obstacle(Element obstacle, double step) {
    obstacle.child("occupancySet")
        .list_as_unread(phrase("occupancy sets, whose obstacles have a first state only"));
    const Element shape = required(obstacle, "shape");
    const auto [box, is_rough] = outline_of(shape);
    if (is_rough)
        obstacle.list_as_simplified(phrase("shapes that became the box around them"),
                                    shape.first_child().name());
    std::vector<TimedState> states = read_states(obstacle, step);
    for (auto& [time, state] : states) {
        const Pose centre = state.pose() * box.centre;
        state.position = centre.position;
        state.heading = centre.heading;
    }
    Track track = track_through(std::string(id_of(obstacle)), states);
    const ActorType type = type_of(obstacle);
    Actor actor{track.actor,
                type,
                {box.length, box.width, typical_size(type).height},
                track.first_frame,
                track.states.front()};
    require_valid(obstacle, actor, track);
    return {std::move(actor), std::move(track), is_static(obstacle)};
}

/// In the order of the file.
std::vector<Obstacle> read_obstacles(Element root, double step, StateBudget& budget) {
    std::vector<Obstacle> obstacles;
    std::set<std::string_view> ids{ego_id};
    for (const pugi::xml_node node : root.peek().children()) {
        const std::string_view name = node.name();
        if (name != "obstacle" && name != "dynamicObstacle" && name != "staticObstacle") continue;
        const Element element = root.visit(node);
        element.try_reading([&] {
            // These trace the edge of the road, so the box around a bent one would cover the road.
            if (word(element, "type") == "roadBoundary" && outline_of(required(element, "shape")).is_rough)
                return element.list_as_unread(phrase("road boundaries that are not straight"));
            if (!ids.insert(id_of(element)).second) throw BadElement(element, "has the id of another");
            obstacles.push_back(read_obstacle(element, step));
            budget.spend(obstacles.back().track.states.size());
        });
        if (obstacles.size() > max_actors) throw Error("has more than the limit of {} obstacles", max_actors);
    }
    return obstacles;
}

void add_ego(Element problem, double step, Scenario& scenario) {
    const TimedState start = read_state(required(problem, "initialState"), step);
    const Actor ego{std::string(ego_id), ActorType::car, typical_size(ActorType::car),
                    frame_nearest(start.time), start.state};
    require_valid(problem, ego, track_through(ego.id, {start}));
    scenario.actors.push_back(ego);
    for (const Element goal : problem.children("goalState")) goal.close();
    scenario.account.assumed.emplace_back(
        "The ego is a typical car at the start of the planning problem, whose goal is not used. "
        "It has no recorded track, so it appears once the scenario is simulated.");
}

SignalProgram read_program(Element light, double step) {
    static const std::map<std::string_view, Light> lights{{"green", Light::green},
                                                          {"yellow", Light::amber},
                                                          {"red", Light::red},
                                                          {"redYellow", Light::red},
                                                          {"inactive", Light::off}};
    const auto frames_of = [&](Element parent, const char* name) {
        const double seconds = step * number(parent, name, 0);
        if (!(seconds >= 0 && seconds <= max_seconds))
            throw BadElement(parent,
                             fmt::format("has a {} that is not between 0 and {} s", name, max_seconds));
        return frame_nearest(seconds);
    };
    SignalProgram program{std::string(id_of(light))};
    if (word(light, "active") == "false" || word(light, "active") == "0") {
        light.close();
        return program;
    }
    const Element cycle = light.child("cycle");
    constexpr int longest_cycle = 100 * static_cast<int>(max_seconds) * frames_per_second;
    for (int frames = 0; const Element element : cycle.children("cycleElement")) {
        const auto known = lights.find(word(element, "color"));
        if (known == lights.end()) element.list_as_unknown("color", word(element, "color"));
        const Phase phase{known == lights.end() ? Light::off : known->second, frames_of(element, "duration")};
        frames += phase.frames;
        if (frames > longest_cycle) throw BadElement(cycle, "is too long");
        if (phase.frames > 0) program.phases.push_back(phase);
    }
    program.delay(frames_of(cycle, "timeOffset"));
    return program;
}

void read_lights(Element root, double step, Scenario& scenario) {
    std::set<std::string_view> without_program;
    for (const Road& road : scenario.road.roads) {
        for (const Signal& signal : road.signals) {
            if (signal.control == Control::traffic_light) without_program.insert(signal.id);
        }
    }
    root.read_each("trafficLight", [&](Element light) {
        if (without_program.erase(id_of(light)) > 0)
            scenario.signals.push_back(read_program(light, step));
        else
            light.list_as_unread(phrase("lights that govern no lane"));
    });
}

}  // namespace

void read_traffic(Element root, double step, Scenario& scenario) {
    read_lights(root, step, scenario);
    const Element problem = root.child("planningProblem");
    if (root.attribute("benchmarkID").value() == benchmark_without_ego)
        problem.close();
    else if (problem)
        problem.try_reading([&] { add_ego(problem, step, scenario); });

    StateBudget budget;
    std::vector<Obstacle> obstacles = read_obstacles(root, step, budget);
    if (obstacles.empty()) return;
    Rollout recording{.recorded = true};
    for (const Obstacle& obstacle : obstacles)
        recording.frame_count = std::max(recording.frame_count, obstacle.track.end_frame());
    for (auto& [actor, track, stays] : obstacles) {
        if (stays) {
            budget.spend(recording.frame_count - track.end_frame());
            track.states.resize(recording.frame_count - track.first_frame, ActorState(track.states.back()));
        }
        if (stays && actor.type != ActorType::object) {
            // Told nothing, a parked vehicle would drive off when the scenario is simulated.
            scenario.story.events.push_back(direction_event(
                actor.id, Sketch{{actor.start.position, actor.start.position}, {0, max_seconds}}));
        }
        scenario.actors.push_back(std::move(actor));
        recording.tracks.push_back(std::move(track));
    }
    scenario.rollouts.push_back(std::move(recording));
    scenario.account.assumed.emplace_back(
        "CommonRoad has no heights, so each actor has the usual one of its type.");
}

}  // namespace nearmiss::commonroad
