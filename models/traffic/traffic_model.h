#pragma once

#include <filesystem>
#include <set>

#include "models/traffic/policy.h"
#include "runtime/core/device.h"

namespace nearmiss::traffic {

// So that the JSON library finds it for the enumerations of this namespace.
using nearmiss::from_json;

enum class BackboneKind { smart, vbd };
constexpr auto names_of(BackboneKind) {
    return std::to_array<std::string_view>({"smart", "vbd"});
}

/// "smart-sketch": the name of its weights and of its recipe.
std::string adapter_name(BackboneKind backbone, Modality modality);

/// A backbone with the given adapters, safe to share between threads. It does not `read`; see
/// sentence_reader.h. Throws an `Error` that names the file if weights are missing or damaged, or were made
/// for other weights.
Policy load_policy(const std::filesystem::path& weights, BackboneKind backbone,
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
