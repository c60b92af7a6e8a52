#include "plugins/ECoSim/Source/rollout_benchmark.h"

#include <chrono>
#include <ctime>

#include "runtime/app/files.h"
#include "runtime/app/simulate.h"
#include "runtime/road/lane_graph.h"

namespace nearmiss {
namespace {

constexpr double car_spacing = 18;
constexpr double car_speed = 8;

/// The cars nearest to the first junction, of those that would fill every lane outside the junctions.
std::vector<Actor> crowd_on(const LaneGraph& graph, int count) {
    std::vector<Actor> cars;
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type != LaneType::driving || lane.in_junction) continue;
        for (int i = 0; i < static_cast<int>(lane.centre.length() / car_spacing); ++i) {
            const double s = (i + 0.5) * car_spacing;
            const Pose pose = lane.centre.pose_at(s);
            const ActorState start{pose.position, lane.centre.value_at(lane.z, s), pose.heading, car_speed};
            cars.push_back(
                {fmt::format("car{}", cars.size()), ActorType::car, typical_size(ActorType::car), 0, start});
        }
    }
    if (count < 1 || count > std::ssize(cars))
        throw Error("the map has room for 1 to {} cars, not {}", cars.size(), count);
    const auto junction = std::ranges::find(graph.lanes, true, &GraphLane::in_junction);
    const Vec2 centre =
        junction == graph.lanes.end() ? cars.front().start.position : junction->centre.point_at(0);
    std::ranges::stable_sort(cars, {},
                             [&](const Actor& car) { return distance(car.start.position, centre); });
    cars.resize(count);
    cars.front().id = ego_id;
    return cars;
}

Sketch swerve(const Actor& actor, double offset) {
    const Pose start = actor.start.pose();
    return {{start.position, start * Vec2{15, 0}, start * Vec2{35, offset}, start * Vec2{70, offset}}};
}

double rounded(double milliseconds) {
    return std::round(10 * milliseconds) / 10;
}

}  // namespace

Json benchmark_rollout(PluginHost& host, const Job& job, const Progress& progress) {
    const std::filesystem::path map = job.recipe.at("map").get<std::string>();
    const int edits = job.recipe.at("edits").get<int>();
    if (edits < 1) throw Error("there has to be at least 1 edit, not {}", edits);
    Scenario scenario = open_scenario(host, map.is_absolute() ? map : job.required_data() / map);
    scenario.actors = crowd_on(lane_graph_of(scenario.road), job.recipe.at("actors").get<int>());
    scenario.rollouts.clear();
    const SimulateOptions options{
        .seconds = job.recipe.at("seconds").get<double>(), .seed = job.seed, .device = job.device};

    std::vector<double> wall;
    std::vector<double> cpu;
    for (int edit = 0; edit <= edits; ++edit) {
        progress.report("Editing the sketch", static_cast<double>(edit) / edits);
        scenario.actors.front().direction = swerve(scenario.actors.front(), 3.5 * edit / edits);
        const auto wall_start = std::chrono::steady_clock::now();
        const std::clock_t cpu_start = std::clock();
        simulate(host, scenario, options);
        cpu.push_back(1000.0 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC);
        wall.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - wall_start).count());
    }
    std::sort(wall.begin() + 1, wall.end());
    std::sort(cpu.begin() + 1, cpu.end());
    const int median = 1 + edits / 2;
    return {{"map", map.filename().string()},     {"actors", scenario.actors.size()},
            {"seconds", options.seconds},         {"cold_ms", rounded(wall.front())},
            {"edit_ms", rounded(wall[median])},   {"slowest_edit_ms", rounded(wall.back())},
            {"edit_cpu_ms", rounded(cpu[median])}};
}

}  // namespace nearmiss
