#pragma once

#include <functional>

#include "plugins/Search/Source/shrink/failure.h"
#include "runtime/app/simulate.h"

namespace nearmiss::search {

/// A failing scenario, which takes only those changes after which it fails in the same way.
class Reduction {
public:
    using Change = std::function<void(Scenario&)>;

    /// A scenario, with the rollout in which it fails.
    struct Case {
        Scenario scenario;
        Failure failure;
    };

    /// Throws an `Error` if it does not fail.
    Reduction(PluginHost& host, const Scenario& scenario, SimulateOptions options, const Progress& progress);

    PluginHost& host() const { return host_; }
    const Case& original() const { return original_; }
    const Case& current() const { return current_; }
    const Scenario& scenario() const { return current_.scenario; }
    /// Goes back to an earlier `current()`.
    void restore(Case earlier) { current_ = std::move(earlier); }

    /// Makes the change to a copy, simulates that, and keeps it if it fails as the original did. `change` may
    /// throw an `Error` to withdraw.
    bool attempt(const Change& change);
    /// Ends the rollout at the first whole second after the failure.
    void trim();
    /// Simulates the result once more, since a planner's results may vary.
    bool fails_again();

    /// For the progress that each attempt reports.
    void begin_stage(const char* stage, double fraction) {
        stage_ = stage;
        fraction_ = fraction;
    }
    int rollouts() const { return rollouts_; }
    /// It has stopped trying, so that a large scenario takes a bounded time.
    bool is_exhausted() const;

private:
    Scenario simulated(Scenario scenario, const SimulateOptions& options);
    /// Nothing unless it fails as the original did.
    std::optional<Case> failing(Scenario scenario, const SimulateOptions& options);
    /// With a length that leaves room for the failure to come a little later.
    SimulateOptions options_around(const Failure& failure) const;
    bool is_avoidable(const Case& tested);

    PluginHost& host_;
    SimulateOptions options_;
    const Progress& progress_;
    const char* stage_;
    double fraction_ = 0;
    int rollouts_ = 0;
    Case original_;
    Case current_;
    bool was_avoidable_ = false;
};

}  // namespace nearmiss::search
