#include "plugins/OpenScenario/Source/as_opened/companions.h"

#include "plugins/OpenScenario/Source/read/files.h"
#include "runtime/core/error.h"
#include "runtime/io/opendrive/seal.h"

namespace nearmiss::openscenario {
namespace {

namespace fs = std::filesystem;

bool is_inside(const fs::path& path) {
    return path.is_relative() && (path.empty() || *path.begin() != "..");
}

bool is_file(const fs::path& file) {
    std::error_code missing;
    return fs::is_regular_file(file, missing);
}

/// The keys come from a saved file, which must not make an export write files of any other kind.
fs::path with_extension(fs::path path, const std::string& usual) {
    return extension_of(path) == usual || extension_of(path) == "xml" ? path : path += "." + usual;
}

fs::path catalog_name(const fs::path& key) {
    return with_extension(key.filename(), "xosc");
}

}  // namespace

Companions::Companions(const StorySource& source, const fs::path& scenario_file)
    : source_(source),
      file_(scenario_file),
      folder_(fs::absolute(scenario_file).lexically_normal().parent_path()) {}

/// Whether the folder has the original, or what the user has made of it, and that names the same path.
bool Companions::is_at_home(const std::string& written) const {
    const fs::path original = folder_ / source_.file;
    return has_bytes(original, source_.files.at(source_.file)) ||
           (is_file(original) && decoded(read_file(original)).text.find(written) != std::string::npos);
}

bool Companions::holds(const fs::path& key, const std::string& bytes) const {
    return has_bytes((folder_ / key).lexically_normal(), bytes);
}

bool Companions::has_room(const fs::path& key, const std::string& bytes) const {
    if (key == file_.filename()) return false;
    if (const auto taken = placed_.find(key); taken != placed_.end()) return taken->second == bytes;
    for (fs::path outer = key.parent_path(); !outer.empty(); outer = outer.parent_path()) {
        if (is_file(folder_ / outer)) return false;
    }
    std::error_code missing;
    return !fs::exists(fs::symlink_status(folder_ / key, missing)) || holds(key, bytes);
}

std::string Companions::place(const fs::path& wanted, const std::string& bytes) {
    int number = 1;
    while (!has_room(with_number(wanted, number), bytes)) ++number;
    const fs::path key = with_number(wanted, number);
    placed_[key] = bytes;
    // A leading $ would name a parameter.
    return key.string().starts_with('$') ? "./" + key.string() : key.string();
}

std::string Companions::place_map(const std::string& written, const std::string& bytes) {
    const fs::path found = find_map(folder_, written), key = note_of(source_, kept::map);
    const bool is_local = is_inside(key_of(written));
    if (!found.empty() && has_bytes(found, bytes) && (is_local || is_at_home(written))) return written;
    const std::string path = place(with_extension(kept_inside(key), "xodr"), bytes);
    return is_local && found.empty() && path == key ? written : path;
}

std::string Companions::place_new_map(const std::string& bytes) {
    const fs::path key = file_.filename().replace_extension("xodr");
    // As with any profile, the road of an earlier export under this name is replaced.
    const auto is_named_by_earlier = [&] {
        return is_file(file_) && read_file(file_).find(key.string()) != std::string::npos;
    };
    if (key != note_of(source_, kept::map) && is_file(folder_ / key) && is_named_by_earlier() &&
        opendrive::is_sealed(read_file(folder_ / key)))
        placed_[key] = bytes;
    return place(key, bytes);
}

std::string Companions::place_catalogs(const std::string& written) {
    const std::vector<std::string> keys = catalogs_in(source_, written);
    const auto all = [&](const auto& test) {
        return std::ranges::all_of(keys,
                                   [&](const std::string& key) { return test(key, source_.files.at(key)); });
    };
    const fs::path named = key_of(written);
    if (all([&](const fs::path& key, const std::string& bytes) { return holds(key, bytes); }) &&
        (keys.empty() || is_inside(named) || is_at_home(written)))
        return written;
    // A player finds a catalog by the name of its file, so it is the folder that gets a number.
    const fs::path own = fs::path(keys.front()).parent_path(), wanted = kept_inside(own);
    fs::path directory = wanted;
    const auto fits = [&](const fs::path& key, const std::string& bytes) {
        return has_room(directory / catalog_name(key), bytes);
    };
    for (int number = 2; !all(fits); ++number)
        directory = with_number(wanted.empty() ? "catalogs" : wanted, number);
    for (const std::string& key : keys) placed_[directory / catalog_name(key)] = source_.files.at(key);
    if (directory == own) return written;
    return "./" + (named == keys.front() ? directory / catalog_name(named) : directory).string();
}

std::vector<OutputFile> Companions::files() const {
    std::vector<OutputFile> files;
    for (const auto& [key, bytes] : placed_) {
        if (!holds(key, bytes)) files.push_back({file_.parent_path() / key, bytes});
    }
    return files;
}

fs::path kept_inside(const fs::path& path) {
    if (path.is_absolute()) return path.filename();
    fs::path inside;
    for (const fs::path& step : path) {
        if (step != ".." && step != ".") inside /= step;
    }
    return inside;
}

fs::path with_number(const fs::path& path, int number) {
    if (number == 1) return path;
    return path.parent_path() /
           fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string());
}

bool has_bytes(const fs::path& file, const std::string& bytes) {
    return is_file(file) && fs::file_size(file) == bytes.size() && read_file(file) == bytes;
}

}  // namespace nearmiss::openscenario
