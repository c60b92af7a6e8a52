#pragma once

#include "runtime/cli/arguments.h"
#include "runtime/core/json.h"

// The subcommands. Each returns what is to be printed.

namespace nearmiss::cli {

Json run_generate(PluginHost& host, const Arguments& arguments);
Json run_extend(PluginHost& host, const Arguments& arguments);
Json run_refill(PluginHost& host, const Arguments& arguments);
Json run_edit_road(PluginHost& host, const Arguments& arguments);
Json run_simulate(PluginHost& host, const Arguments& arguments);
Json run_behaviours(PluginHost& host, const Arguments& arguments);
Json run_unpack(PluginHost& host, const Arguments& arguments);
/// `name` is "search" or "sweep".
Json run_exploration(PluginHost& host, const std::string& name, const Arguments& arguments);
Json run_shrink(PluginHost& host, const Arguments& arguments);
Json run_test(PluginHost& host, const Arguments& arguments);
Json run_convert(PluginHost& host, const Arguments& arguments);
Json run_report(PluginHost& host, const Arguments& arguments);
Json run_render(PluginHost& host, const Arguments& arguments);
Json run_plugins(PluginHost& host, const Arguments& arguments);
Json run_new_plugin(PluginHost& host, const Arguments& arguments);

/// `verb` is train, eval or bench. Without a name, eval and bench run all of their jobs.
Json run_job(PluginHost& host, const std::string& verb, const Arguments& arguments);

}  // namespace nearmiss::cli
