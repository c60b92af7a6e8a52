#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/progress.h"
#include "runtime/evidence/campaign_results.h"
#include "runtime/plugin/host.h"
#include "runtime/scenario/reviewing.h"

namespace nearmiss {

/// A scenario of a folder, or a case of a campaign.
struct QueueEntry {
    std::string name;
    std::string case_id;  ///< Empty outside a campaign.
    std::filesystem::path file;
    /// What it takes to show it. A large campaign does not save the cases that pass.
    enum class Access { saved, simulated_again, unreadable } access = Access::saved;

    TestStatus status = TestStatus::not_tested;
    std::string reason;
    bool is_in_doubt = false;  ///< It is not the test that was asked for, even if it fails.
    CaseChange change = CaseChange::none;
    std::optional<double> impact_speed;
    std::optional<double> ttc;
    std::optional<double> pet;
    std::optional<double> clearance;

    Review review;
    bool is_planner_elsewhere = false;

    /// When each file that all this follows from was last written.
    std::map<std::filesystem::path, std::filesystem::file_time_type> inputs;
};

struct ReviewQueue {
    std::filesystem::path folder;  ///< Absolute.
    std::optional<CampaignSummary> campaign;
    std::string planner_change;  ///< How the campaign's planner differs from the one on this machine.
    /// The most critical first: failures, then what was not tested, and within each impacts by their speed,
    /// conflicts by their TTC or PET, and the rest by clearance.
    std::vector<QueueEntry> entries;
};

/// The cases of a campaign, or else the .nearmiss and OpenSCENARIO files in and below a folder. One that
/// cannot be read is an entry too. What has not changed since `earlier` was read is taken from there.
ReviewQueue read_queue(PluginHost& host, const std::filesystem::path& folder, const Progress& progress = {},
                       const ReviewQueue* earlier = nullptr);

/// Sets the entry's result, measurements and review to those of the scenario.
void update_entry(QueueEntry& entry, const Scenario& scenario);

}  // namespace nearmiss
