#pragma once

#include <mutex>

#include "runtime/extension/planner.h"
#include "runtime/plugin/host.h"

namespace nearmiss::planners {

class IdleProcesses;

/// The user's own planner: a command that speaks JSON, or a file that a `PlannerFormat` runs.
class ProcessPlanner : public Planner {
public:
    explicit ProcessPlanner(PluginHost& host) : host_(host) {}

    std::string title() const override;
    std::unique_ptr<Planning> start(const std::string& command) const override;
    std::string version(const std::string& command) const override;
    PlannerRecord record(const std::string& command) const override;
    void restart() const override;

private:
    std::shared_ptr<IdleProcesses> processes_of(const std::string& command) const;

    PluginHost& host_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<IdleProcesses> idle_;  ///< Of the last command that was started.
};

}  // namespace nearmiss::planners
