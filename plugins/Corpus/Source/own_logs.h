#pragma once

#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"

namespace nearmiss::corpus {

/// Turns the user's logs into a corpus of many parts in the work folder. Parts that are there already are
/// kept.
Json build_from_logs(PluginHost& host, const Job& job, const Progress& progress);

}  // namespace nearmiss::corpus
