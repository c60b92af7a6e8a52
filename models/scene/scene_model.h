#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "models/scene/facts.h"
#include "models/scene/photo/evidence.h"
#include "models/text/text_encoder.h"

namespace nearmiss::scene {

/// What one sample is conditioned on.
struct SceneOrder {
    Facts facts;             ///< Completed, and for right-hand traffic.
    bool show_facts = true;  ///< Otherwise they set only the counts, and the denoiser has the text alone.
    const TextEmbedding* text = nullptr;
    CropType crop = CropType::layout_centred;
    /// A crop, on which only actors are sampled; for outpainting, the road before the `seam`.
    const LaneGraph* held_lanes = nullptr;
    std::vector<Actor> held_actors;  ///< They count towards the density.
    std::optional<int> lane_count;   ///< To be made, in place of the count regressor's.
    std::optional<int> actor_count;
    const Cues* cues = nullptr;  ///< In place of the text, for a forward crop.
    bool keeps_apart = true;     ///< The last steps are guided away from overlapping boxes.
};

/// The reference is plain LibTorch, which the tuned form is tested and timed against.
enum class Form { tuned, reference };

/// ScenarioControl's trained networks. Safe to share between threads.
class SceneModel {
public:
    /// Throws an `Error` if weights are missing, damaged, or were not trained with each other.
    SceneModel(const std::filesystem::path& weights, Device device, const Progress& progress,
               Form form = Form::tuned);
    ~SceneModel();

    TextEmbedding embed(const std::string& prompt) const;
    Facts read(const TextEmbedding& prompt) const;

    /// Completed facts of the road in a photo, drawn `count` times. What is `said` holds if a photo can have
    /// it.
    std::vector<Facts> read(const Cues& cues, const Facts& said, int count, Random& random) const;
    int actors_in(const Cues& cues) const;

    /// One raw scene for each order, without what was held. All or none are forward crops.
    std::vector<Scene> sample(const std::vector<SceneOrder>& orders, Random random,
                              const Progress& progress) const;

    /// The means of the autoencoder's last states: over the scene's lanes, and then over its actors.
    std::array<std::vector<float>, 2> embed(const Scene& scene) const;

    /// Each network's name and the hash of its weights.
    std::map<std::string, std::string> versions(CropType crop = CropType::layout_centred) const;

private:
    struct Networks;
    std::unique_ptr<Networks> networks_;
};

}  // namespace nearmiss::scene
