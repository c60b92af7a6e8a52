#include "runtime/evidence/campaign_results.h"

#include <fstream>

#include "runtime/core/files.h"

namespace nearmiss {
namespace {

namespace fs = std::filesystem;

constexpr int results_version = 1;

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

template <class Value>
void read_optional(const Json& json, std::optional<Value>& value) {
    value = json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

}  // namespace

bool CaseResult::varies() const {
    return std::ranges::adjacent_find(runs, std::not_equal_to()) != runs.end();
}

std::string CaseResult::reason() const {
    return failure + (failure.empty() || not_tested.empty() ? "" : "; ") + not_tested;
}

void ResultCounts::add(TestStatus status, int count) {
    (status == TestStatus::pass ? passed : status == TestStatus::fail ? failed : errors) += count;
}

void to_json(Json& json, const CaseResult& result) {
    Json values = Json::array(), sources = Json::array(), criteria = Json::array();
    for (const CaseValue& each : result.values)
        values.push_back({{"name", each.name}, {"value", each.value}, {"unit", each.unit}});
    for (const FileHash& each : result.sources)
        sources.push_back({{"path", each.path}, {"sha256", each.sha256}});
    for (const CaseCriterion& each : result.criteria) {
        criteria.push_back({{"criterion", each.criterion},
                            {"requirements", each.requirements},
                            {"result", each.status},
                            {"measured", each.measured}});
    }
    json = {{"id", result.id},
            {"name", result.name},
            {"scenario", result.scenario},
            {"values", std::move(values)},
            {"sources", std::move(sources)},
            {"result", result.status},
            {"failure", result.failure},
            {"not_tested", result.not_tested},
            {"criteria", std::move(criteria)},
            {"runs", result.runs},
            {"careful_driver", or_null(result.careful)},
            {"driven", result.was_driven},
            {"impact_mps", or_null(result.impact_speed)},
            {"ttc_s", or_null(result.ttc)},
            {"pet_s", or_null(result.pet)},
            {"clearance_m", or_null(result.clearance)},
            {"nearest", result.nearest},
            {"rank", result.rank},
            {"group", result.group},
            {"file", result.file},
            {"command", result.command},
            {"change", result.change},
            {"earlier", or_null(result.earlier)}};
}

void from_json(const Json& json, CaseResult& result) {
    result = {.id = json.at("id"),
              .name = json.at("name"),
              .scenario = json.at("scenario"),
              .status = json.at("result"),
              .failure = json.at("failure"),
              .not_tested = json.at("not_tested"),
              .runs = json.at("runs"),
              .was_driven = json.at("driven"),
              .nearest = json.at("nearest"),
              .rank = json.at("rank"),
              .group = json.at("group"),
              .file = json.at("file"),
              .command = json.at("command"),
              .change = json.at("change")};
    for (const Json& each : json.at("values"))
        result.values.push_back({each.at("name"), each.at("value"), each.at("unit")});
    for (const Json& each : json.at("sources"))
        result.sources.push_back({each.at("path"), each.at("sha256")});
    for (const Json& each : json.at("criteria")) {
        result.criteria.push_back(
            {each.at("criterion"), each.at("requirements"), each.at("result"), each.at("measured")});
    }
    read_optional(json.at("careful_driver"), result.careful);
    read_optional(json.at("impact_mps"), result.impact_speed);
    read_optional(json.at("ttc_s"), result.ttc);
    read_optional(json.at("pet_s"), result.pet);
    read_optional(json.at("clearance_m"), result.clearance);
    read_optional(json.at("earlier"), result.earlier);
    // Results may come from anywhere, and a review is written beside this file.
    const fs::path file = fs::path(result.file).lexically_normal();
    if (result.id.find('/') != std::string::npos || file.is_absolute() ||
        (!file.empty() && *file.begin() == ".."))
        throw Error("the file of the case {} lies outside the results' folder", result.name);
}

void to_json(Json& json, const CampaignSummary& summary) {
    json = {{"nearmiss_campaign", results_version},
            {"time", summary.time},
            {"nearmiss_version", summary.nearmiss_version},
            {"nearmiss_sha256", summary.build_hash},
            {"models", summary.models},
            {"planner", summary.planner},
            {"command", summary.command},
            {"working_folder", summary.working_folder},
            {"passed", summary.counts.passed},
            {"failed", summary.counts.failed},
            {"errors", summary.counts.errors},
            {"against", summary.against},
            {"order", summary.order}};
}

bool is_campaign(const fs::path& folder) {
    std::error_code missing;
    return fs::is_regular_file(folder / campaign_file, missing) &&
           fs::is_regular_file(folder / case_list_file, missing);
}

CampaignSummary read_campaign(const fs::path& folder) {
    if (!is_campaign(folder))
        throw Error("{}: holds no results of `nearmiss test`, which has to have run to its end",
                    folder.string());
    return naming_file(folder / campaign_file, [&] {
        const Json json = parse_json(read_file(folder / campaign_file));
        if (json.at("nearmiss_campaign") != results_version)
            throw Error("was written by a newer Nearmiss; update this one");
        return CampaignSummary{.time = json.at("time"),
                               .nearmiss_version = json.at("nearmiss_version"),
                               .build_hash = json.value("nearmiss_sha256", ""),
                               .models = json.at("models"),
                               .planner = json.at("planner"),
                               .command = json.at("command"),
                               .working_folder = json.at("working_folder"),
                               .counts = {json.at("passed"), json.at("failed"), json.at("errors")},
                               .against = json.at("against"),
                               .order = json.at("order")};
    });
}

void for_each_case(const fs::path& folder, const std::function<void(CaseResult)>& use) {
    const int expected = read_campaign(folder).counts.total();
    const fs::path file = folder / case_list_file;
    std::ifstream lines(file);
    int count = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
        use(naming_file(fmt::format("{}, case {}", file.string(), ++count),
                        [&] { return parse_json(line).get<CaseResult>(); }));
    }
    if (count != expected)
        throw Error("{}: has {} cases, but the campaign had {}", file.string(), count, expected);
}

}  // namespace nearmiss
