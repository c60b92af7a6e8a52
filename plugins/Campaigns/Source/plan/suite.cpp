#include "plugins/Campaigns/Source/plan/suite.h"

#include <fmt/ranges.h>

#include "plugins/Search/Source/sweep/design.h"
#include "runtime/core/files.h"
#include "runtime/core/locations.h"
#include "runtime/evidence/sign_off.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::campaigns {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_bytes = 16 << 20;
/// A few bytes of a range can stand for a million.
constexpr std::size_t most_values = 1'000'000;

std::string in_lower_case(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

/// A mistyped key must not pass as applied.
void require_known_keys(const Json& object, const std::vector<std::string_view>& known) {
    if (!object.is_object()) throw Error("has to be an object with the keys {}", fmt::join(known, ", "));
    for (const auto& item : object.items()) {
        if (std::ranges::count(known, item.key()) == 0)
            throw Error("has no key \"{}\"; it has {}", item.key(), fmt::join(known, ", "));
    }
}

std::string text_at(const Json& object, const char* key) {
    if (object.contains(key) && !object[key].is_string()) throw Error("\"{}\" has to be a text", key);
    return object.value(key, "");
}

Json list_at(const Json& object, const char* key) {
    if (object.contains(key) && !object[key].is_array()) throw Error("\"{}\" has to be a list", key);
    return object.value(key, Json::array());
}

std::vector<std::string> texts_in(const Json& list) {
    std::vector<std::string> texts;
    for (const Json& each : list) {
        if (!each.is_string() && !each.is_number()) throw Error("a list may hold only numbers and texts");
        texts.push_back(each.is_string() ? each.get<std::string>() : story::text_of(each.get<double>()));
    }
    return texts;
}

/// A list, or a range such as "10:40:5".
std::vector<std::string> values_in(const Json& given, const std::string& name) {
    if (given.is_string()) return texts_in(search::numbers_in(given, name));
    return texts_in(given.is_array() ? given : Json::array({given}));
}

CaseAxis axis_in(const Json& axis, std::size_t& value_count) {
    if (!axis.is_object() || axis.empty())
        throw Error("each of \"vary\" has to give parameters their values");
    std::vector<story::Values> sets;
    for (const auto& item : axis.items()) {
        const std::string& name = item.key();
        const std::vector<std::string> values =
            naming_file(name, [&] { return values_in(item.value(), name); });
        value_count += values.size();
        if (value_count > most_values) throw Error("a suite has at most {} values", most_values);
        if (values.empty() || (!sets.empty() && values.size() != sets.size()))
            throw Error("{} needs values, and as many as those that vary together with it", name);
        sets.resize(values.size());
        for (std::size_t i = 0; i < values.size(); ++i) sets[i][name] = values[i];
    }
    return {CaseAxis::Origin::suite, sets};
}

Constraint constraint_in(const std::string& text) {
    const std::size_t sign = text.find('>');
    if (sign == std::string::npos)
        throw Error("write the constraint \"{}\" as in \"$gap > 2 * $speed\"", text);
    return {text.substr(0, sign), text.substr(sign + 1)};
}

Source source_in(const Json& entry, const fs::path& folder, std::size_t& value_count) {
    require_known_keys(entry, {"name", "prompt", "file", "requirement", "vary", "constraints"});
    const std::string file = text_at(entry, "file");
    Source source{.name = text_at(entry, "name"),
                  .file = file.empty() ? "" : folder / file,
                  .prompt = text_at(entry, "prompt"),
                  .requirement = text_at(entry, "requirement")};
    if (file.empty() == source.prompt.empty()) throw Error("needs either a \"prompt\" or a \"file\"");
    if (source.name.empty()) source.name = file + source.prompt;
    std::set<std::string> varied;
    for (const Json& axis : list_at(entry, "vary")) {
        source.axes.push_back(axis_in(axis, value_count));
        for (const auto& item : axis.items()) {
            if (!varied.insert(item.key()).second) throw Error("{} is varied twice", item.key());
        }
    }
    for (const std::string& text : texts_in(list_at(entry, "constraints")))
        source.constraints.push_back(constraint_in(text));
    // One that cannot be worked out is a fault of the file.
    for (const Constraint& constraint : source.constraints) constraint.holds(source.values_at(0));
    return source;
}

}  // namespace

bool is_suite_file(const fs::path& file) {
    return in_lower_case(file.filename().string()).ends_with(suite_ending);
}

std::string suite_name_of(const fs::path& file) {
    return file.stem().stem().string();
}

Suite read_suite(const fs::path& file) {
    return naming_file(file, [&] {
        const FileHash hash = hash_of(file);
        const Json json = parse_json(read_file(file, most_bytes));
        require_known_keys(json, {"title", "basis", "not covered", "scenarios"});
        Suite suite{text_at(json, "title"), text_at(json, "basis"), texts_in(list_at(json, "not covered"))};
        if (suite.title.empty()) suite.title = suite_name_of(file);
        std::set<std::string> names;
        for (std::size_t value_count = 0; const Json& entry : list_at(json, "scenarios")) {
            Source source = naming_file(fmt::format("scenario {}", suite.sources.size() + 1),
                                        [&] { return source_in(entry, file.parent_path(), value_count); });
            if (!names.insert(source.name).second)
                throw Error("two scenarios are called \"{}\"", source.name);
            source.name_in_input = source.name = suite_name_of(file) + '/' + source.name;
            source.listed_in = {hash};
            suite.sources.push_back(std::move(source));
        }
        if (suite.sources.empty()) throw Error("lists no \"scenarios\"");
        return suite;
    });
}

std::vector<fs::path> shipped_suites() {
    std::vector<fs::path> files;
    std::ranges::copy_if(fs::directory_iterator(resource_folder() / "suites"), std::back_inserter(files),
                         is_suite_file);
    std::ranges::sort(files);
    return files;
}

std::vector<fs::path> shipped_suites_named(std::string name) {
    name = in_lower_case(std::move(name));
    // The regulation's subject, by which many know it.
    if (name == "alks") name = "r157";
    std::vector<fs::path> files;
    std::vector<std::string> known;
    for (const fs::path& file : shipped_suites()) {
        const std::string& own = known.emplace_back(suite_name_of(file));
        if (own == name || own.starts_with(name + '-')) files.push_back(file);
    }
    if (files.empty()) throw Error("there is no suite \"{}\"; there are {}", name, fmt::join(known, ", "));
    return files;
}

}  // namespace nearmiss::campaigns
