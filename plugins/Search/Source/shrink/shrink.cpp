#include "plugins/Search/Source/shrink/shrink.h"

#include <fmt/ranges.h>

#include "plugins/Search/Source/shrink/later_start.h"
#include "plugins/Search/Source/shrink/parameter_uses.h"
#include "plugins/Search/Source/shrink/removing.h"
#include "plugins/Search/Source/shrink/rounding.h"
#include "runtime/evidence/planner_files.h"

namespace nearmiss::search {
namespace {

Shrunk::State state_of(const Reduction::Case& tested) {
    const Scenario& scenario = tested.scenario;
    return {static_cast<int>(scenario.actors.size()), static_cast<int>(scenario.story.events.size()),
            time_of(scenario.rollouts.back().frame_count - 1), tested.failure.measured};
}

void remove_needless(Reduction& reduction, Effort effort) {
    // An event may be all that needs an actor.
    while (true) {
        remove_needless_actors(reduction, effort);
        const std::size_t events = reduction.scenario().story.events.size();
        remove_needless_events(reduction);
        if (reduction.scenario().story.events.size() == events) return;
    }
}

/// A sweep over one of them would vary nothing. An opened file's may be used where the story does not show
/// it.
void remove_orphaned_parameters(Reduction& reduction) {
    const std::map<std::string, int> before = parameter_uses(reduction.original().scenario.story);
    const auto remove_some = [&](Story& story) {
        const std::map<std::string, int> now = parameter_uses(story);
        return std::erase_if(story.parameters, [&](const Parameter& parameter) {
            return before.contains(parameter.name) && !now.contains(parameter.name);
        });
    };
    reduction.attempt([&](Scenario& scenario) {
        if (!scenario.story.source.format.empty() || remove_some(scenario.story) == 0)
            throw Error("there are none");
        while (remove_some(scenario.story) > 0) continue;
    });
}

/// What is no longer the prompt's scene must not be held against the prompt, or it could never pass again.
bool forget_outgrown_request(Reduction& reduction) {
    const Scenario &before = reduction.original().scenario, &now = reduction.scenario();
    if (!now.request) return false;
    const auto is_cast = [&](const Actor& actor) {
        return actor.id != ego_id && now.request->casts(actor.id);
    };
    const auto cast = std::ranges::count_if(now.actors, is_cast);
    const auto unmet = [](const Scenario& scenario) {
        return std::ranges::count(scenario.rollouts.back().account.checks, false, &Check::met);
    };
    const bool is_outgrown = unmet(now) > unmet(before) ||
                             cast < std::ranges::count_if(before.actors, is_cast) ||
                             (cast == 0 && now.actors.size() < before.actors.size());
    return is_outgrown && reduction.attempt([](Scenario& scenario) {
        scenario.request.reset();
        scenario.account.checks.clear();
    });
}

}  // namespace

Shrunk GreedyShrinker::shrink(const Scenario& scenario, const SimulateOptions& options,
                              const Progress& progress) const {
    const PlannerFiles planner(options.planner_command);
    Reduction reduction(host_, scenario, options, progress);
    Shrunk result{.before = state_of(reduction.original())};

    reduction.begin_stage(phrase("Removing actors and events"), 0.05);
    remove_needless(reduction, Effort::quick);
    reduction.begin_stage(phrase("Starting later"), 0.4);
    int seconds_cut = start_later(reduction);
    // Those who only led up to the failure have done their part by now.
    if (seconds_cut > 0) remove_needless(reduction, Effort::quick);
    reduction.begin_stage(phrase("Removing actors and events"), 0.5);
    std::vector<std::string> replayed = remove_actors_by_replaying(reduction);
    remove_needless(reduction, Effort::thorough);
    if (!replayed.empty()) seconds_cut += start_later(reduction);
    reduction.begin_stage(phrase("Rounding numbers"), 0.6);
    const int rounded = round_numbers(reduction);
    if (rounded > 0) remove_needless(reduction, Effort::thorough);
    std::erase_if(replayed, [&](const std::string& id) {
        return std::ranges::count(reduction.scenario().actors, id, &Actor::id) == 0;
    });
    remove_orphaned_parameters(reduction);
    const bool has_forgotten = forget_outgrown_request(reduction);
    reduction.begin_stage(phrase("Checking the result"), 0.95);
    reduction.trim();
    if (!reduction.fails_again())
        result.not_done.emplace_back(phrase(
            "A second run of the result did not fail in the same way, so the planner's results vary."));
    if (reduction.is_exhausted())
        result.not_done.emplace_back(
            phrase("It stopped at its limit of rollouts. Shrinking the result may reduce it further."));
    planner.require_unchanged();

    if (seconds_cut > 0)
        result.changes.push_back(fmt::format(phrase("It begins {} s later than it did."), seconds_cut));
    if (!replayed.empty())
        result.changes.push_back(
            fmt::format(phrase("These follow the tracks that they had among the others: {}."),
                        fmt::join(replayed, ", ")));
    if (rounded > 0) result.changes.push_back(fmt::format(phrase("Numbers that were rounded: {}."), rounded));
    if (has_forgotten) result.changes.emplace_back(phrase("It is no longer checked against its prompt."));
    result.after = state_of(reduction.current());
    result.rollouts = reduction.rollouts();
    result.scenario = reduction.scenario();
    std::vector<std::string>& assumed = result.scenario.account.assumed;
    assumed.push_back(fmt::format(phrase("It was shrunk from {} actors and {:.1f} s, with this failure: {}."),
                                  result.before.actors, result.before.seconds, result.before.failure));
    assumed.insert(assumed.end(), result.changes.begin(), result.changes.end());
    return result;
}

}  // namespace nearmiss::search
