#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "runtime/core/files.h"
#include "runtime/extension/file_format.h"
#include "runtime/plugin/host.h"
#include "runtime/scenario/scenario.h"

// Opening and saving by extension, for the editor and the command line alike. Errors name the file.

namespace nearmiss {

/// Reads a .nearmiss file, or any format that a plugin reads, with its review. A sign-off lapses here if the
/// scenario or the planner has changed.
Scenario open_scenario(PluginHost& host, const std::filesystem::path& file);

/// Each scenario of a file in turn. What cannot be read is left out, and its cause added to `failures`.
void open_each_scenario(PluginHost& host, const std::filesystem::path& file,
                        const std::function<void(Scenario)>& use, std::vector<std::string>& failures);

/// Writes a .nearmiss file, or any format that a plugin writes, atomically. Returns the files written.
std::vector<std::filesystem::path> save_scenario(PluginHost& host, const Scenario& scenario,
                                                 const std::filesystem::path& file);

/// The ways in which a format can write the scenario. The first is the default.
std::vector<ExportProfile> profiles_for(PluginHost& host, const Scenario& scenario,
                                        const std::string& extension);

/// What `save_scenario` would write, for a caller that has to ask before it replaces a file.
std::vector<OutputFile> outputs_of(PluginHost& host, const Scenario& scenario,
                                   const std::filesystem::path& file, std::string_view profile = "");

/// What the format finds wrong with what `outputs_of` gave.
std::vector<ExportFault> faults_in(PluginHost& host, const Scenario& scenario,
                                   std::span<const OutputFile> files, std::string_view profile = "");

/// Throws what `save_scenario` would for a format that cannot be written, before any long work is done.
void require_savable(PluginHost& host, const std::filesystem::path& file, std::string_view profile = "");

Sketch open_sketch(PluginHost& host, const std::filesystem::path& file);

}  // namespace nearmiss
