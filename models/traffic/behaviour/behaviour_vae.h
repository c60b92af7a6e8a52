#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "runtime/extension/command.h"
#include "runtime/geometry/vector.h"

namespace nearmiss::traffic {

inline constexpr std::string_view behaviour_vae_name = "behaviour-vae";
inline constexpr int latent_width = 16;

using Latent = std::array<float, latent_width>;
/// The points of a `Behaviour`.
using Motion = std::vector<Vec2>;

/// ECoSim's BehaviorVAE. It is small, so it runs on the CPU. Safe to share between threads.
class BehaviourVae {
public:
    explicit BehaviourVae(const std::filesystem::path& weights);

    const std::string& hash() const { return hash_; }
    std::vector<Latent> encode(std::span<const Motion> motions) const;
    std::vector<Motion> decode(std::span<const Latent> latents) const;
    /// From the prior for an agent whose own part of its observation is `view`.
    std::vector<Latent> sample(const std::vector<float>& view, int count, Random random) const;

    struct Network;

private:
    std::shared_ptr<Network> network_;
    std::string hash_;
};

Json train_behaviour_vae(const Job& job, const Progress& progress);

}  // namespace nearmiss::traffic
