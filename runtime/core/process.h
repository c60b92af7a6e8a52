#pragma once

#include <string>
#include <vector>

namespace nearmiss {

struct ProcessResult {
    int status = 0;      ///< The exit code, or 128 plus the signal that ended it.
    std::string output;  ///< Standard output.
    std::string errors;  ///< Standard error.
};

/// Runs a program found on PATH, with no shell in between, and waits. Throws `Error` if it cannot start.
ProcessResult run_process(const std::vector<std::string>& command);

}  // namespace nearmiss
