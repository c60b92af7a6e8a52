#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/json.h"
#include "runtime/metrics/result.h"

// The folder that `nearmiss test` writes. docs/campaigns.md describes its files.

namespace nearmiss {

inline constexpr auto campaign_file = "campaign.json";
inline constexpr auto case_list_file = "cases.jsonl";
inline constexpr auto campaign_report_file = "report.html";

/// How a case's result differs from that of the campaign that it was compared with.
enum class CaseChange { newly_fails, newly_error, fixed, now_tested, new_case, none };
constexpr auto names_of(CaseChange) {
    return std::to_array<std::string_view>({phrase("newly fails"), phrase("newly an error"), phrase("fixed"),
                                            phrase("now tested"), phrase("new case"), ""});
}

struct CaseValue {
    std::string name;
    std::string value;
    std::string unit;
};

struct CaseCriterion {
    std::string criterion;                  ///< In words.
    std::vector<std::string> requirements;  ///< Their ids.
    TestStatus status = TestStatus::not_tested;
    std::string measured;
};

/// One concrete scenario, as the driver did in it.
struct CaseResult {
    std::string id;        ///< Depends on `name` alone, and is fit for a file's name.
    std::string name;      ///< "highway/cut-in.xosc [gap=10, speed=60]".
    std::string scenario;  ///< The name without the values.
    std::vector<CaseValue> values;
    /// The files that it was read from, from its suite or its distribution to its map.
    std::vector<FileHash> sources;

    TestStatus status = TestStatus::not_tested;  ///< The worst of `runs`.
    std::string failure;
    std::string not_tested;  ///< Why, also for a case that fails.
    std::vector<CaseCriterion> criteria;
    std::vector<TestStatus> runs;       ///< One for each repeat.
    std::optional<TestStatus> careful;  ///< For a failure, the result of UN R157's careful driver.

    bool was_driven = false;  ///< Otherwise it has no rollout, and nothing was measured.
    std::optional<double> impact_speed;
    std::optional<double> ttc;
    std::optional<double> pet;
    std::optional<double> clearance;
    std::string nearest;  ///< The actor of the least clearance.
    double rank = 0;      ///< Among cases of one status, the lower is the more critical.

    std::string group;    ///< For a failure or an error, the words that it shares with those like it.
    std::string file;     ///< Its scenario with its rollout, from the results' folder. Empty if not saved.
    std::string command;  ///< Runs this case alone.

    CaseChange change = CaseChange::none;
    std::optional<TestStatus> earlier;  ///< In the campaign that it was compared with.

    /// Whether its repeats had different results.
    bool varies() const;
    /// The failures and then the other reasons, in one line. Empty for a pass.
    std::string reason() const;
};

void to_json(Json& json, const CaseResult& result);
void from_json(const Json& json, CaseResult& result);

struct ResultCounts {
    int passed = 0;
    int failed = 0;
    int errors = 0;

    void add(TestStatus status, int count = 1);
    int total() const { return passed + failed + errors; }
    int tested() const { return passed + failed; }
};

/// What holds for all cases of a campaign.
struct CampaignSummary {
    std::string time;  ///< When it was finished, in ISO 8601 as UTC.
    std::string nearmiss_version;
    std::string build_hash;                     ///< `BuildIdentity::program_hash`.
    std::map<std::string, std::string> models;  ///< Those that were used, with the hashes of their weights.
    Json planner = Json::object();              ///< As `json_of(PlannerIdentity)` gives it.
    std::string command;                        ///< Runs it again from `working_folder`.
    std::string working_folder;
    ResultCounts counts;
    std::string against;          ///< The folder that it was compared with. May be empty.
    Json order = Json::object();  ///< What decides its cases, for `CampaignRunner::open_case`.
};

void to_json(Json& json, const CampaignSummary& summary);

/// Where in the results' folder a case is saved, or would be.
inline std::string case_file_of(const std::string& id) {
    return "cases/" + id + ".nearmiss";
}

bool is_campaign(const std::filesystem::path& folder);

/// Both throw an `Error` that names the file.
CampaignSummary read_campaign(const std::filesystem::path& folder);
/// In the order of the scenarios, and with one case in memory at a time.
void for_each_case(const std::filesystem::path& folder, const std::function<void(CaseResult)>& use);

}  // namespace nearmiss
