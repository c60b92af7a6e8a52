#include <numeric>

#include "kernels/ceilings.h"
#include "models/common/weights.h"
#include "models/traffic/traffic_driving.h"
#include "models/traffic/traffic_model.h"
#include "models/traffic/tuned/network.h"
#include "plugins/Bench/Source/benchmarks.h"
#include "plugins/Bench/Source/crowd.h"
#include "plugins/Bench/Source/measuring.h"
#include "plugins/Bench/Source/sumo.h"
#include "runtime/app/simulate.h"
#include "runtime/core/device_choice.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/last_rollout.h"

namespace nearmiss::bench {
namespace {

using namespace traffic;

struct Driven {
    std::vector<Rollout> rollouts;
    double tokens = 0;
    bool was_resident = false;
};

Driven driven(const Batch& batch, const Policy& policy, double seconds) {
    const TrafficDriving driving(batch, policy);
    Stepper stepper(batch, driving);
    stepper.run_to(frame_nearest(seconds));
    Driven result{stepper.rollouts(), 0, !stepper.closest().empty()};
    for (const Mind& mind : TrafficDriving::minds_in(stepper.frame())) result.tokens += mind.tokens;
    return result;
}

double steps_in(const Driven& result) {
    double steps = 0;
    for (const Rollout& rollout : result.rollouts) {
        for (const Track& track : rollout.tracks) steps += static_cast<double>(track.states.size() - 1);
    }
    return steps;
}

/// Of the tracks, those that end within 10 cm of each other.
double share_alike(const Driven& a, const Driven& b) {
    double alike = 0, all = 0;
    for (std::size_t run = 0; run < a.rollouts.size(); ++run) {
        for (const Track& track : a.rollouts[run].tracks) {
            ++all;
            alike += distance(track.states.back().position,
                              b.rollouts[run].find_track(track.actor)->states.back().position) < 0.1;
        }
    }
    return alike / all;
}

/// As the editor does while a sketch is dragged.
Json time_edits(PluginHost& host, Scenario scenario, const SimulateOptions& options, int repeats,
                const Progress& progress) {
    const Track calm = simulate(host, scenario, options).rollouts.back().tracks.front();
    Json rows = Json::array();
    for (const int frame : {0, frame_nearest(options.seconds / 2)}) {
        LastRollout last;
        const Pose start = calm.continued_to(frame).pose();
        double offset = 0;
        const auto edit = [&](int) {
            offset += 1.0 / repeats;
            const Sketch sketch{
                {start.position, start * Vec2{15, 0}, start * Vec2{35, offset}, start * Vec2{70, offset}}};
            scenario.story.events = {direction_event(scenario.actors.front().id, sketch, frame)};
            simulate(host, scenario, options, {}, &last);
        };
        rows.push_back({{"sketch_from_s", time_of(frame)},
                        {"median_ms", rounded(timed({edit}, repeats, progress).front().median)}});
    }
    return rows;
}

/// Of the whole rollout, and of the network by itself.
Json share_of_ceilings(const TunedNetwork& network, int actors, double tokens, double milliseconds,
                       const Progress& progress) {
    std::vector<Query> queries(actors, Query{{}, {}, {}, {}, 0.5F});
    std::vector<int> turns(actors);
    std::iota(turns.begin(), turns.end(), 0);
    const double alone =
        timed({[&](int) { network.answer(queries, turns); }}, 200, progress).front().median / 1000;
    const double operations = kernels::peak_operations_per_second(), bytes = kernels::peak_bytes_per_second();
    const auto row = [&](const char* what, double rows, double seconds) -> Json {
        return {{"of", what},
                {"matrix_percent", rounded(100 * rows * network.operations() / seconds / operations)},
                {"memory_percent", rounded(100 * rows / actors * network.bytes() / seconds / bytes)}};
    };
    return {{"float32_gflops", rounded(operations / 1e9)},
            {"memory_gb_per_s", rounded(bytes / 1e9)},
            {"shares", {row("rollout", tokens, milliseconds / 1000), row("network alone", actors, alone)}}};
}

}  // namespace

Json time_rollouts(PluginHost& host, const Job& job, const Progress& progress) {
    const Scenario scenario = crowded_scenario(host, job);
    const auto backbone = job.recipe.at("backbone").get<BackboneKind>();
    const SimulateOptions options{job.recipe.at("seconds"), job.seed, std::string(name_of(backbone)),
                                  Device::cpu};
    if (!(options.seconds >= frame_seconds && options.seconds <= max_seconds))
        throw Error("\"seconds\" is from 0.1 to {}", max_seconds);
    const int repeats = count_in(job.recipe, "edits"), runs = count_in(job.recipe, "batch");
    constexpr double most_states = 1e8;
    if (options.seconds * frames_per_second * runs * static_cast<double>(scenario.actors.size()) >
        most_states)
        throw Error("a batch has at most {:.0f} actor-frames", most_states);
    Batch batch{.map = road_map_of(scenario.road), .backend = backend_for(job.device, runs)};
    for (int run = 0; run < runs; ++run) batch.add(scenario.actors, scenario.signals, job.seed + run);
    const bool on_gpu = batch.backend == kernels::Backend::cuda;
    const std::array policies{
        load_policy(job.weights, backbone, {}),
        load_reference_policy(job.weights, backbone, {}, on_gpu ? Device::cuda : Device::cpu)};

    std::array<Driven, 2> results;
    const auto drive = [&](int path, int) { results[path] = driven(batch, policies[path], options.seconds); };
    const std::vector<Timing> timings =
        timed({std::bind_front(drive, 0), std::bind_front(drive, 1)}, repeats, progress);
    if (on_gpu && !results[0].was_resident) throw Error("the rollouts did not run on the GPU");
    Json result{{"machine", machine()}, {"device", on_gpu ? "cuda" : "cpu"}, {"recipe", job.recipe}};
    for (const int path : {0, 1}) {
        result["paths"].push_back({{"path", path == 0 ? "tuned" : "reference"},
                                   {"median_ms", rounded(timings[path].median)},
                                   {"fastest_ms", rounded(timings[path].fastest)},
                                   {"slowest_ms", rounded(timings[path].slowest)},
                                   {"agent_steps_per_s", std::lround(rounded(1000 * steps_in(results[path]) /
                                                                             timings[path].median))}});
    }
    result["times_as_fast"] = rounded(timings[1].median / timings[0].median);
    result["tracks_alike_percent"] = rounded(100 * share_alike(results[0], results[1]));
    result["peak_megabytes"] = std::lround(peak_megabytes());
    if (on_gpu) return result;
    if (runs == 1) result["edits"] = time_edits(host, scenario, options, repeats, progress);
    result["ceilings"] = share_of_ceilings(*policies[0].tuned, static_cast<int>(scenario.actors.size()),
                                           results[0].tokens, timings[0].median, progress);
    try {
        result["sumo_agent_steps_per_s"] = std::lround(rounded(sumo_steps_per_second(host, scenario)));
    } catch (const Error& error) {
        result["not_done"] = {fmt::format("SUMO was not timed: {}", error.what())};
    }
    return result;
}

}  // namespace nearmiss::bench
