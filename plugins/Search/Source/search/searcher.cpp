#include "plugins/Search/Source/search/searcher.h"

#include <map>

#include "plugins/Search/Source/search/judging.h"
#include "runtime/core/phrase.h"
#include "runtime/metrics/result.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/sim/last_rollout.h"

namespace nearmiss::search {
namespace {

constexpr int brood = 8;
/// On a GPU, so many are rolled out, and the best by `Closest` make the brood.
constexpr int wide_brood = 512;
constexpr int generations = 12;
constexpr double cost_of_flaw = 2;
constexpr double cost_of_unavoidable = 0.5;
constexpr double cost_of_effort = 0.02;

/// What is saved has to come out the same again, and a GPU rounds differently.
SimulateOptions on_cpu(SimulateOptions options) {
    options.device = Device::cpu;
    return options;
}

Scenario calm_of(PluginHost& host, const Scenario& scenario, const SimulateOptions& options,
                 const Progress& progress) {
    scenario.actor(ego_id);
    Scenario calm = simulate(host, scenario, options, progress);
    if (!calm.rollouts.back().find_track(ego_id))
        throw Error("the ego does not appear within {} s", options.seconds);
    return calm;
}

}  // namespace

/// An evolution strategy on one idea's genes.
class Searcher::Attempt {
public:
    Attempt(const Searcher& searcher, int index, const Progress& progress)
        : searcher_(searcher),
          idea_(searcher.idea_of(index)),
          progress_(progress),
          random_(Random(searcher.options_.seed).keyed("attempt").keyed(index)),
          tally_{index} {}

    Find run() && {
        for (int generation = 0; generation < generations && !(generation > 1 && is_done()); ++generation) {
            std::vector<Genes> genes(searcher_.is_wide_ ? wide_brood : brood);
            std::ranges::generate(genes, [&] { return child(generation); });
            const std::vector<Track> predicted = idea_.predicted(genes);
            std::vector<Find> children;
            for (std::size_t i = 0; i < genes.size(); ++i)
                children.push_back(find_of(genes[i], predicted[i]));
            if (searcher_.is_wide_) children = most_promising(std::move(children), predicted);
            try_out(children);
            if (tally_.failures == tally_.rollouts) break;
        }
        Find best = !tried_.empty() && tried_.begin()->second.is_reached ? tried_.begin()->second : tally_;
        std::tie(best.rollouts, best.failures, best.failure) =
            std::tie(tally_.rollouts, tally_.failures, tally_.failure);
        return best;
    }

private:
    bool is_done() const {
        return !tried_.empty() && tried_.begin()->second.is_reached && tried_.begin()->second.is_avoidable;
    }

    /// One of the best three, of those that touch the ego or of those that do not.
    const Find* parent(std::optional<bool> touches) {
        const Find* chosen = nullptr;
        for (int left = random_.integer(0, 2); const auto& [cost, find] : tried_) {
            if (touches && find.outcome.is_contact() != *touches) continue;
            chosen = &find;
            if (left-- == 0) break;
        }
        return chosen;
    }

    Genes child(int generation) {
        Genes genes = random_.pick(idea_.promising);
        const Find *touching = parent(true), *clear = parent(false), *good = parent(std::nullopt);
        if (generation > 0 && good && random_.chance(0.9)) {
            // What lies between a contact and a miss is often the nearest miss.
            const bool bisects = touching && clear && random_.chance(0.4);
            const double share = random_.uniform(),
                         spread = bisects ? 0.01 : random_.pick(std::array{0.03, 0.08, 0.2});
            for (std::size_t i = 0; i < genes.size(); ++i)
                genes[i] =
                    std::clamp(random_.normal(bisects ? std::lerp(touching->genes[i], clear->genes[i], share)
                                                      : good->genes[i],
                                              spread),
                               0.0, 1.0);
        }
        return genes;
    }

