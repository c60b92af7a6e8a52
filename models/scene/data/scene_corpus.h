#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "models/common/safetensors.h"
#include "models/corpus/traffic_corpus.h"
#include "models/scene/facts.h"
#include "models/scene/features.h"

namespace nearmiss::scene {

inline constexpr std::string_view scene_corpus_name = "scene.corpus";

/// One scene to train on.
struct Example {
    SceneRows rows;
    std::vector<std::array<int, 2>> links;  ///< From and to. Real crops have none.
    Facts facts;                            ///< For right-hand traffic.
    double room = 0;                        ///< See `room_for_traffic`.
    int caption = -1;                       ///< Of the corpus; real crops have none.

    bool is_real() const { return caption < 0; }
};

/// A procedural scene that fits a caption which says these facts. It can be turned by `angle`.
Example procedural_example(const Facts& said, int caption, Random& random, double angle = 0);

/// Moments of the sites' traffic around a vehicle, from the training split alone.
std::vector<Example> real_crops(const TrafficCorpus& corpus, int count, Random random);

/// Procedural scenes are drawn afresh from the captions, so the file holds only what cannot be made without
/// the data sets or the text encoder.
void store_crops(const std::vector<Example>& crops, TensorFile& file);
std::vector<Example> load_crops(const TensorFile& file);

void store_facts(const std::vector<Facts>& facts, const std::string& name, TensorFile& file);
std::vector<Facts> load_facts(const TensorFile& file, const std::string& name);

/// The message for a missing file says how to make it.
TensorFile read_scene_corpus(const std::filesystem::path& work);

}  // namespace nearmiss::scene
