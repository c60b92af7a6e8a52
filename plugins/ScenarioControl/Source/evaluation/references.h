#pragma once

#include "models/scene/data/captions.h"
#include "models/scene/data/scene_corpus.h"
#include "models/scene/scene_model.h"
#include "runtime/extension/command.h"

namespace nearmiss::scene {

/// A scene that was not trained on, and a caption that fits it.
struct Reference {
    Caption caption;
    Scene scene;
};

/// Reads "split" and "references" from the recipe. Without `procedural`, only the real places' layouts.
std::vector<Reference> references_of(const TensorFile& corpus, const Job& job, bool procedural);

/// One for each reference, ordered as the product does. `change` can take things away from the order.
std::vector<Scene> raw_samples(const SceneModel& model, const std::vector<Reference>& references,
                               Random random, const std::function<void(SceneOrder&)>& change,
                               const Progress& progress);

bool has_overlap(std::span<const Actor> actors);

/// Adds columns to a row of a table: the shares of valid lane graphs and of scenes with overlapping actors...
void add_validity(Json& row, const std::vector<Scene>& scenes);
/// ...how like the references the lanes are...
void add_realism(Json& row, const SceneModel& model, const std::vector<Scene>& scenes,
                 const std::vector<Reference>& references);
/// ...and how closely each scene follows its own, for whole scenes, lanes and actors.
void add_adherence(Json& row, const SceneModel& model, const std::vector<Scene>& scenes,
                   const std::vector<Reference>& references);

}  // namespace nearmiss::scene
