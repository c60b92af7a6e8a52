#pragma once

#include <filesystem>

#include "runtime/scenario/story/story.h"

// The files of an opened scenario, as `Story::source` keeps them. A file's key is its path from the folder
// of the scenario's file.

namespace nearmiss::openscenario {

/// The keys of `StorySource::notes`.
namespace kept {
/// The key of the map. Its bytes are the road's `opendrive_source`, unless it has no roads.
inline const std::string map = "map";
/// Checksums by which an edit of the map or of a light's program is seen. The light's id follows that key.
inline const std::string map_checksum = "map checksum";
inline const std::string light_checksum = "checksum of light ";
/// The key of the <ParameterValueDistribution> that was opened as its first variant.
inline const std::string distribution = "distribution";
/// The scenario's folder. It is kept only if a parameter picks the map or a catalog's folder.
inline const std::string folder = "folder";
}  // namespace kept

/// Empty if there is none.
std::string note_of(const StorySource& source, const std::string& key);

/// The key of a path as a scenario writes it, on whichever system.
std::string key_of(std::string written);

/// Where the map that a scenario in `folder` names is found. Empty if it is not.
std::filesystem::path find_map(const std::filesystem::path& folder, const std::string& written);

/// The keys of the kept files that a catalog's <Directory> stands for.
std::vector<std::string> catalogs_in(const StorySource& source, const std::string& directory);

/// The text of an XML file in UTF-8, with the byte order mark that it has.
struct Decoded {
    std::string text;
    const char* encoding = "UTF-8";  ///< As iconv calls it.
};
Decoded decoded(std::string bytes);

}  // namespace nearmiss::openscenario
