#pragma once

#include "runtime/extension/explorer.h"

namespace nearmiss::search {

/// `nearmiss search`.
Json search_into_folder(PluginHost& host, const Scenario& scenario, const Exploration& order,
                        const Progress& progress);

/// Writes STEM.nearmiss or STEM-1.nearmiss, or takes the next number if that file holds something else: it
/// may have been reviewed.
std::filesystem::path save_numbered(const Scenario& scenario, const std::filesystem::path& stem,
                                    bool is_numbered_from_one = false);

}  // namespace nearmiss::search
