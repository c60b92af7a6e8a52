#include "plugins/Planners/Source/idle_processes.h"

namespace nearmiss::planners {

IdleProcesses::IdleProcesses(std::string command)
    : command_(std::move(command)), folder_(std::filesystem::current_path()), files_(command_) {}

bool IdleProcesses::runs(const std::string& command) const {
    return command == command_ && folder_ == std::filesystem::current_path() && !files_.changed_file();
}

std::unique_ptr<Conversation> IdleProcesses::take() {
    std::unique_lock lock(mutex_);
    while (!processes_.empty()) {
        std::unique_ptr<Conversation> process = std::move(processes_.back());
        processes_.pop_back();
        if (!process->is_waiting()) continue;
        process->forget_last_words();
        return process;
    }
    lock.unlock();
    return std::make_unique<Conversation>(command_);
}

void IdleProcesses::put_back(std::unique_ptr<Conversation> process) {
    const std::scoped_lock lock(mutex_);
    processes_.push_back(std::move(process));
}

}  // namespace nearmiss::planners
