#pragma once

#include "models/traffic/behaviour/behaviour_vae.h"
#include "models/traffic/sentence/intent.h"
#include "runtime/scenario/actor.h"

namespace nearmiss::traffic {

inline constexpr std::string_view bank_name = "behaviour-bank";

/// Eight seconds of one road user in a log.
struct BankEntry {
    std::vector<std::int8_t> context;  ///< How the backbone saw its start; see `context_of`.
    Latent latent{};
    ActorType type = ActorType::car;
    double speed = 0;      ///< At its start.
    Step step;             ///< What it does.
    bool is_rare = false;  ///< Among those that the backbone found least likely.
};

std::vector<std::int8_t> context_of(std::span<const float> features);
/// The cosine of the angle between two contexts.
double similarity(std::span<const std::int8_t> a, std::span<const std::int8_t> b);

/// `made_from` has the hashes of the backbone and of the VAE, by name.
std::vector<BankEntry> read_bank(const std::filesystem::path& weights,
                                 const std::map<std::string, std::string>& made_from);
Json write_bank(std::span<const BankEntry> entries, const std::map<std::string, std::string>& made_from,
                const Job& job);

/// Mines the corpus in the work folder.
Json build_bank(const Job& job, const Progress& progress);

}  // namespace nearmiss::traffic
