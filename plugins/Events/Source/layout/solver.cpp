#include "plugins/Events/Source/layout/solver.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "plugins/Events/Source/layout/constraints.h"
#include "plugins/Events/Source/layout/guess.h"
#include "plugins/Events/Source/layout/options.h"
#include "plugins/Events/Source/layout/results.h"
#include "plugins/Events/Source/story/actions.h"
#include "runtime/core/error.h"
#include "runtime/metrics/criticality.h"
#include "runtime/sim/play_alone.h"

namespace nearmiss::scene {
namespace {

using Sort = Unknown::Sort;
using Weight = Constraint::Weight;

// Violations, in about metres.
constexpr double met = 0.02;
constexpr double exact = 1e-3;

/// Estimates of one road user's motion, for each that is laid out. About 20 µs each.
constexpr int most_evaluations = 8000;
constexpr std::size_t most_options = 6;
/// The longest that is looked ahead, besides an asked start.
constexpr double longest_seconds = 45;

std::vector<std::size_t> all_plans(const Problem& problem) {
    std::vector<std::size_t> plans(problem.entries.size());
    std::iota(plans.begin(), plans.end(), 0);
    return plans;
}

class Solver {
public:
    Solver(Stage& stage, int& evaluations)
        : stage_(stage),
          relations_(stage.request),
          evaluations_(evaluations),
          least_frames_(stage.last_frame),
          problem_(evaluations, far_frame()) {}

    Solution solve() && {
        problem_.entries.push_back({plan_for_ego(context_of(problem_))});
        problem_.update(0);
        place_ego(context_of(problem_));
        add_constraints(context_of(problem_));
        fit_horizon(problem_);
        improve(problem_, true);
        give_up_unmet();
        for (const std::size_t part : relations_.order) add_part(part);
        correct();
        for (const Encounter& encounter : relations_.encounters) {
            if (encounter.is_later) add_later_impact(encounter);
        }
        write_results(context_of(problem_));
        if (!stage_.ego().way->covers(stage_.ego().s - stage_.ego().size.length / 2))
            throw Error("the road is too short");
        return std::move(solution_);
    }

private:
    Context context_of(Problem& problem) const { return {stage_, relations_, problem}; }
    int far_frame() const { return least_frames_ + frame_nearest(longest_seconds - least_event_seconds); }

    void add_part(std::size_t index) {
        Part& part = stage_.request.parts[index];
        // Those who take turns come by an arm each.
        constexpr int other_arms = 3;
        const bool fills_junction = stage_.request.parts.size() == 2 && part.kind() == Kind::car;
        const int plans =
            takes_turns(stage_.request, part)
                ? static_cast<int>(part.asked.number(Key::count).value_or(fills_junction ? other_arms : 1))
                : 1;
        for (int plan = 0; plan < plans; ++plan) {
            try {
                add_plan(index);
            } catch (const Error& error) {
                if (plan == 0)
                    solution_.failures.push_back(
                        fmt::format("The {} was left out: {}.", name_of(part.kind()), error.what()));
                return;
            }
        }
    }

    /// The first option that is easily solved, or else the one that comes nearest with more effort.
    void add_plan(std::size_t part) {
        std::vector<Plan> options = plans_for(context_of(problem_), part);
        options.resize(std::min(options.size(), most_options));
        std::vector<Problem> trials;
        bool is_solved = false;
        for (std::size_t option = 0; option < options.size() && !is_solved; ++option) {
            if (option > 0 && is_exhausted(evaluations_ / 2)) break;
            Problem& trial = trials.emplace_back(problem_);
            trial.set_last_frame(far_frame());
            trial.entries.push_back({std::move(options[option])});
            place_last(context_of(trial));
            add_constraints(context_of(trial));
            fit_horizon(trial);
            is_solved = improve(trial, false);
        }
        for (std::size_t trial = 0; trial < trials.size() && !is_solved; ++trial) {
            if (trial == 0 || !is_exhausted(evaluations_)) is_solved = improve(trials[trial], true);
        }
        Problem before = std::move(problem_);
        problem_ = std::move(*std::ranges::min_element(
            trials, {}, [](const Problem& trial) { return std::max(trial.violation(), met); }));
        const double violation = solution_.violation;
        give_up_unmet();
        if (const char* cause = why_last_cannot_start()) {
            problem_ = std::move(before);
            solution_.violation = violation;
            throw Error("{}", cause);
        }
        // Another way for the ego may be one that it crosses.
        const std::size_t last = problem_.entries.size() - 1;
        const Link& link = problem_.plan(last).link;
        constexpr double apart = 2;
        if (link.kind == Link::Kind::crossing && meeting_of(problem_, last, link.anchor).distance > apart)
            solution_.violation += met;
    }

