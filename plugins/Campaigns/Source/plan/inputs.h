#pragma once

#include "plugins/Campaigns/Source/plan/suite.h"

namespace nearmiss::campaigns {

/// What the files, folders and suites of an order hold.
struct Inputs {
    std::vector<Source> sources;  ///< No two have one name.
    std::vector<Suite> suites;    ///< Without their sources.
    /// How many files of each extension a folder holds that might be scenarios, and that were not run.
    std::map<std::string, int> passed_over;
};

/// An input that cannot be read is a source with an error. Throws an `Error` if there is nothing to run.
Inputs inputs_of(PluginHost& host, const CampaignOrder& order, const Progress& progress);

/// It depends on the name alone, and is fit for a file's name.
std::string case_id_of(const std::string& case_name, const std::string& source_name);

}  // namespace nearmiss::campaigns
