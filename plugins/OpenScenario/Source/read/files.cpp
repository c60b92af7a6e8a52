#include "plugins/OpenScenario/Source/read/files.h"

#include <pugixml.hpp>

#include "plugins/OpenScenario/Source/read/element.h"
#include "runtime/io/text_encoding.h"

namespace nearmiss::openscenario {
namespace {

namespace fs = std::filesystem;

/// Scenarios that were made on Windows may spell the name in another letter case.
fs::path in_any_case(const fs::path& file) {
    std::error_code missing;
    if (fs::exists(file, missing)) return file;
    for (const fs::path& other : fs::directory_iterator(file.parent_path(), missing)) {
        if (equal_ignoring_case(other.filename().string(), file.filename().string())) return other;
    }
    return file;
}

/// By the byte order mark or the declaration.
const char* declared_encoding(std::string_view bytes) {
    constexpr std::size_t declaration_bytes = 256;
    static const std::map<pugi::xml_encoding, const char*> names{{pugi::encoding_utf16_le, "UTF-16LE"},
                                                                 {pugi::encoding_utf16_be, "UTF-16BE"},
                                                                 {pugi::encoding_utf32_le, "UTF-32LE"},
                                                                 {pugi::encoding_utf32_be, "UTF-32BE"},
                                                                 {pugi::encoding_latin1, "ISO-8859-1"}};
    const auto found = names.find(
        pugi::xml_document().load_buffer(bytes.data(), std::min(bytes.size(), declaration_bytes)).encoding);
    return found == names.end() ? "UTF-8" : found->second;
}

}  // namespace

std::string note_of(const StorySource& source, const std::string& key) {
    const auto found = source.notes.find(key);
    return found == source.notes.end() ? "" : found->second;
}

std::string key_of(std::string written) {
    std::ranges::replace(written, '\\', '/');
    const fs::path path = fs::path(written).lexically_normal();
    return (path.has_filename() ? path : path.parent_path()).string();
}

fs::path find_map(const fs::path& folder, const std::string& written) {
    const fs::path named = (folder / key_of(written)).lexically_normal();
    // CARLA's scenarios give only a map's name, and files that were moved are often kept together.
    for (const fs::path& spelled : {named, fs::path(named) += ".xodr", folder / named.filename()}) {
        std::error_code missing;
        if (fs::path map = in_any_case(spelled); fs::is_regular_file(map, missing)) return map;
    }
    return {};
}

std::vector<std::string> catalogs_in(const StorySource& source, const std::string& directory) {
    const std::string folder = key_of(directory), map = note_of(source, kept::map),
                      distribution = note_of(source, kept::distribution);
    std::vector<std::string> keys;
    for (const auto& [key, bytes] : source.files) {
        if (key == source.file || key == map || key == distribution) continue;
        // openPASS names the catalog's file instead of its folder.
        if (key == folder || fs::path(key).parent_path() == (folder == "." ? "" : folder))
            keys.push_back(key);
    }
    return keys;
}

Decoded decoded(std::string bytes) {
    // Most files need no conversion, which is slow for a long replay.
    const auto is_ascii = [](unsigned char byte) { return byte != 0 && byte < 0x80; };
    if (declared_encoding(bytes) == std::string_view("UTF-8") && std::ranges::all_of(bytes, is_ascii))
        return {std::move(bytes)};
    // Editors on Windows save in its code page, whatever the declaration says.
    for (const char* encoding : {declared_encoding(bytes), "WINDOWS-1252", "ISO-8859-1"}) {
        if (auto text = utf8_from(encoding, bytes)) return {std::move(*text), encoding};
    }
    throw Error("is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8");
}

}  // namespace nearmiss::openscenario
