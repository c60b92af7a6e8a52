#include "plugins/Requests/Runtime/report_list.h"

#include <cstring>
#include <ranges>
#include <set>

#include "runtime/core/files.h"
#include "runtime/core/json.h"
#include "runtime/core/phrase.h"
#include "runtime/extension/report_batch.h"
#include "runtime/io/prose.h"

namespace nearmiss::reports {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_reports = 100'000;
constexpr std::uintmax_t most_list_bytes = 256 << 20;
/// File systems allow 255.
constexpr std::size_t most_stem_bytes = 150;

// In the order in which they are preferred.
constexpr std::array text_keys{"text", "narrative", "report", "description", "summary", "prompt"};
constexpr std::array id_keys{"id", "report_id", "report id", "case_id", "case id", "case", "name"};

std::string lower_case(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return text;
}

/// The value of the first of `keys` that the object has, in any letter case.
const Json* value_among(const Json& object, std::span<const char* const> keys) {
    for (const char* wanted : keys) {
        for (const auto& [key, value] : object.items()) {
            if (lower_case(key) == wanted) return &value;
        }
    }
    return nullptr;
}

/// Where no key is a usual one, the narrative is the longest text but the `id`.
std::string narrative_in(const Json& line, const Json* id) {
    if (line.is_string()) return line;
    if (!line.is_object()) throw Error("is neither a JSON object nor a text");
    const Json* named = value_among(line, text_keys);
    if (named && !named->is_number()) return named->is_string() ? named->get<std::string>() : "";
    std::string longest;
    for (const Json& value : line) {
        if (&value == id) continue;
        if (value.is_string() && value.get_ref<const std::string&>().size() > longest.size()) longest = value;
    }
    return longest;
}

class ReportList {
public:
    void add_lines(const fs::path& file, const std::string& name) {
        const std::string text = utf8_of(read_file(file, most_list_bytes));
        for (int number = 0; const auto piece : std::views::split(text, '\n')) {
            ++number;
            const std::string_view line(piece.begin(), piece.end());
            if (line.find_first_not_of(" \t\r") == line.npos) continue;
            Report report{fmt::format("{}, line {}", name, number),
                          fmt::format("{}-{}", file.stem().string(), number)};
            try {
                const Json json = parse_json(line);
                const Json* id = json.is_object() ? value_among(json, id_keys) : nullptr;
                if (id && (id->is_number() || (id->is_string() && !id->get<std::string>().empty())))
                    report.name = report.stem = id->is_string() ? id->get<std::string>() : id->dump();
                report.text = tidy_prose(narrative_in(json, id));
            } catch (const Error& error) {
                report.fault = error.what();
            }
            add(std::move(report));
        }
    }

    void add_file(const fs::path& file, const fs::path& name) {
        static const std::set<std::string> texts{"txt", "text", "md", ""};
        Report report{name.string(), fs::path(name).replace_extension().string()};
        try {
            if (is_json_lines(file)) return add_lines(file, report.name);
            if (!texts.contains(extension_of(file))) throw Error("is not a text file; save its text as .txt");
            report.text = read_prose(file);
        } catch (const Error& error) {
            report.fault = error.what();
        }
        add(std::move(report));
    }

    std::vector<Report> finish() && { return std::move(reports_); }

private:
    void add(Report report) {
        if (reports_.size() == most_reports) throw Error("has more than {} reports; split it", most_reports);
        if (report.fault.empty() && report.text.empty()) report.fault = phrase("has no text");
        report.stem = free_stem(std::move(report.stem));
        reports_.push_back(std::move(report));
    }

    /// An id may hold anything, such as "../x".
    std::string free_stem(std::string stem) {
        std::ranges::replace_if(
            stem,
            [](unsigned char letter) { return letter < 0x80 && !std::isalnum(letter) && letter != '_'; },
            '-');
        stem.erase(0, stem.find_first_not_of('-'));
        if (stem.size() > most_stem_bytes) {
            std::size_t end = most_stem_bytes;
            while (end > 0 && (stem[end] & 0xC0) == 0x80) --end;  // Not within a character.
            stem.resize(end);
        }
        if (stem.empty()) stem = "report";
        std::string free = stem;
        for (int& copies = copies_[lower_case(stem)]; !taken_.insert(lower_case(free)).second;)
            free = fmt::format("{}-{}", stem, ++copies + 1);
        return free;
    }

    std::vector<Report> reports_;
    std::set<std::string> taken_;
    std::map<std::string, int> copies_;
};

/// Without what an earlier run has written among them.
std::vector<fs::path> files_below(const fs::path& folder, const fs::path& skipped) {
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        const fs::path& path = entry->path();
        std::error_code missing;
        if (path.filename().string().starts_with('.') || fs::equivalent(path, skipped, missing)) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(missing) && extension_of(path) != "nearmiss" &&
                   path.filename() != report_table_file) {
            files.push_back(path);
        }
        if (files.size() > most_reports) throw Error("has more than {} reports; split it", most_reports);
    }
    std::ranges::sort(
        files, [](const fs::path& a, const fs::path& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
    return files;
}

}  // namespace

std::vector<Report> reports_in(const fs::path& input, const fs::path& skipped) {
    return naming_file(input, [&] {
        ReportList list;
        if (fs::is_directory(input)) {
            for (const fs::path& file : files_below(input, skipped))
                list.add_file(file, file.lexically_relative(input));
        } else if (is_json_lines(input) || !fs::exists(input)) {
            list.add_lines(input, input.filename().string());
        } else {
            list.add_file(input, input.filename());
        }
        std::vector<Report> reports = std::move(list).finish();
        if (reports.empty()) throw Error("has no reports");
        return reports;
    });
}

}  // namespace nearmiss::reports