    /// It ends a little after the actor would have met the ego.
    Find find_of(const Genes& genes, const Track& predicted) {
        constexpr int frames_after = 15;
        Find find{tally_.attempt, genes};
        const Rollout& calm = searcher_.calm_.rollouts.back();
        const int meeting =
            outcome_of(searcher_.calm_, {calm.frame_count, false, {*calm.find_track(ego_id), predicted}})
                .frame;
        find.until = meeting + frames_after + random_.integer(0, frames_after);
        find.effort = idea_.effort_of(predicted, meeting);
        return find;
    }

    /// Returns its cost.
    double judge(Find& find, const Trial& trial) {
        ++tally_.rollouts;
        if (!trial.failure.empty()) {
            ++tally_.failures;
            tally_.failure = trial.failure;
            find.is_reached = false;
            return none;
        }
        find.outcome = outcome_of(searcher_.calm_, trial.rollout, idea_.actor().id);
        double shortfall =
            searcher_.goal_.shortfall(find.outcome) +
            cost_of_flaw * flaws_in(searcher_.calm_, *trial.story, trial.rollout, find.outcome);
        // A contact is a failure whatever follows, so it can only spoil a story that was there.
        const bool may_spoil = !find.outcome.is_contact() || !searcher_.calm_.story.events.empty();
        if (shortfall == 0 && may_spoil) {
            const Objections objections = objections_to(searcher_.calm_, *trial.story, trial.rollout);
            if (objections.not_tested > searcher_.calm_reasons_ ||
                (objections.has_contact && !find.outcome.is_contact()))
                shortfall = cost_of_flaw;
        }
        find.is_reached = shortfall == 0;
        find.is_avoidable =
            find.is_reached &&
            is_avoidable(searcher_.host_, searcher_.calm_, trial.rollout, idea_.actor().id,
                         std::min(idea_.start_of(find.genes), find.outcome.frame), searcher_.options_);
        // Among unavoidable collisions, a gentler one is nearer to being avoidable.
        return (find.is_reached ? 0 : 1) + shortfall +
               (find.is_avoidable ? 0
                                  : cost_of_unavoidable + find.is_reached * find.outcome.impact_speed / 200) +
               cost_of_effort * find.effort;
    }

    /// A GPU plays no exact action, so each actor replays what the engine predicted of its actions.
    std::vector<Find> most_promising(std::vector<Find> finds, std::span<const Track> predicted) {
        std::vector<Trial> trials;
        for (const Find& find : finds)
            trials.push_back(searcher_.trial_of(idea_.timetabled_in(searcher_.calm_.story, find.genes,
                                                                    predicted[trials.size()], find.until)));
        SimulateOptions options = searcher_.options_;
        options.device = Device::cuda;
        roll_out(searcher_.host_, searcher_.calm_, trials, options, progress_);
        tally_.rollouts += static_cast<int>(trials.size());
        std::multimap<double, Find> ranked;
        for (std::size_t index = 0; const Trial& trial : trials) {
            // The GPU's TTC does not follow bends. It only ranks here, and `try_out` judges those that are
            // kept.
            const Outcome outcome = trial.closest ? Outcome{trial.closest->clearance, trial.closest->ttc}
                                                  : outcome_of(searcher_.calm_, trial.rollout);
            ranked.emplace(searcher_.goal_.shortfall(outcome), finds[index++]);
        }
        finds.clear();
        for (auto best = ranked.begin(); std::ssize(finds) < brood; ++best) finds.push_back(best->second);
        return finds;
    }

    /// One by one, since each shares its first seconds with the one before.
    void try_out(std::span<Find> finds) {
        for (Find& find : finds) {
            Trial trial = searcher_.trial_of(searcher_.story_for(find));
            roll_out(searcher_.host_, searcher_.calm_, {&trial, 1}, searcher_.options_, progress_, &last_);
            if (const double cost = judge(find, trial); cost < none) tried_.emplace(cost, find);
        }
    }

