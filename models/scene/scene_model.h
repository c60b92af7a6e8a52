#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "models/scene/facts.h"
#include "models/scene/scene.h"
#include "models/text/text_encoder.h"

namespace nearmiss::scene {

/// What one sample is conditioned on.
struct SceneOrder {
    Facts facts;             ///< Completed, and for right-hand traffic.
    bool show_facts = true;  ///< Otherwise they set only the counts, and the denoiser has the text alone.
    const TextEmbedding* text = nullptr;
    const LaneGraph* held_lanes = nullptr;  ///< A crop, on which only the actors are sampled.
};

/// ScenarioControl's trained networks. Safe to share between threads.
class SceneModel {
public:
    /// Throws an `Error` if weights are missing, damaged, or were not trained with each other.
    SceneModel(const std::filesystem::path& weights, Device device, const Progress& progress);
    ~SceneModel();

    TextEmbedding embed(const std::string& prompt) const;
    Facts read(const TextEmbedding& prompt) const;

    /// One raw scene for each order. A scene on held lanes is returned with those lanes.
    std::vector<Scene> sample(const std::vector<SceneOrder>& orders, Random random,
                              const Progress& progress) const;

    /// Each network's name and the hash of its weights.
    const std::map<std::string, std::string>& versions() const;

private:
    struct Networks;
    std::unique_ptr<Networks> networks_;
};

}  // namespace nearmiss::scene