    const char* why_last_cannot_start() const {
        const Motion& last = problem_.entries.back().motion;
        if (!last.player.way->covers(last.player.s)) return "the road is too short";
        for (const Problem::Entry& other : std::span(problem_.entries).first(problem_.entries.size() - 1)) {
            if (approach_of(other.motion.trace, last.trace, 0).least < 0)
                return "another stands where it would start";
        }
        return nullptr;
    }

    /// Details first, so that what matters most may still be met without them.
    void give_up_unmet() {
        if (problem_.violation() < met) return;
        constexpr double per_essential = 10;
        solution_.violation += problem_.drop_unmet(Weight::detail, met / 2);
        improve(problem_, true);
        solution_.violation += per_essential * problem_.drop_unmet(Weight::essential, met / 2);
    }

    /// The last plan, and those that it is tied to.
    std::vector<std::size_t> neighbours_in(Problem& problem) const {
        const Context context = context_of(problem);
        const std::size_t own = problem.entries.size() - 1, part = problem.plan(own).base.part;
        std::vector<std::size_t> plans{own};
        const auto add = [&](std::size_t plan) {
            if (std::ranges::count(plans, plan) == 0) plans.push_back(plan);
        };
        if (const Encounter* encounter = own > 0 ? context.encounter_of(part) : nullptr)
            add(*context.plan_of(encounter->other_than(part)));
        add(problem.plan(own).link.anchor);
        return plans;
    }

    /// Frees more and more unknowns, so that as many as possible keep their usual values.
    bool improve(Problem& problem, bool is_thorough) const {
        const std::size_t own = problem.entries.size() - 1;
        const auto attempt = [&](const std::vector<Variable>& variables, bool scans) {
            if (scans) problem.scan(variables, met);
            problem.descend(variables, exact);
            fit_horizon(problem);
            return problem.violation() < met;
        };
        // The station of one who is held at a line is not what times it. Its first wait follows that.
        constexpr std::size_t first_wait = 3;
        const Plan& plan = problem.plan(own);
        const bool is_timed = plan.is_held && plan.goes_on && plan.moves.front().wait.is_free();
        const std::vector<Variable> main{{own, is_timed ? first_wait : 0}};
        if (!is_thorough) {
            if (attempt(main, false) || attempt(main, true)) return true;
            problem.drop_unmet(Weight::preference, met / 2);
        }
        const std::vector<std::size_t> near = neighbours_in(problem);
        const std::vector<Variable> timing = problem.variables(near, Sort::angle);
        if (attempt(timing, false) || attempt(timing, true)) return true;
        if (!is_thorough) return false;
        std::vector<Variable> all = problem.variables(near, Sort::rate);
        for (const std::size_t other : all_plans(problem)) {
            if (std::ranges::count(near, other) == 0 && !problem.entries[other].is_settled)
                all.push_back({other, 0});
        }
        return attempt(all, false) || attempt(all, true) || restart(problem, all);
    }

