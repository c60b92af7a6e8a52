#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "models/scene/facts.h"

namespace nearmiss::scene {

struct Caption {
    std::string text;
    Facts said;
};

/// Composes `count` different captions from the model-written phrases of a wording file.
std::vector<Caption> compose_captions(const std::filesystem::path& wording, int count, Random random);

/// The model-written descriptions in resources/prompts, `repeats` times over with typing errors, and then
/// `composed` captions.
std::vector<Caption> training_captions(int composed, int repeats, Random random);

/// Reads a JSON array of objects that have a "prompt" and, by the names in `topics()`, what it says.
std::vector<Caption> read_captions(const std::filesystem::path& file);

}  // namespace nearmiss::scene
