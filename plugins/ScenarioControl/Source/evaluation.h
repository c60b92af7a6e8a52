#pragma once

#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"

namespace nearmiss::scene {

/// `nearmiss eval scenes`: how well labelled prompts are read, and how well raw samples and the shipped
/// pipeline's scenes measure up to the labels. See docs/scene-model.md.
Json evaluate(PluginHost& host, const Job& job, const Progress& progress);

}  // namespace nearmiss::scene
