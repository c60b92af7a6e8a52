#include "runtime/evidence/planner_files.h"

#include <algorithm>
#include <fstream>
#include <set>

#include "runtime/core/error.h"
#include "runtime/core/files.h"
#include "runtime/core/random.h"

namespace nearmiss {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 1000;
/// A larger one, such as a network's weights, is known by its size and its time.
constexpr std::uintmax_t most_bytes_read = 16 << 20;

bool is_program(const fs::path& file) {
    static const std::set<std::string> extensions{"py",  "sh",   "js",  "jar",  "m",           "jl",  "lua",
                                                  "rb",  "pl",   "so",  "yaml", "yml",         "ini", "toml",
                                                  "cfg", "onnx", "pth", "pt",   "safetensors", "fmu"};
    std::error_code missing;
    const fs::file_status status = fs::status(file, missing);
    return fs::is_regular_file(status) &&
           (extensions.contains(extension_of(file)) ||
            (!file.has_extension() && (status.permissions() & fs::perms::owner_exec) != fs::perms::none));
}

/// 0 for a file that has gone.
std::uint64_t hash_of(const fs::path& file) {
    std::error_code missing;
    const std::uintmax_t size = fs::file_size(file, missing);
    if (missing) return 0;
    if (size > most_bytes_read)
        return Random(size).keyed(fs::last_write_time(file).time_since_epoch().count()).next();
    try {
        return stable_hash(read_file(file));
    } catch (const Error&) {
        return size;  // A program may be run without being readable.
    }
}

std::set<std::string_view> pieces_of(std::string_view text, auto is_separator) {
    std::set<std::string_view> pieces;
    for (auto from = text.begin(); from != text.end();) {
        const auto to = std::find_if(from, text.end(), is_separator);
        if (to != from) pieces.emplace(from, to);
        from = to == text.end() ? to : to + 1;
    }
    return pieces;
}

bool ends_name(unsigned char letter) {
    return letter < 0x80 && !std::isalnum(letter) && letter != '_' && letter != '-';
}

}  // namespace

PlannerFiles::PlannerFiles(const std::string& command) {
    if (command.empty()) return;
    // Cut at the quotes alone too, for paths with spaces.
    for (const std::string_view separators : {"\"'", "\"' \t\n=:;|&<>()"}) {
        for (const std::string_view word :
             pieces_of(command, [&](char letter) { return separators.find(letter) != separators.npos; })) {
            const char* home = word.starts_with("~/") ? std::getenv("HOME") : nullptr;
            const fs::path path = home ? home / fs::path(word.substr(2)) : fs::path(word);
            std::error_code missing;
            add(path);
            // As in "cd planner && python3 main.py".
            if (fs::is_directory(path, missing)) add_those_named(path, command);
        }
    }
    add_those_named(".", command);
}

void PlannerFiles::add(const fs::path& file) {
    if (files_.size() >= most_files || !is_program(file)) return;
    const fs::path path = fs::canonical(file);
    if (std::ranges::count(files_, path, &File::path) > 0) return;
    files_.push_back({path, fs::last_write_time(path), hash_of(path)});
    if (fs::file_size(path) > most_bytes_read || !std::ifstream(path)) return;
    const std::string text = read_file(path);
    if (text.find('\0') == std::string::npos) add_those_named(path.parent_path(), text);
}

void PlannerFiles::add_those_named(const fs::path& folder, std::string_view text) {
    std::set<std::string_view> names = pieces_of(text, ends_name);
    names.insert({"__init__", "__main__"});
    std::error_code unreadable;
    const std::set<fs::path> entries(fs::directory_iterator(folder, unreadable), fs::directory_iterator{});
    for (const fs::path& entry : entries) {
        if (!names.contains(entry.stem().string())) continue;
        if (fs::is_directory(fs::symlink_status(entry, unreadable)))
            add_those_named(entry, text);
        else
            add(entry);
    }
}

std::vector<fs::path> PlannerFiles::paths() const {
    std::vector<fs::path> all;
    for (const File& file : files_) all.push_back(file.path);
    return all;
}

std::uint64_t PlannerFiles::hash() const {
    std::uint64_t all = 0;
    for (const File& file : files_) all = Random(all).keyed(file.hash).next();
    return all;
}

std::optional<fs::path> PlannerFiles::changed_file() const {
    for (const File& file : files_) {
        std::error_code missing;
        if (fs::last_write_time(file.path, missing) != file.written && hash_of(file.path) != file.hash)
            return file.path;
    }
    return std::nullopt;
}

void PlannerFiles::require_unchanged() const {
    if (const auto file = changed_file())
        throw Error(
            "{}: the planner has changed during the run; start again, so that all results are of one planner",
            file->string());
}

}  // namespace nearmiss
