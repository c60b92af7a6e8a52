#include "plugins/ScenarioControl/Source/evaluation/generate_benchmark.h"

#include <chrono>
#include <ctime>

#include <sys/resource.h>

#include "runtime/app/generate.h"

namespace nearmiss::scene {
namespace {

struct Timing {
    long wall_ms = 0;
    long cpu_ms = 0;
    std::size_t actors = 0;
};

Timing timed(PluginHost& host, const GenerateOptions& options) {
    const auto wall_start = std::chrono::steady_clock::now();
    const std::clock_t cpu_start = std::clock();
    const std::size_t actors = generate(host, options).actors.size();
    return {(std::chrono::steady_clock::now() - wall_start) / std::chrono::milliseconds(1),
            1000 * (std::clock() - cpu_start) / CLOCKS_PER_SEC, actors};
}

long peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

}  // namespace

Json benchmark_generate(PluginHost& host, const Job& job, const Progress& progress) {
    const auto prompts = job.recipe.at("prompts").get<std::vector<std::string>>();
    const int seeds = job.recipe.at("seeds").get<int>();
    if (prompts.empty() || seeds < 1) throw Error("there has to be at least 1 prompt and 1 seed");
    GenerateOptions options{
        .prompt = prompts.front(),
        .rollout = {
            .seconds = job.recipe.at("seconds").get<double>(), .seed = job.seed, .device = job.device}};
    const Timing cold = timed(host, options);

    Json rows = Json::array();
    for (const std::string& prompt : prompts) {
        progress.report("Generating", static_cast<double>(rows.size()) / prompts.size());
        options.prompt = prompt;
        std::vector<Timing> runs;
        for (int run = 0; run < seeds; ++run) {
            options.rollout.seed = job.seed + run;
            runs.push_back(timed(host, options));
        }
        std::ranges::sort(runs, {}, &Timing::wall_ms);
        const Timing& median = runs[runs.size() / 2];
        rows.push_back({{"prompt", prompt},
                        {"actors", median.actors},
                        {"median_ms", median.wall_ms},
                        {"slowest_ms", runs.back().wall_ms},
                        {"cpu_ms", median.cpu_ms}});
    }
    return {{"seconds", options.rollout.seconds},
            {"cold_ms", cold.wall_ms},
            {"warm", rows},
            {"peak_megabytes", peak_megabytes()}};
}

}  // namespace nearmiss::scene