    /// From random values near the present ones.
    bool restart(Problem& problem, const std::vector<Variable>& variables) const {
        constexpr int attempts = 5;
        Random random(problem.entries.size());
        for (int attempt = 0; attempt < attempts && !is_exhausted(evaluations_); ++attempt) {
            Problem trial = problem;
            for (const Variable variable : variables) {
                Unknown& unknown = trial.unknown(variable);
                const double from = unknown.sort <= Sort::time ? unknown.value : unknown.usual;
                unknown.set(random.normal(from, unknown.spread()));
            }
            for (const std::size_t plan : all_plans(trial)) trial.update(plan);
            if (!trial.descend(variables, exact)) {
                trial.scan(std::span(variables).first(std::min<std::size_t>(variables.size(), 2)), met);
                trial.descend(variables, exact);
            }
            fit_horizon(trial);
            if (trial.violation() < problem.violation()) problem = std::move(trial);
            if (problem.violation() < met) return true;
        }
        return false;
    }

    /// Looks as far ahead as anything happens, and notes when each plan crashes.
    void fit_horizon(Problem& problem) const {
        constexpr double afterwards = 3;
        const Context context = context_of(problem);
        double last = 0;
        for (Problem::Entry& entry : problem.entries) {
            if (!entry.is_settled) entry.crashes_at = HUGE_VAL;
        }
        for (const Encounter& encounter : relations_.encounters) {
            const auto a = context.plan_of(encounter.striker), b = context.plan_of(encounter.struck);
            if (!a || !b) continue;
            const Approach approach = approach_of(problem.trace(*a), problem.trace(*b));
            if (encounter.is_later && !problem.entries[*a].is_settled && !problem.entries[*b].is_settled)
                continue;
            last = std::max(last, approach.time);
            if (encounter.ending != Ending::contact || approach.least > 0) continue;
            for (const std::size_t plan : {*a, *b})
                problem.entries[plan].crashes_at = std::min(problem.entries[plan].crashes_at, approach.time);
        }
        for (const std::size_t plan : all_plans(problem)) {
            const Problem::Entry& entry = problem.entries[plan];
            for (const MoveTimes& move : entry.motion.moves)
                last = std::max(last, std::min(move.end, entry.crashes_at));
            last = std::max({last, entry.plan.link.meets_at, time_of_reaching(context, plan).value_or(0)});
        }
        problem.set_last_frame(std::clamp(frame_nearest(last + afterwards), least_frames_, far_frame()));
    }

    /// Plays each plan in the story engine, and moves it until the constraints hold for what that does.
    void correct() {
        constexpr int most_rounds = 5;
        problem_.round();
        const std::vector<std::size_t> all = all_plans(problem_);
        for (int round = 0; round < most_rounds; ++round) {
            measure_in_engine();
            if (problem_.violation() < exact || (round > 1 && problem_.violation() < met)) return;
            if (problem_.descend(problem_.variables(std::span(all).subspan(1), Sort::station), exact) ||
                problem_.descend(problem_.variables(all, Sort::station), exact) ||
                problem_.violation() < met / 4 ||
                problem_.descend(problem_.variables(all, Sort::angle), exact) || problem_.violation() < met)
                continue;
            const std::vector<Variable> variables = problem_.variables(all, Sort::rate);
            if (!is_exhausted(evaluations_ / 2)) problem_.scan(variables, met);
            problem_.descend(variables, exact);
        }
        measure_in_engine();
        problem_.drop_unmet(Weight::preference, met / 2);
        if (problem_.violation() > 2 * met) solution_.violation += problem_.violation();
    }

