#include "models/request/learning/narratives.h"

#include <numeric>
#include <ranges>
#include <set>
#include <sstream>

#include "runtime/core/files.h"
#include "runtime/core/locations.h"
#include "runtime/extension/data_sets.h"

namespace nearmiss::request {
namespace {

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    for (const auto piece : std::views::split(text, separator))
        pieces.emplace_back(piece.begin(), piece.end());
    return pieces;
}

std::vector<std::string> lines_in(const std::filesystem::path& file) {
    std::vector<std::string> lines = split(naming_file(file, [&] { return read_file(file); }), '\n');
    std::erase(lines, "");
    return lines;
}

Narrative by_investigators(const Json& record) {
    Narrative narrative{record.at("id"), "investigators", record.at("text")};
    const Json vehicles = record.value("vehicles", Json::array());
    if (vehicles.empty()) return narrative;
    const std::string configuration = vehicles[0].at("configuration");
    narrative.coded = {
        {"ego's manoeuvre", vehicles[0].at("movement")},
        {"direction", configuration == "Turn Across Path" ? vehicles[0].at("crash_type").get<std::string>()
                                                          : configuration},
        {"outcome", "Crash"}};
    // With more, the codes do not say which is the first to be struck.
    if (vehicles.size() == 2 && !configuration.ends_with("Departure"))
        narrative.coded.insert(
            {{"other's kind", vehicles[1].at("body")}, {"other's manoeuvre", vehicles[1].at("movement")}});
    return narrative;
}

Narrative by_company(const Json& record) {
    const auto is_only = [&](const char* key, std::string_view face) {
        const auto areas = record.at(key).get<std::vector<std::string>>();
        return std::ranges::count(areas, face) > 0 &&
               std::ranges::all_of(areas, [&](const std::string& area) { return area.starts_with(face); });
    };
    const bool is_rear_end = is_only("subject_contact", "Rear") && is_only("partner_contact", "Front");
    return {record.at("id"),
            "companies",
            record.at("text"),
            {{"other's kind", record.at("crash_with")},
             {"ego's manoeuvre", record.at("subject_movement")},
             {"other's manoeuvre", record.at("partner_movement")},
             {"direction", is_rear_end ? "Struck from behind" : ""},
             {"outcome", "Crash"}}};
}

/// The columns are those of the study's dictionary for video reduction data.
void add_hundred_car(const std::filesystem::path& folder, std::vector<Narrative>& narratives) {
    constexpr std::size_t severity = 4, nature = 8, manoeuvre = 10, other_type = 62, other_manoeuvre = 63;
    std::map<std::string, std::vector<std::string>> coded;
    for (const std::string& line : lines_in(folder / "100CarEventVideoReducedData_v1_5.txt"))
        coded[line.substr(0, line.find('\t'))] = split(line, '\t');
    for (const std::string& line : lines_in(folder / "HundredCar_EventNarratives.csv")) {
        const std::string event = line.substr(0, line.find(','));
        if (!coded.contains(event)) continue;
        std::string text = line.substr(event.size() + 1);
        if (text.starts_with('"')) text = text.substr(1, text.size() - 2);
        text.erase(std::ranges::unique(text, [](char a, char b) { return a == '"' && b == '"'; }).begin(),
                   text.end());
        const std::vector<std::string>& row = coded.at(event);
        narratives.push_back({"100car-" + event,
                              "hundred-car",
                              std::move(text),
                              {{"other's kind", row.at(other_type)},
                               {"ego's manoeuvre", row.at(manoeuvre)},
                               {"other's manoeuvre", row.at(other_manoeuvre)},
                               {"direction", row.at(nature)},
                               {"outcome", row.at(severity)}}});
    }
}

/// Companies file a report again when they update it, so a held-out text has twins, which are dropped.
void assign_splits(std::vector<Narrative>& narratives) {
    constexpr std::size_t telling_bytes = 200;
    const Json held_out = narrative_settings().at("heldout");
    std::set<std::string> openings;
    for (Narrative& each : narratives) {
        const bool may_train =
            each.source != "companies" && std::accumulate(each.id.begin(), each.id.end(), 0) % 4 != 0;
        each.split = may_train ? Split::training : Split::development;
        if (std::ranges::count(held_out.at(each.source), Json(each.id)) == 0) continue;
        each.split = Split::held_out;
        openings.insert(each.text.substr(0, telling_bytes));
    }
    std::erase_if(narratives, [&](const Narrative& each) {
        return each.split != Split::held_out && openings.contains(each.text.substr(0, telling_bytes));
    });
}

std::pair<std::size_t, std::size_t> bytes_in(const std::string& text) {
    std::pair<std::size_t, std::size_t> range;
    std::istringstream(text) >> range.first >> range.second;
    return range;
}

}  // namespace

Json narrative_settings() {
    const std::filesystem::path file = resource_folder() / "requests" / "narratives.json";
    return naming_file(file, [&] { return parse_json(read_file(file)); });
}

std::vector<Narrative> narratives_of(const Job& job) {
    std::vector<Narrative> narratives;
    const std::filesystem::path folder = unpacked(job, "crash-narratives");
    for (const std::string& line : lines_in(folder / "investigators.jsonl"))
        narratives.push_back(by_investigators(parse_json(line)));
    add_hundred_car(unpacked(job, "hundred-car"), narratives);
    for (const std::string& line : lines_in(folder / "companies.jsonl"))
        narratives.push_back(by_company(parse_json(line)));
    assign_splits(narratives);
    return narratives;
}

std::vector<Example> marked_narratives(const Job& job) {
    const std::vector<Narrative> narratives = narratives_of(job);
    std::vector<Example> examples;
    for (const std::string& line : lines_of("narrative-marks.txt")) {
        const std::string id = line.substr(0, line.find(' '));
        const auto narrative = std::ranges::find(narratives, id, &Narrative::id);
        if (narrative == narratives.end() || narrative->split != Split::training)
            throw Error("the narrative {} has marks, and is not in the training split", id);
        auto [at, end] = bytes_in(line.substr(id.size()));
        if (end > narrative->text.size()) throw Error("the narrative {} is shorter than its marks", id);
        Example& example = examples.emplace_back();
        for (Span span : example_in(line)) {
            if (span.tags == Tags{}) continue;
            const auto [from, to] = bytes_in(span.text);
            example.push_back({narrative->text.substr(at, from - at)});
            span.text = narrative->text.substr(from, to - from);
            example.push_back(std::move(span));
            at = to;
        }
        example.push_back({narrative->text.substr(at, end - at)});
    }
    return examples;
}

}  // namespace nearmiss::request
