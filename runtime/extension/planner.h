#pragma once

#include <memory>
#include <string>

#include "runtime/scenario/review.h"
#include "runtime/sim/planning.h"

namespace nearmiss {

/// The planner that runs the user's command, or the FMU that the command names.
inline constexpr std::string_view process_planner = "process";

/// Drives the ego in place of the traffic model.
class Planner {
public:
    static constexpr std::string_view point = "planner";

    virtual ~Planner() = default;

    virtual std::string title() const = 0;
    /// `command` is what the user gave with `--planner`. May be called from any thread.
    virtual std::unique_ptr<Planning> start(const std::string& command) const = 0;
    /// The version that it states for evidence, if any. It may start the planner to ask, and may throw.
    virtual std::string version(const std::string& /*command*/) const { return {}; }
    /// Ends the processes that it keeps between rollouts, so that the next rollout starts the planner afresh.
    virtual void restart() const {}
    /// What a rollout keeps of it. It starts no program.
    virtual PlannerRecord record(const std::string& /*command*/) const { return {}; }
};

}  // namespace nearmiss
