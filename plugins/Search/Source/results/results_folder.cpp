#include "plugins/Search/Source/results/results_folder.h"

#include <fstream>

#include "plugins/Search/Source/parsing.h"
#include "runtime/core/random.h"
#include "runtime/evidence/sha256.h"

namespace nearmiss::search {
namespace {

namespace fs = std::filesystem;

/// Holds the name and the hash of each result.
constexpr auto list_name = ".sweep-results.json";

/// Lists from before there were campaigns have a number for a hash.
bool is_unchanged(const fs::path& file, const Json& hash) {
    return fs::is_regular_file(file) &&
           (hash.is_string() ? hash == sha256_of_file(file) : hash == stable_hash(read_file(file)));
}

/// Entry by entry, since a campaign may have saved thousands of cases.
void write_list(const fs::path& staged) {
    std::ofstream list(staged / list_name);
    const char* separator = "";
    list << '{';
    for (const fs::path& file : fs::recursive_directory_iterator(staged)) {
        if (!fs::is_regular_file(file) || file.filename() == list_name) continue;
        list << std::exchange(separator, ",\n") << line_of(file.lexically_relative(staged).string()) << ':'
             << line_of(sha256_of_file(file));
    }
    if (!(list << "}\n" << std::flush)) throw Error("{}: cannot be written", (staged / list_name).string());
}

fs::path free_name_beside(const fs::path& file) {
    fs::path aside = file;
    for (int number = 1; fs::exists(aside); ++number)
        aside.replace_filename(
            fmt::format("{}.kept-{}{}", file.stem().string(), number, file.extension().string()));
    return aside;
}

}  // namespace

void remove_earlier_results(const fs::path& folder, std::span<const fs::path> inputs) {
    if (!fs::exists(folder / list_name)) return;
    std::set<fs::path> spared;
    std::error_code unreadable;
    for (const fs::path& input : inputs) spared.insert(fs::canonical(input, unreadable));
    fs::path name;
    const auto remove_entry = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (event == Json::parse_event_t::key) name = fs::path(parsed.get<std::string>()).lexically_normal();
        // A key that is refused is not kept in memory.
        if (event != Json::parse_event_t::value || depth != 1) return event != Json::parse_event_t::key;
        const bool is_inside = !name.empty() && name.is_relative() && *name.begin() != "..";
        if (is_inside && is_unchanged(folder / name, parsed) &&
            !spared.contains(fs::canonical(folder / name)))
            fs::remove(folder / name);
        return true;
    };
    naming_file(folder / list_name,
                [&] { return Json::parse(std::ifstream(folder / list_name), remove_entry, false); });
}

std::vector<fs::path> place_results(const fs::path& folder, const fs::path& staged) {
    write_list(staged);
    fs::rename(staged / list_name, folder / list_name);
    std::vector<fs::path> moved;
    for (const fs::path& file : fs::recursive_directory_iterator(staged)) {
        if (!fs::is_regular_file(file)) continue;
        const fs::path target = folder / file.lexically_relative(staged);
        naming_file(target, [&] {
            fs::create_directories(target.parent_path());
            if (fs::exists(target) && !is_unchanged(target, sha256_of_file(file)))
                fs::rename(target, moved.emplace_back(free_name_beside(target)));
            fs::rename(file, target);
        });
    }
    fs::remove_all(staged);
    return moved;
}

std::vector<fs::path> write_results(const fs::path& folder, std::vector<OutputFile> files) {
    const fs::path staged = folder / ".new-results";
    fs::remove_all(staged);
    for (OutputFile& file : files) file.path = staged / file.path.filename();
    write_files(files);
    return place_results(folder, staged);
}

}  // namespace nearmiss::search
