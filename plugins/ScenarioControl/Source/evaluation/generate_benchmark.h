#pragma once

#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"

namespace nearmiss::scene {

/// `nearmiss bench generate`: the time from a prompt to a finished rollout, and the memory that it takes.
Json benchmark_generate(PluginHost& host, const Job& job, const Progress& progress);

}  // namespace nearmiss::scene
