#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace nearmiss {

/// The program files of a planner's command: those that it names, and those beside them that they name in
/// turn, such as a script's modules and settings. Logs and other data are not among them.
class PlannerFiles {
public:
    explicit PlannerFiles(const std::string& command);

    /// Absolute, in the order in which they were found.
    std::vector<std::filesystem::path> paths() const;
    /// Of their contents when this was made.
    std::uint64_t hash() const;
    /// The first that has changed since, if any.
    std::optional<std::filesystem::path> changed_file() const;
    /// Throws an `Error` if there is one, because a rollout may start the planner afresh.
    void require_unchanged() const;

private:
    struct File {
        std::filesystem::path path;
        std::filesystem::file_time_type written;
        std::uint64_t hash = 0;
    };

    void add(const std::filesystem::path& file);
    void add_those_named(const std::filesystem::path& folder, std::string_view text);

    std::vector<File> files_;
};

}  // namespace nearmiss
