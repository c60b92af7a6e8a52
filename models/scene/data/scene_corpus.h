#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "models/common/safetensors.h"
#include "models/scene/data/examples.h"

namespace nearmiss::scene {

inline constexpr std::string_view scene_corpus_name = "scene.corpus";

/// Moments of the sites' traffic around a vehicle, from the training split alone.
std::vector<Example> real_crops(const TrafficCorpus& corpus, int count, Random random);

/// Procedural scenes are drawn afresh from the captions, so the file holds only what cannot be made without
/// the data sets or the text encoder.
void store_crops(const std::vector<Example>& crops, TensorFile& file);
std::vector<Example> load_crops(const TensorFile& file);

void store_survey(const Survey& survey, Split split, TensorFile& file);
Survey load_survey(const TensorFile& file, Split split);

void store_facts(const std::vector<Facts>& facts, const std::string& name, TensorFile& file);
std::vector<Facts> load_facts(const TensorFile& file, const std::string& name);

/// The message for a missing file says how to make it.
TensorFile read_scene_corpus(const std::filesystem::path& work);

}  // namespace nearmiss::scene
