#pragma once

#include "runtime/core/files.h"
#include "runtime/scenario/story/story.h"

namespace nearmiss::openscenario {

/// The map and the catalogs that go with an exported scenario. Beside the original they are already there.
/// Anywhere else they are put inside the scenario's folder, where no other file is in the way. Each call
/// takes a path as the scenario writes it, and returns the one that it has to write from now on.
class Companions {
public:
    /// `source` outlives this.
    Companions(const StorySource& source, const std::filesystem::path& scenario_file);

    std::string place_map(const std::string& written, const std::string& bytes);
    /// For a road that was edited.
    std::string place_new_map(const std::string& bytes);
    std::string place_catalogs(const std::string& written);

    /// Those that are not there yet.
    std::vector<OutputFile> files() const;

private:
    bool is_at_home(const std::string& written) const;
    bool holds(const std::filesystem::path& key, const std::string& bytes) const;
    bool has_room(const std::filesystem::path& key, const std::string& bytes) const;
    std::string place(const std::filesystem::path& wanted, const std::string& bytes);

    const StorySource& source_;
    std::filesystem::path file_;
    std::filesystem::path folder_;
    std::map<std::filesystem::path, std::string> placed_;  ///< Their bytes, by their paths from the folder.
};

/// The path without the steps that lead out of its folder.
std::filesystem::path kept_inside(const std::filesystem::path& path);
/// "road-2.xodr" for 2, and the path itself for 1.
std::filesystem::path with_number(const std::filesystem::path& path, int number);
/// Whether the file is there and has these bytes.
bool has_bytes(const std::filesystem::path& file, const std::string& bytes);

}  // namespace nearmiss::openscenario
