#pragma once

#include "runtime/extension/explorer.h"

namespace nearmiss {

/// What `nearmiss test` runs: many scenarios against one driver.
struct CampaignOrder {
    /// What a sweep has too: the driver, the results' folder, the axes, the sample, the bounds, and how the
    /// work is shared out. Its `inputs` are the files and the folders to test.
    Exploration common;
    std::vector<std::string> suites;  ///< The names of ready-made ones.

    /// Unless it is set here, each scenario keeps its own, whatever `common.rollout` has.
    bool sets_seconds = false;
    bool sets_seed = false;
    bool sets_backbone = false;

    std::vector<std::string> parameters;  ///< NAME=VALUE, for each scenario that has such a parameter.
    bool varies_ranges = false;           ///< Each declared range is an axis.
    std::vector<std::string> only;        ///< If there are any, a case's name has to contain one of these.
    int repeats = 1;
    std::filesystem::path against;  ///< The results of an earlier campaign. May be empty.
};

struct SuiteInfo {
    std::string name;  ///< For `CampaignOrder::suites`.
    std::string title;
    int cases = 0;
};

/// Registered as `campaign_runner`. runtime/evidence/campaign_results.h reads what it writes.
class CampaignRunner {
public:
    static constexpr std::string_view point = "campaign runner";

    virtual ~CampaignRunner() = default;

    virtual std::vector<SuiteInfo> suites() const = 0;

    /// Writes the results into the order's folder, and returns what to print. Once it is cancelled, the
    /// folder's earlier results are still whole, and the same order goes on from where it was.
    virtual Json run(const CampaignOrder& order, const Progress& progress) = 0;

    /// A case of the results in `folder`, with its rollout: from its saved file, or else simulated again. The
    /// folder's planner command is never run, so `planner_command` has to repeat it. Throws an `Error` if the
    /// scenario or the planner is no longer the one that was tested.
    virtual Scenario open_case(const std::filesystem::path& folder, const std::string& case_id,
                               const std::string& planner_command, const Progress& progress) = 0;
};

inline constexpr std::string_view campaign_runner = "test";

}  // namespace nearmiss