    void measure_in_engine() {
        fit_horizon(problem_);
        if (std::exchange(stage_.last_frame, problem_.last_frame()) != stage_.last_frame)
            stage_.predictions.clear();
        constexpr double trust = 0.7;
        Scenario pair;
        std::vector<Track> tracks;
        for (const std::size_t index : all_plans(problem_)) {
            Problem::Entry& entry = problem_.entries[index];
            tracks.push_back(stage_.track_of(player_of(entry.plan, stage_.last_frame)));
            tracks.back().actor = std::to_string(index);
            pair.actors.push_back({tracks.back().actor, type_of(entry.plan.base.kind), entry.plan.base.size});
            if (!entry.is_settled) take_track(index, tracks.back());
            if (!entry.plan.link.pet) continue;
            // The estimate leaves out how a box swings in a turn. The metric is in whole frames.
            const Rollout rollout{.frame_count = stage_.last_frame + 1,
                                  .tracks = {tracks[entry.plan.link.anchor], tracks.back()}};
            const Criticality criticality(pair, rollout, rollout.tracks.front().actor);
            const Reading* pet = criticality.worst(Metric::pet);
            if (pet && std::abs(pet->value - *entry.plan.link.pet) > frame_seconds * 0.6)
                entry.pet_error =
                    std::lerp(entry.pet_error, estimated_pet(problem_, index) - pet->value, trust);
        }
    }

    void take_track(std::size_t index, const Track& track) {
        Problem::Entry& entry = problem_.entries[index];
        entry.correction = Motion(entry.plan, stage_.last_frame, true).correction_to(track);
        // Most of those who stand need none, and are then quicker to test.
        if (entry.motion.trace.samples.size() == 1 && track.states.back() == track.states.front())
            entry.correction.resize(1);
        problem_.update(index);
    }

    /// Those that have crashed move as the engine's impacts make them, and the next is put in their way.
    void add_later_impact(const Encounter& encounter) {
        const Context context = context_of(problem_);
        const auto striker = context.plan_of(encounter.striker), struck = context.plan_of(encounter.struck);
        if (!striker || !struck) return;
        settle_crashed();
        const bool is_pushed = problem_.entries[*striker].is_settled;
        const std::size_t wreck = is_pushed ? *striker : *struck, next = is_pushed ? *struck : *striker;
        if (problem_.entries[wreck].is_settled && !problem_.entries[next].is_settled)
            place_before_wreck(context, next, wreck);
        add_constraints_of(context, encounter);
        for (const Sort last : {Sort::station, Sort::angle, Sort::rate}) {
            const std::vector<Variable> variables = problem_.variables(std::array{next}, last);
            if (!problem_.descend(variables, exact)) problem_.scan(variables, met);
            if (problem_.descend(variables, exact)) break;
        }
        correct();
    }

    void settle_crashed() {
        Batch batch = stage_.road;
        batch.has_impacts = true;
        std::vector<Actor> actors;
        Story story;
        for (const std::size_t index : all_plans(problem_)) {
            if (!std::isfinite(problem_.entries[index].crashes_at)) continue;
            const Player player = player_of(problem_.plan(index), stage_.last_frame);
            const Actor& actor = actors.emplace_back(actor_of(stage_, player, std::to_string(index)));
            story.initial.push_back(start_of(stage_, player, actor.id));
            std::ranges::move(events_of(stage_, player, actor.id), std::back_inserter(story.events));
        }
        if (actors.empty()) return;
        batch.add(actors, {}, 0, std::move(story));
        const std::vector<Rollout> rollouts = play_alone(batch, {stage_.seconds(), true});
        for (const Track& track : rollouts.front().tracks) {
            const auto index = static_cast<std::size_t>(std::stoi(track.actor));
            take_track(index, track);
            problem_.entries[index].is_settled = true;
        }
        // What holds between them alone has happened by now.
        std::erase_if(problem_.constraints, [&](const Constraint& constraint) {
            return std::ranges::all_of(constraint.plans,
                                       [&](std::size_t plan) { return problem_.entries[plan].is_settled; });
        });
    }

    Stage& stage_;
    Relations relations_;
    int& evaluations_;
    int least_frames_;
    Problem problem_;
    Solution solution_;
};

}  // namespace

Solution solve(Stage& stage, int& evaluations) {
    return Solver(stage, evaluations).solve();
}

bool is_exhausted(int evaluations) {
    return evaluations > most_evaluations;
}

}  // namespace nearmiss::scene