    const Searcher& searcher_;
    const Idea& idea_;
    const Progress& progress_;
    Random random_;
    Find tally_;
    std::multimap<double, Find> tried_;
    LastRollout last_;
};

Searcher::Searcher(PluginHost& host, const Scenario& scenario, const std::string& goal,
                   SimulateOptions options, const Progress& progress)
    : host_(host),
      is_wide_(options.device == Device::cuda && options.planner.empty() && timetable_of(scenario.story)),
      options_(on_cpu(std::move(options))),
      planner_(options_.planner_command),
      calm_(calm_of(host, scenario, options_, progress)),
      calm_reasons_(objections_to(calm_, calm_.story, calm_.rollouts.back()).not_tested),
      goal_(goal, outcome_of(calm_, calm_.rollouts.back())),
      ideas_(ideas_for(host, calm_, Random(options_.seed), progress)) {
    if (ideas_.empty())
        throw Error("no actor that is not locked can reach the ego within {} s; add one nearer to it",
                    time_of(calm_.rollouts.back().frame_count - 1));
}

Units Searcher::attempts(int count) const {
    return {phrase("Searching"), count,
            [this](int index, const Progress& progress) {
                const Find find = Attempt(*this, index, progress).run();
                planner_.require_unchanged();
                return Json(nlohmann::json(find));
            },
            [](const Json& result) -> Json { return nlohmann::json(result).get<Find>().is_reached; }};
}

Story Searcher::story_for(const Find& find) const {
    return idea_of(find.attempt).added_to(calm_.story, find.genes, find.until);
}

Trial Searcher::trial_of(Story story) const {
    // With their values written out, `LastRollout` sees that two trials differ only in their last events.
    while (story.parameters.size() > calm_.story.parameters.size())
        story::remove_parameter(story, std::string(story.parameters.back().name));
    return {.actors = calm_.actors, .seed = options_.seed, .story = std::move(story)};
}

bool Searcher::are_alike(const Find& a, const Find& b) const {
    constexpr double same_metres = 3;
    if (a.outcome.other != b.outcome.other) return false;
    const Track first = idea_of(a.attempt).predicted({&a.genes, 1}).front(),
                second = idea_of(b.attempt).predicted({&b.genes, 1}).front();
    const auto is_same_at = [&](int frame) {
        return distance(first.continued_to(std::max(frame, first.first_frame)).position,
                        second.continued_to(std::max(frame, second.first_frame)).position) < same_metres;
    };
    return std::abs(a.outcome.frame - b.outcome.frame) < frames_per_second ||
           (is_same_at(a.outcome.frame) && is_same_at(b.outcome.frame));
}

std::vector<Find> Searcher::best_of(std::vector<Find> finds, int count) const {
    const auto rank = [](const Find& find) {
        return std::tuple(!find.is_avoidable, find.outcome.rank(), find.attempt);
    };
    std::erase_if(finds, [](const Find& find) { return !find.is_reached; });
    std::ranges::sort(finds, {}, rank);
    std::vector<Find> best;
    // One for each actor first, and then other ways for the same ones.
    for (const bool wants_new_actor : {true, false}) {
        for (const Find& find : finds) {
            const auto repeats = [&](const Find& kept) {
                return wants_new_actor ? kept.outcome.other == find.outcome.other : are_alike(kept, find);
            };
            if (std::ssize(best) < count && std::ranges::none_of(best, repeats)) best.push_back(find);
        }
    }
    std::ranges::sort(best, {}, rank);
    return best;
}

Scenario Searcher::scenario_of(const Find& find, const Progress& progress) const {
    Scenario scenario = calm_;
    scenario.story = story_for(find);
    scenario = simulate(host_, std::move(scenario), options_, progress);
    planner_.require_unchanged();
    const Outcome outcome = outcome_of(scenario, scenario.rollouts.back(), find.outcome.other);
    std::vector<Check>& checks = scenario.rollouts.back().account.checks;
    checks.insert(checks.begin(),
                  {{phrase("search"), goal_.describe(),
                    fmt::format(phrase("{:.2f} m from {} at {:.1f} s"), outcome.clearance, outcome.other,
                                time_of(outcome.frame)),
                    goal_.shortfall(outcome) == 0},
                   {avoidability_subject, phrase("avoids it"),
                    find.is_avoidable ? phrase("avoids it") : phrase("collides"), find.is_avoidable}});
    return scenario;
}

}  // namespace nearmiss::search
