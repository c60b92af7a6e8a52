#include "models/common/weights.h"
#include "models/traffic/traffic_driving.h"
#include "models/traffic/traffic_model.h"
#include "plugins/Bench/Source/benchmarks.h"
#include "plugins/Bench/Source/crowd.h"
#include "plugins/Bench/Source/measuring.h"
#include "runtime/core/device_choice.h"
#include "runtime/sim/stepper.h"

namespace nearmiss::bench {
namespace {

constexpr int factor = 10;

/// Where each copy of a map lies: in rows of three, too far apart to see each other.
std::vector<Vec2> shifts_for(const LaneGraph& graph) {
    double span = 0;
    for (const GraphLane& lane : graph.lanes)
        span = std::max(span,
                        distance(lane.centre.points().back(), graph.lanes.front().centre.points().front()));
    std::vector<Vec2> shifts;
    for (int copy = 0; copy < factor; ++copy) {
        const auto [row, column] = std::div(copy, 3);
        shifts.push_back((2 * span + 300) * Vec2{1.0 * column, 1.0 * row});
    }
    return shifts;
}

LaneGraph repeated(const LaneGraph& graph, const std::vector<Vec2>& shifts) {
    LaneGraph all{.side = graph.side};
    for (const Vec2 shift : shifts) {
        const auto first = static_cast<int>(all.lanes.size());
        for (GraphLane lane : graph.lanes) {
            std::vector<Vec2> points = lane.centre.points();
            for (Vec2& point : points) point = point + shift;
            lane.centre = Polyline(std::move(points));
            for (int& link : lane.successors) link += first;
            for (int& link : lane.predecessors) link += first;
            if (lane.left) *lane.left += first;
            if (lane.right) *lane.right += first;
            all.lanes.push_back(std::move(lane));
        }
    }
    return all;
}

std::vector<Actor> repeated(const std::vector<Actor>& actors, const std::vector<Vec2>& shifts) {
    std::vector<Actor> all;
    for (const Vec2 shift : shifts) {
        for (Actor actor : actors) {
            actor.id = fmt::format("car{}", all.size());
            actor.start.position = actor.start.position + shift;
            all.push_back(std::move(actor));
        }
    }
    return all;
}

}  // namespace

Json time_scaling(PluginHost& host, const Job& job, const Progress& progress) {
    const Scenario scenario = crowded_scenario(host, job);
    const LaneGraph graph = lane_graph_of(scenario.road);
    const std::vector<Vec2> shifts = shifts_for(graph);
    const auto map = std::make_shared<const RoadMap>(graph),
               large_map = std::make_shared<const RoadMap>(repeated(graph, shifts));
    const traffic::Policy policy = traffic::load_policy(job.weights, job.recipe.at("backbone"), {});
    const int frames = frame_nearest(
        std::clamp(job.recipe.at("seconds").get<double>(), frame_seconds, max_seconds / factor));
    const auto rollouts = [&](const auto& road, const std::vector<Actor>& actors, int runs,
                              int last) -> Work {
        Batch batch{.map = road, .backend = backend_for(job.device, runs)};
        for (int run = 0; run < runs; ++run) batch.add(actors, scenario.signals, job.seed + run);
        return [&policy, batch, last](int) {
            const traffic::TrafficDriving driving(batch, policy);
            Stepper stepper(batch, driving);
            stepper.run_to(last);
            stepper.rollouts();
        };
    };
    // Memory that is kept for the next rollout counts again in the rows below, so the largest comes last.
    const std::array names{"nothing", "map", "horizon", "batch", "agents"};
    const std::vector<Work> works{
        rollouts(map, scenario.actors, 1, frames), rollouts(large_map, scenario.actors, 1, frames),
        rollouts(map, scenario.actors, 1, factor * frames), rollouts(map, scenario.actors, factor, frames),
        rollouts(large_map, repeated(scenario.actors, shifts), 1, frames)};
    const double idle = forget_peak();
    std::vector<double> megabytes;
    for (const Work& work : works) {
        forget_peak();
        work(0);
        megabytes.push_back(peak_megabytes() - idle);
    }
    const std::vector<Timing> timings = timed(works, count_in(job.recipe, "repeats"), progress);
    Json rows = Json::array();
    for (std::size_t index = 0; index < works.size(); ++index) {
        rows.push_back({{"ten_times_the", names[index]},
                        {"median_ms", rounded(timings[index].median)},
                        {"times_the_time", rounded(timings[index].median / timings[0].median)},
                        {"megabytes", rounded(megabytes[index])},
                        {"times_the_memory", rounded(megabytes[index] / megabytes[0])}});
    }
    return {{"machine", machine()}, {"recipe", job.recipe}, {"scaling", rows}};
}

}  // namespace nearmiss::bench
