#pragma once

#include <filesystem>

#include "runtime/core/json.h"
#include "runtime/plugin/host.h"

namespace nearmiss {

/// Writes what `Reviews::summary_of` gave, in the format of the file's extension. It never replaces the
/// report of the campaign that it sums up.
void write_summary(PluginHost& host, const Json& summary, const std::filesystem::path& file);

}  // namespace nearmiss
