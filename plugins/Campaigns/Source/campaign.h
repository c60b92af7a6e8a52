#pragma once

#include "runtime/extension/campaign.h"
#include "runtime/plugin/host.h"

namespace nearmiss::campaigns {

/// `nearmiss test`. Returns what to print.
Json run_campaign(PluginHost& host, CampaignOrder order, const Progress& progress);

/// As `CampaignRunner::open_case`.
Scenario open_case(PluginHost& host, const std::filesystem::path& folder, const std::string& case_id,
                   const std::string& planner_command, const Progress& progress);

}  // namespace nearmiss::campaigns
