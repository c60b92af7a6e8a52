#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "plugins/Planners/Source/conversation.h"
#include "runtime/evidence/planner_files.h"

namespace nearmiss::planners {

/// The processes of one command that have offered to serve another rollout. Safe to share between threads.
class IdleProcesses {
public:
    explicit IdleProcesses(std::string command);

    /// Whether starting `command` now would give the same planner as these processes are.
    bool runs(const std::string& command) const;

    /// One that is waiting, or else a new one.
    std::unique_ptr<Conversation> take();
    void put_back(std::unique_ptr<Conversation> process);

private:
    std::string command_;
    std::filesystem::path folder_;  ///< The working directory.
    PlannerFiles files_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Conversation>> processes_;
};

}  // namespace nearmiss::planners
