#pragma once

#include "plugins/Search/Source/search/goal.h"
#include "plugins/Search/Source/search/ideas.h"
#include "plugins/Search/Source/work/pool.h"
#include "runtime/evidence/planner_files.h"

namespace nearmiss::search {

/// The best that one attempt found.
struct Find {
    int attempt = 0;
    Genes genes{};
    int until = 0;  ///< The frame in which the actor is handed back.
    bool is_reached = false;
    bool is_avoidable = false;
    Outcome outcome;
    double effort = 0;
    int rollouts = 0;
    int failures = 0;  ///< Of the planner, among those.
    std::string failure;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Find, attempt, genes, until, is_reached, is_avoidable, outcome, effort,
                                   rollouts, failures, failure)

/// Adds events for other actors to the story, and tunes their parameters in closed loop. Safe to share
/// between threads.
class Searcher {
public:
    /// Throws an `Error` if there is no ego, or nobody who could reach it.
    Searcher(PluginHost& host, const Scenario& scenario, const std::string& goal, SimulateOptions options,
             const Progress& progress);
    Searcher(const Searcher&) = delete;
    Searcher& operator=(const Searcher&) = delete;

    const Goal& goal() const { return goal_; }
    /// Each gives a `Find`.
    Units attempts(int count) const;
    /// Up to `count` that reach the goal and differ from each other: the avoidable first, and then the most
    /// critical.
    std::vector<Find> best_of(std::vector<Find> finds, int count) const;
    /// With its events, its rollout, and checks that say what was found.
    Scenario scenario_of(const Find& find, const Progress& progress) const;

private:
    class Attempt;

    const Idea& idea_of(int attempt) const { return ideas_[attempt % ideas_.size()]; }
    Story story_for(const Find& find) const;
    Trial trial_of(Story story) const;
    bool are_alike(const Find& a, const Find& b) const;

    PluginHost& host_;
    bool is_wide_;
    SimulateOptions options_;
    PlannerFiles planner_;
    Scenario calm_;
    std::size_t calm_reasons_;  ///< Why its result is "not tested". A find may have no more.
    Goal goal_;
    std::vector<Idea> ideas_;
};

}  // namespace nearmiss::search
