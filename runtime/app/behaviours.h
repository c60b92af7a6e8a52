#pragma once

#include "runtime/app/directing.h"
#include "runtime/app/simulate.h"
#include "runtime/extension/behaviour_source.h"

namespace nearmiss {

/// A trigger other than a time takes a rollout to find out. Throws an `Error` if it never fires.
int start_frame_of(PluginHost& host, Scenario scenario, const DirectionTarget& target,
                   const SimulateOptions& options, const Progress& progress = {});

/// What the actor could do from the frame at which that direction starts. What it is told there now is set
/// aside.
Offers offers_for(PluginHost& host, Scenario scenario, const DirectionTarget& target, SimulateOptions options,
                  const Progress& progress = {}, std::optional<std::uint64_t> sampling_seed = {});

/// Throws an `Error` that lists the keys.
const Offer& offer_named(const Offers& offers, std::string_view key);

/// The warning for an offer that has a misfit.
std::string warning_for(const Offer& offer, std::string_view id);

}  // namespace nearmiss
