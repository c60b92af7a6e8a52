#pragma once

#include <optional>
#include <string>
#include <vector>

#include "models/scene/scene_model.h"

namespace nearmiss::scene {

/// What the model makes of a prompt.
struct Reading {
    std::optional<TextEmbedding> text;  ///< None for an empty prompt.
    Facts asked;
    /// The clauses that say nothing by themselves, and without which the prompt reads the same.
    std::vector<std::string> unread;
};

Reading read_prompt(const SceneModel& model, const std::string& prompt);

}  // namespace nearmiss::scene
