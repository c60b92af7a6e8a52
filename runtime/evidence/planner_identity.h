#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "runtime/core/json.h"
#include "runtime/extension/simulate_options.h"
#include "runtime/plugin/host.h"

namespace nearmiss {

/// Who drove the ego, as a report or a sign-off records it.
struct PlannerIdentity {
    struct File {
        std::filesystem::path path;
        std::string sha256;  ///< Empty if it can be run but not read.
    };

    std::string name;         ///< As `SimulateOptions::planner`: empty if no planner drives.
    std::string command;      ///< Empty for a planner that runs none.
    std::vector<File> files;  ///< The command's `PlannerFiles`.
    std::string version;      ///< What the planner states. Empty if it states none.
    std::string failure;      ///< Why it could not be asked for its version.

    /// A SHA-256 that changes with the name, the command, the files' contents or the version. It is empty if
    /// no planner drives.
    std::string hash() const;
};

/// Reads the planner's files, and starts it to ask for its version, so this can take as long as its start.
/// A planner that is broken or missing gives a `failure`; nothing is thrown.
PlannerIdentity identify_planner(PluginHost& host, const SimulateOptions& options);

/// Its members by their names, and "hash".
Json json_of(const PlannerIdentity& identity);

}  // namespace nearmiss
