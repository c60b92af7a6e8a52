#pragma once

#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"

namespace nearmiss::scene {

/// `nearmiss eval scenes`: how well labelled prompts are read, and how well raw samples and the shipped
/// pipeline's scenes measure up to the labels. See docs/scene-model.md.
Json evaluate(PluginHost& host, const Job& job, const Progress& progress);

/// Whether what marked prompts ask for holds in their rollouts, and whether prompts for layouts get them.
Json evaluate_prompts(PluginHost& host, const Job& job, const Progress& progress);

}  // namespace nearmiss::scene
