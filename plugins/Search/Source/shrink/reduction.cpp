#include "plugins/Search/Source/shrink/reduction.h"

#include "plugins/Search/Source/conclude.h"

namespace nearmiss::search {
namespace {

constexpr int most_rollouts = 2000;
constexpr double spare_seconds = 3;
constexpr const char* careful_driver = "careful";

double seconds_of(const Scenario& scenario) {
    return time_of(scenario.rollouts.back().frame_count - 1);
}

}  // namespace

Reduction::Reduction(PluginHost& host, const Scenario& scenario, SimulateOptions options,
                     const Progress& progress)
    : host_(host),
      options_(std::move(options)),
      progress_(progress),
      stage_(phrase("Reproducing the failure")) {
    options_.seconds = std::max(options_.seconds, 1.0);
    // As long as a sweep would run it, if that is what it takes to fail.
    SimulateOptions open = options_;
    open.has_fixed_length = false;
    Concluded done = concluded(host, simulated(scenario, options_), open, {.stop = progress.stop});
    const std::optional<Failure> failure = failure_of(done.scenario, done.result);
    if (done.result.status == TestStatus::pass)
        throw Error("it passes with this driver, so there is no failure to keep");
    if (!failure)
        throw Error("it does not fail with this driver, and is not tested: {}", done.result.reason());
    current_ = original_ = {std::move(done.scenario), *failure};
    was_avoidable_ =
        options_.planner != careful_driver && failure->actor == ego_id && is_avoidable(original_);
}

bool Reduction::attempt(const Change& change) {
    if (is_exhausted()) return false;
    try {
        Scenario changed = current_.scenario;
        change(changed);
        std::optional<Case> result = failing(std::move(changed), options_around(current_.failure));
        // Otherwise any failure would shrink to one that no driver could avoid, which shows nothing.
        if (!result || (was_avoidable_ && !is_avoidable(*result))) return false;
        current_ = std::move(*result);
        return true;
    } catch (const Error&) {
        return false;
    }
}

void Reduction::trim() {
    if (!current_.failure.frame) return;
    SimulateOptions options = options_;
    options.seconds =
        std::min(std::floor(time_of(*current_.failure.frame)) + 1, seconds_of(original_.scenario));
    // An open length is better where the story is over by then, because it lasts as long as an edit needs.
    for (const bool is_fixed : {false, true}) {
        options.has_fixed_length = is_fixed;
        std::optional<Case> result = failing(current_.scenario, options);
        if (!result || seconds_of(result->scenario) > options.seconds) continue;
        current_ = std::move(*result);
        return;
    }
}

bool Reduction::fails_again() {
    SimulateOptions options = options_;
    const SimulateOptions own = options_of(current_.scenario.rollouts.back());
    options.seconds = own.seconds;
    options.has_fixed_length = own.has_fixed_length;
    return failing(current_.scenario, options).has_value();
}

bool Reduction::is_exhausted() const {
    return rollouts_ >= most_rollouts;
}

Scenario Reduction::simulated(Scenario scenario, const SimulateOptions& options) {
    progress_.report(stage_, fraction_);
    ++rollouts_;
    return simulate(host_, std::move(scenario), options, {.stop = progress_.stop});
}

std::optional<Reduction::Case> Reduction::failing(Scenario scenario, const SimulateOptions& options) {
    scenario = simulated(std::move(scenario), options);
    const std::optional<Failure> failure =
        failure_of(scenario, result_of(scenario, scenario.rollouts.back()));
    if (!failure || !is_alike(original_.failure, *failure)) return std::nullopt;
    // It would have to grow longer.
    if (failure->frame >= original_.scenario.rollouts.back().frame_count) return std::nullopt;
    return Case{std::move(scenario), *failure};
}

SimulateOptions Reduction::options_around(const Failure& failure) const {
    SimulateOptions options = options_;
    options.has_fixed_length = true;
    options.seconds = failure.frame
                          ? std::min(std::ceil(time_of(*failure.frame)) + spare_seconds, max_seconds)
                          : seconds_of(original_.scenario);
    return options;
}

bool Reduction::is_avoidable(const Case& tested) {
    SimulateOptions options = options_around(tested.failure);
    options.planner = careful_driver;
    try {
        Scenario scenario = simulated(tested.scenario, options);
        scenario.story.criteria = {tested.failure.criterion};
        const std::optional<Failure> failure =
            failure_of(scenario, result_of(scenario, scenario.rollouts.back()));
        return !failure || failure->other != tested.failure.other;
    } catch (const Error&) {
        // No planner drives an ego that starts in reverse.
        return false;
    }
}

}  // namespace nearmiss::search
