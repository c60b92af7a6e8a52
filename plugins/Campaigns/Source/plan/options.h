#pragma once

#include "plugins/Campaigns/Source/plan/source.h"

namespace nearmiss::campaigns {

/// Gives each source the values and the axes of `--param`, `--vary` and `--ranges`, as far as its scenario
/// has those parameters. They take the place of its own. Throws an `Error` for one that no scenario has.
void apply_parameter_options(PluginHost& host, const CampaignOrder& order, std::span<Source> sources,
                             const Progress& progress);

/// The parameters with a declared range that are not worked out from others.
std::vector<Parameter> ranged_parameters_of(const Scenario& scenario);

}  // namespace nearmiss::campaigns
