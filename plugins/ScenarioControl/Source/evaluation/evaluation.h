#pragma once

#include "plugins/ScenarioControl/Source/reading.h"
#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"

namespace nearmiss::scene {

/// `nearmiss eval scenes`: how well labelled prompts are read, and how well raw samples and the shipped
/// pipeline's scenes measure up to the labels. See docs/scene-model.md.
Json evaluate(PluginHost& host, const Job& job, const Progress& progress);

/// Its part that needs the scene corpus: how like real places the scenes are, and how unlike each other.
Json evaluate_places(const Models& models, const Job& job, const Progress& progress);

/// Extends generated roads, and has the traffic model drive each to its end.
Json evaluate_outpainting(PluginHost& host, const Job& job, const Progress& progress);

/// Trains variants of the denoiser briefly, and measures their raw samples.
Json ablate(const Job& job, const Progress& progress);

/// Whether what marked prompts ask for holds in their rollouts, and whether prompts for layouts get them.
Json evaluate_prompts(PluginHost& host, const Job& job, const Progress& progress);

/// Whether real reports give scenarios whose exported tracks agree with what their authors coded.
Json evaluate_narratives(PluginHost& host, const Job& job, const Progress& progress);

/// Those two measure the product as it runs. Throws an `Error` if the job names other weights.
void require_shipped_weights(const Job& job);

}  // namespace nearmiss::scene
