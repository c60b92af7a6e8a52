#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "runtime/app/simulate.h"
#include "runtime/extension/photo_order.h"
#include "runtime/extension/reader_endpoint.h"
#include "runtime/extension/scene_reworker.h"

namespace nearmiss {

struct GenerateOptions {
    std::string prompt;
    /// Its road, signal programs, conditions, source, locked actors and notes are kept.
    std::optional<Scenario> map;
    /// What a follow-up such as "same, but with a bus" edits. A prompt that is none starts afresh.
    std::optional<Scenario> open;
    std::optional<Request>
        fields;  ///< The request of `open` as the user has changed it, in place of a prompt.
    std::string generator = "scenario-control";
    SimulateOptions rollout;                      ///< Its seed and device serve the scene too.
    std::optional<PhotoOrder> photo;              ///< With one, the generator is "dashcam".
    std::optional<ReaderEndpoint> reader;         ///< It reads the prompt in place of the built-in reader.
    std::optional<EgoEquipment> ego_equipment{};  ///< In place of that of `open`, which any prompt keeps.
};

/// A new scenario with its rollout.
Scenario generate(PluginHost& host, const GenerateOptions& options, const Progress& progress = {});

/// Whether `generated` came from a follow-up to `before`, and so is still the same piece of work.
bool is_follow_up(const Scenario& generated, const Scenario& before);

/// The scenario with more road or other traffic, and a new rollout.
Scenario rework(PluginHost& host, const Scenario& scenario, const Rework& what,
                const SimulateOptions& rollout, const Progress& progress = {});

}  // namespace nearmiss
