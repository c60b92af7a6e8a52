#include "models/common/weights.h"
#include "plugins/Bench/Source/benchmarks.h"
#include "plugins/Bench/Source/crowd.h"
#include "plugins/Bench/Source/measuring.h"
#include "runtime/app/simulate.h"
#include "runtime/extension/renderer.h"
#include "runtime/metrics/criticality.h"
#include "runtime/metrics/findings.h"

// What follows a rollout. It runs no network, so there is no reference in LibTorch.

namespace nearmiss::bench {
namespace {

Scenario rolled_out(PluginHost& host, const Job& job) {
    return simulate(host, crowded_scenario(host, job),
                    {.seconds = job.recipe.at("seconds"), .seed = job.seed, .device = job.device});
}

}  // namespace

Json time_metrics(PluginHost& host, const Job& job, const Progress& progress) {
    const Scenario scenario = rolled_out(host, job);
    const Rollout& rollout = scenario.rollouts.back();
    const std::vector<Timing> timings =
        timed({[&](int) { Criticality(scenario, rollout, ego_id).most_critical(); },
               [&](int) { findings_of(scenario, rollout); }},
              count_in(job.recipe, "repeats"), progress);
    return {{"machine", machine()},
            {"recipe", job.recipe},
            {"criticality_of_the_ego_ms", rounded(timings[0].median)},
            {"findings_of_all_ms", rounded(timings[1].median)},
            {"peak_megabytes", std::lround(peak_megabytes())}};
}

Json time_rendering(PluginHost& host, const Job& job, const Progress& progress) {
    const Scenario scenario = rolled_out(host, job);
    Json rows = Json::array();
    for (const std::string& style : job.recipe.at("styles").get<std::vector<std::string>>()) {
        const auto render = [&](const char* file, int) {
            host.get<Renderer>(style).render(scenario, {.file = file}, {});
        };
        const std::vector<Timing> timings =
            timed({std::bind_front(render, "picture.png"), std::bind_front(render, "video.mp4")},
                  count_in(job.recipe, "repeats"), progress);
        rows.push_back({{"style", style},
                        {"picture_ms", rounded(timings[0].median)},
                        {"video_ms", rounded(timings[1].median)}});
    }
    return {{"machine", machine()},
            {"recipe", job.recipe},
            {"styles", rows},
            {"peak_megabytes", std::lround(peak_megabytes())}};
}

}  // namespace nearmiss::bench
