#pragma once

#include <map>
#include <vector>

#include "runtime/road/road.h"
#include "runtime/scenario/actor.h"
#include "runtime/scenario/conditions.h"
#include "runtime/scenario/ego_equipment.h"
#include "runtime/scenario/photo.h"
#include "runtime/scenario/request/request.h"
#include "runtime/scenario/rollout.h"
#include "runtime/scenario/signal_program.h"
#include "runtime/scenario/story/story.h"

namespace nearmiss {

inline constexpr int max_actors = 10'000;
inline constexpr double max_seconds = 3600;

struct Scenario {
    RoadNetwork road;
    std::vector<SignalProgram> signals;
    std::vector<Actor> actors;
    Story story;
    std::vector<Rollout> rollouts;  ///< The last is the one that is reviewed and exported.
    Account account;                ///< Of the road and the actors.
    Conditions conditions;
    EgoEquipment ego_equipment;
    std::vector<Note> notes;
    std::optional<Request> request;  ///< What it was generated from.
    std::optional<Photo> photo;
    /// What plugins keep in the file: JSON text by top-level key. It is saved as it was opened.
    std::map<std::string, std::string> plugin_data;

    /// Throws an `Error` that lists the ids that do exist.
    const Actor& actor(std::string_view id) const;
    Actor& actor(std::string_view id);

    bool operator==(const Scenario&) const = default;
};

/// The last rollout or, where there is none, one frame with the actors at their starts.
Rollout current_rollout(const Scenario& scenario);

/// Its tracks, events and notes go with the actor. Throws an `Error` if the new id is taken.
void rename_actor(Scenario& scenario, const std::string& from, const std::string& to);

/// Throws an `Error` if the scenario breaks a limit, or a rule that the rest of the program relies on.
void validate(const Scenario& scenario);
void validate(const Sketch& sketch);

}  // namespace nearmiss
