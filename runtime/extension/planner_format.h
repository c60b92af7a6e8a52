#pragma once

#include <memory>
#include <span>
#include <string>

#include "runtime/sim/planning.h"

namespace nearmiss {

/// Runs a planner that is packaged as a file, such as an FMU. It is registered under the file's extension, in
/// lower case and without the dot, and gets each `--planner` command whose first word has that extension.
class PlannerFormat {
public:
    static constexpr std::string_view point = "planner format";

    virtual ~PlannerFormat() = default;

    /// `words` are those of the command: the file, and then its arguments. May be called from any thread.
    virtual std::unique_ptr<Planning> start(std::span<const std::string> words) const = 0;
    /// The version that the file states, if any.
    virtual std::string version(std::span<const std::string> words) const = 0;
};

}  // namespace nearmiss
