#include "runtime/app/generate.h"

#include "models/common/weights.h"
#include "plugins/Bench/Source/benchmarks.h"
#include "plugins/Bench/Source/measuring.h"
#include "plugins/ScenarioControl/Source/generate_scene.h"

namespace nearmiss::bench {

Json time_scenes(PluginHost& host, const Job& job, const Progress& progress) {
    const auto prompts = job.recipe.at("prompts").get<std::vector<std::string>>();
    if (prompts.empty()) throw Error("there has to be at least 1 prompt");
    const int seeds = count_in(job.recipe, "seeds");
    const double seconds = job.recipe.at("seconds");
    const auto with_rollout = [&](const std::string& prompt, int seed) {
        generate(host, {.prompt = prompt,
                        .rollout = {.seconds = seconds, .seed = job.seed + seed, .device = job.device}});
    };
    const double cold = milliseconds_of([&] { with_rollout(prompts.front(), 0); });
    const double megabytes = peak_megabytes();
    const scene::Models tuned(job.weights, job.device, progress),
        reference(job.weights, job.device, progress, scene::Form::reference);

    Json rows = Json::array();
    double tuned_sum = 0, reference_sum = 0;
    for (const std::string& prompt : prompts) {
        const auto make = [&](const scene::Models* models, int seed) {
            scene::generate_scene(*models, {.prompt = prompt, .seconds = seconds, .seed = job.seed + seed},
                                  {});
        };
        const std::vector<Timing> timings =
            timed({std::bind_front(make, &tuned), std::bind_front(make, &reference),
                   std::bind_front(with_rollout, prompt)},
                  seeds, progress);
        tuned_sum += timings[0].median;
        reference_sum += timings[1].median;
        rows.push_back({{"prompt", prompt},
                        {"tuned_ms", rounded(timings[0].median)},
                        {"reference_ms", rounded(timings[1].median)},
                        {"times_as_fast", rounded(timings[1].median / timings[0].median)},
                        {"with_rollout_ms", rounded(timings[2].median)}});
    }
    return {{"machine", machine()},
            {"warm", rows},
            {"times_as_fast", rounded(reference_sum / tuned_sum)},
            {"cold_ms", rounded(cold)},
            {"peak_megabytes", std::lround(megabytes)}};
}

}  // namespace nearmiss::bench
