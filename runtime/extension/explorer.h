#pragma once

#include <filesystem>

#include "runtime/core/json.h"
#include "runtime/core/progress.h"
#include "runtime/extension/simulate_options.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// Long work on many variants of one scenario. Each `Explorer` reads the members that concern it.
struct Exploration {
    SimulateOptions rollout;
    std::filesystem::path folder;
    int count = 3;  ///< Of scenarios to write.

    std::string goal = "near-miss";
    int attempts = 24;

    std::vector<std::string> axes;
    int sample = 0;
    std::vector<std::string> thresholds;        ///< Such as "ttc=1", below which a variant fails.
    std::vector<std::string> upper_thresholds;  ///< Likewise above.

    int threads = 0;                            ///< 0 for one on each core.
    int tasks = 0;                              ///< Of a Slurm array; 0 for this machine.
    std::optional<std::pair<int, int>> task;    ///< Which share of how many to do, without merging.
    std::vector<std::string> command_line;      ///< What a task runs, after the program's name.
    std::vector<std::filesystem::path> inputs;  ///< No result may take the place of one of these.

    bool finds_boundary = false;  ///< Runs only the cells of the grid that locate where the result changes.
};

/// Registered under its subcommand.
class Explorer {
public:
    static constexpr std::string_view point = "explorer";

    virtual ~Explorer() = default;
    /// Returns what to print. A count of "failed" above 0 sets the exit status.
    virtual Json explore(const Scenario& scenario, const Exploration& order, const Progress& progress) = 0;
};

}  // namespace nearmiss
