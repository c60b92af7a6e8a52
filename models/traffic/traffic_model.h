#pragma once

#include <filesystem>
#include <set>

#include "kernels/dense.h"
#include "models/common/safetensors.h"
#include "models/traffic/architecture.h"
#include "models/traffic/policy.h"
#include "runtime/core/device.h"
#include "runtime/core/json.h"

namespace nearmiss::traffic {

// So that the JSON library finds it for the enumerations of this namespace.
using nearmiss::from_json;

/// "smart-sketch": the name of its weights and of its recipe.
std::string adapter_name(BackboneKind backbone, Modality modality);

/// Throws an `Error` for one that is absurd.
Shape checked(Shape shape);
Shape shape_of(const TensorFile& backbone);
AdapterDesign design_of(const TensorFile& adapter);

/// A backbone with the given adapters, safe to share between threads. It does not `read`; see
/// sentence_reader.h. Throws an `Error` that names the file if weights are missing or damaged, or were made
/// for other weights.
Policy load_policy(const std::filesystem::path& weights, BackboneKind backbone,
                   const std::set<Modality>& adapters,
                   kernels::Precision precision = kernels::Precision::bfloat16_if_faster);

/// The same in plain LibTorch: what the tuned network is tested and timed against.
Policy load_reference_policy(const std::filesystem::path& weights, BackboneKind backbone,
                             const std::set<Modality>& adapters, Device device);

/// How the next-token backbone sees each row.
struct Appraisal {
    std::vector<float> features;
    double surprise = 0;  ///< The negative log-likelihood of the row's label; 0 without one.
};

struct Appraiser {
    std::function<std::vector<Appraisal>(const Observations&)> appraise;
    std::string hash;
};

Appraiser load_appraiser(const std::filesystem::path& weights);

}  // namespace nearmiss::traffic
