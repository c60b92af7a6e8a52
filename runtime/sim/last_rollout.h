#pragma once

#include <mutex>
#include <string>

#include "runtime/sim/stepper.h"

namespace nearmiss {

/// Remembers a rollout, so that the next is computed only from the first frame that its directions change.
/// Safe to share between threads.
class LastRollout {
public:
    /// Runs a new stepper, with the same result as its `run`. `driver` names what drives it.
    void run(Stepper& stepper, const Batch& batch, const std::string& driver, RolloutLength length,
             const Progress& progress);

private:
    struct Record;

    std::mutex mutex_;
    std::shared_ptr<const Record> record_;
};

}  // namespace nearmiss
