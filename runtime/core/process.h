#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace nearmiss {

struct ProcessResult {
    int status = 0;      ///< The exit code, or 128 plus the signal that ended it.
    std::string output;  ///< Standard output.
    std::string errors;  ///< Standard error.
};

/// Runs a program found on PATH, with no shell in between, and waits. Throws `Error` if it cannot start.
ProcessResult run_process(const std::vector<std::string>& command);

/// The same for a program that prints more than should be kept: each line of its standard output goes to
/// `use_line` as it comes. If that throws, the program is ended.
ProcessResult run_process(const std::vector<std::string>& command,
                          const std::function<void(std::string_view)>& use_line);

}  // namespace nearmiss
