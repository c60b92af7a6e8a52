#include "plugins/Search/Source/conclude.h"

#include "plugins/Search/Source/sweep/prolong.h"

namespace nearmiss::search {
namespace {

/// How far a rollout may run on beyond its story.
constexpr double most_added_seconds = 120;
/// Time to react to what is then in reach.
constexpr double spare_seconds = 2;
/// Each round starts again from the first frame, so growing by a share keeps the cost linear.
constexpr double least_growth = 0.25;

double seconds_of(const Scenario& scenario) {
    return time_of(scenario.rollouts.back().frame_count - 1);
}

}  // namespace

Concluded concluded(PluginHost& host, Scenario simulated, SimulateOptions options, const Progress& progress) {
    options.seed = options_of(simulated.rollouts.back()).seed;
    const double longest = std::min(seconds_of(simulated) + most_added_seconds, max_seconds);
    while (true) {
        Criticality ego(simulated, simulated.rollouts.back(), ego_id);
        TestResult result = result_of(simulated, simulated.rollouts.back(), &ego);
        const double seconds = std::max(seconds_of(simulated), options.seconds);
        if (result.seconds_to_go <= 0 || seconds >= longest) {
            Outcome outcome = outcome_of(ego, simulated.rollouts.back());
            return {std::move(simulated), std::move(result), std::move(outcome), std::move(ego)};
        }
        options.seconds = std::min(longest, seconds + std::ceil(std::max(result.seconds_to_go + spare_seconds,
                                                                         least_growth * seconds)));
        prolong_manoeuvres(simulated, frame_nearest(longest));
        simulated = simulate(host, std::move(simulated), options, progress);
    }
}

}  // namespace nearmiss::search
