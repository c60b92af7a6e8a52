#pragma once

#include "runtime/app/simulate.h"
#include "runtime/extension/behaviour_source.h"

namespace nearmiss {

/// What the actor could do from the frame at which its direction starts. Its present direction is set aside.
Offers offers_for(PluginHost& host, Scenario scenario, const std::string& id, SimulateOptions options,
                  const Progress& progress = {}, std::optional<std::uint64_t> sampling_seed = {});

/// Throws an `Error` that lists the keys.
const Offer& offer_named(const Offers& offers, std::string_view key);

/// The warning for an offer that has a misfit.
std::string warning_for(const Offer& offer, std::string_view id);

}  // namespace nearmiss
