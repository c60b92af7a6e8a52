#pragma once

#include "plugins/Campaigns/Source/plan/inputs.h"
#include "plugins/Search/Source/work/boundary.h"

namespace nearmiss::campaigns {

/// The cases of a campaign, each known by its index. Only their sources are in memory.
class Plan {
public:
    /// Throws an `Error` if the order cannot be done at all.
    Plan(PluginHost& host, CampaignOrder order, const Progress& progress);

    const CampaignOrder& order() const { return order_; }
    const Inputs& inputs() const { return inputs_; }
    int case_count() const { return case_count_; }
    const Source& source_of(int index) const;
    /// Changes with anything that decides what its cases are, but for what their files hold.
    std::uint64_t hash() const;

    /// For `--boundary`.
    search::Grid grid_of(const Source& source) const;

    /// A shell command that runs that case alone.
    std::string command_for(int index) const;
    /// The same for the whole campaign.
    std::string command() const;

private:
    void choose_cells(Source& source) const;
    /// The options that every case is run with.
    std::vector<std::string> driving_words() const;

    CampaignOrder order_;
    Inputs inputs_;
    int case_count_ = 0;
};

/// What of an order decides the scenario of a case, and the same back.
Json json_of(const CampaignOrder& order);
CampaignOrder order_in(const Json& json);

}  // namespace nearmiss::campaigns
