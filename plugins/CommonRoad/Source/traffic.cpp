#include "plugins/CommonRoad/Source/traffic.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "plugins/Shared/timed_states.h"

namespace nearmiss::commonroad {
namespace {

/// An exact value, or the middle of an interval.
double value_of(Node quantity) {
    if (quantity.child("exact")) return number(quantity, "exact");
    return std::midpoint(number(quantity, "intervalStart"), number(quantity, "intervalEnd"));
}

TimedState read_state(Node element, double step) {
    const Node position = required(element, "position");
    // An uncertain position is a shape with a centre.
    const Node point = position.child("point")
                           ? position.child("point")
                           : required(position.first_child() ? position.first_child() : position, "center");
    TimedState read{step * value_of(required(element, "time")), {point_of(point), number(point, "z", 0)}};
    if (!(read.time >= 0 && read.time <= max_seconds))
        throw BadElement(element, fmt::format("is not between 0 and {} s", max_seconds));
    if (const Node orientation = element.child("orientation"))
        read.state.heading = wrap_angle(value_of(orientation));
    if (const Node velocity = element.child("velocity")) read.state.speed = value_of(velocity);
    return read;
}

std::vector<TimedState> read_states(Node obstacle, double step) {
    std::vector<TimedState> states{read_state(required(obstacle, "initialState"), step)};
    for (const Node element : obstacle.child("trajectory").children("state")) {
        TimedState next = read_state(element, step);
        const TimedState& last = states.back();
        if (next.time <= last.time) throw BadElement(element, "is not later than the state before it");
        const Vec2 moved = next.state.position - last.state.position;
        if (!element.child("velocity")) next.state.speed = norm(moved) / (next.time - last.time);
        if (!element.child("orientation"))
            next.state.heading = norm(moved) > 0 ? heading_of(moved) : last.state.heading;
        states.push_back(next);
    }
    return states;
}

bool is_static(Node obstacle) {
    return obstacle.name() == std::string_view("staticObstacle") || word(obstacle, "role") == "static";
}

ActorType type_of(Node obstacle) {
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
    const auto known = types.find(word(obstacle, "type"));
    return known != types.end() ? known->second : is_static(obstacle) ? ActorType::object : ActorType::car;
}

/// The box around a shape, in the obstacle's frame.
Box box_around(Node shape) {
    const auto centre_of = [](Node part) {
        return part.child("center") ? point_of(part.child("center")) : Vec2{};
    };
    if (const Node rectangle = shape.child("rectangle")) {
        return {{centre_of(rectangle), number(rectangle, "orientation", 0)},
                number(rectangle, "length"),
                number(rectangle, "width")};
    }
    if (const Node circle = shape.child("circle"))
        return {{centre_of(circle)}, 2 * number(circle, "radius"), 2 * number(circle, "radius")};
    const std::vector<Vec2> corners = points_of(shape.child("polygon"));
    if (corners.empty()) throw BadElement(shape, "has no rectangle, circle or polygon");
    const auto [back, front] = std::ranges::minmax(corners, {}, &Vec2::x);
    const auto [right, left] = std::ranges::minmax(corners, {}, &Vec2::y);
    return {{{std::midpoint(back.x, front.x), std::midpoint(right.y, left.y)}},
            front.x - back.x,
            left.y - right.y};
}

void add_obstacle(Node obstacle, double step, Scenario& scenario, Rollout& recording) {
    const Box box = box_around(required(obstacle, "shape"));
    std::vector<TimedState> states = read_states(obstacle, step);
    for (auto& [time, state] : states) {
        const Pose centre = state.pose() * box.centre;
        state.position = centre.position;
        state.heading = centre.heading;
    }
    const Track& track =
        recording.tracks.emplace_back(track_through(obstacle.attribute("id").value(), states));
    const ActorType type = type_of(obstacle);
    Actor actor{track.actor,
                type,
                {box.length, box.width, typical_size(type).height},
                track.first_frame,
                track.states.front()};
    if (is_static(obstacle) && type != ActorType::object) {
        // Told nothing, a parked vehicle would drive off when the scenario is simulated.
        actor.direction = Sketch{{actor.start.position, actor.start.position}, {0, max_seconds}};
    }
    scenario.actors.push_back(std::move(actor));
    recording.frame_count = std::max(recording.frame_count, track.end_frame());
}

void add_ego(Node problem, double step, Scenario& scenario) {
    const TimedState start = read_state(required(problem, "initialState"), step);
    scenario.actors.push_back({std::string(ego_id), ActorType::car, typical_size(ActorType::car),
                               frame_nearest(start.time), start.state});
    scenario.account.assumed.emplace_back(
        "The ego is a typical car at the start of the planning problem, whose goal is not used. "
        "It has no recorded track, so it appears once the scenario is simulated.");
}

SignalProgram read_program(Node light, double step) {
    static const std::map<std::string_view, Light> lights{
        {"green", Light::green}, {"yellow", Light::amber}, {"red", Light::red}, {"redYellow", Light::red}};
    const auto frames_of = [&](Node parent, const char* name) {
        const double seconds = step * number(parent, name, 0);
        if (!(seconds >= 0 && seconds <= max_seconds))
            throw BadElement(parent,
                             fmt::format("has a {} that is not between 0 and {} s", name, max_seconds));
        return frame_nearest(seconds);
    };
    SignalProgram program{light.attribute("id").value()};
    if (word(light, "active") == "false") return program;
    const Node cycle = light.child("cycle");
    constexpr int longest_cycle = 1'000'000'000;
    for (int frames = 0; const Node element : cycle.children("cycleElement")) {
        const auto known = lights.find(word(element, "color"));
        const Phase phase{known == lights.end() ? Light::off : known->second, frames_of(element, "duration")};
        frames += phase.frames;
        if (frames > longest_cycle) throw Error("signal {} has a phase of impossible length", program.signal);
        if (phase.frames > 0) program.phases.push_back(phase);
    }
    program.delay(frames_of(cycle, "timeOffset"));
    return program;
}

}  // namespace

void read_traffic(Node root, double step, Scenario& scenario) {
    for (const Node light : root.children("trafficLight"))
        scenario.signals.push_back(read_program(light, step));
    if (const Node problem = root.child("planningProblem")) add_ego(problem, step, scenario);

    const pugi::xpath_node_set obstacles = root.select_nodes("obstacle | dynamicObstacle | staticObstacle");
    if (obstacles.size() > max_actors)
        throw Error("there are {} obstacles, and the limit is {}", obstacles.size(), max_actors);
    if (obstacles.empty()) return;
    Rollout recording{.recorded = true};
    StateBudget budget;
    for (const pugi::xpath_node& obstacle : obstacles) {
        add_obstacle(obstacle.node(), step, scenario, recording);
        budget.spend(recording.tracks.back().states.size());
    }
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        Track& track = recording.tracks[i];
        if (!is_static(obstacles[i].node())) continue;
        budget.spend(recording.frame_count - track.end_frame());
        track.states.resize(recording.frame_count - track.first_frame, ActorState(track.states.back()));
    }
    scenario.rollouts.push_back(std::move(recording));
    scenario.account.assumed.emplace_back(
        "CommonRoad has no heights, so each actor has the usual one of its type.");
    if (root.select_node("*/occupancySet")) {
        scenario.account.not_done.emplace_back(
            "Occupancy sets were not read: their obstacles have a first state only.");
    }
}

}  // namespace nearmiss::commonroad
