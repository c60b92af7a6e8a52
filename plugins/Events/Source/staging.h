#pragma once

#include "models/scene/layout/places.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::scene {

/// A request's event on a road.
struct Staged {
    std::vector<Part> parts;  ///< With what was assumed, and their actors.
    std::vector<Actor> actors;
    Story story;
    Rollout rollout;                     ///< Of the story by itself, with nobody reacting.
    std::vector<SignalProgram> signals;  ///< Of the junction that it is about, if any.
    std::optional<Vec2> crossing_point;
    std::vector<std::string> assumed;
    std::vector<std::string> not_done;
    int failures = 0;      ///< Parts that the road has no room for.
    double violation = 0;  ///< How far the solver stayed from what it could not meet.
};

struct StagingOptions {
    double seconds = 0;  ///< Of the rollout.
    Conditions conditions;
    std::vector<Actor> others;  ///< Their ids are taken.
    /// By part, as far as known: who played it before. Its actors keep their ids, types and sizes.
    std::vector<std::vector<Actor>> earlier_cast;
};

/// Tries each way past the place for the ego, and takes the first on which the whole event can be laid out,
/// or else the best. Throws an `Error` if the place has no way for the ego.
Staged staged(const Request& request, const RoadNetwork& road, const Place& place,
              const StagingOptions& options);

/// How much of what `request` asks of its road users the event misses in its own rollout.
int misses_of(const Staged& event, Request request, const RoadNetwork& road, const Conditions& conditions);

}  // namespace nearmiss::scene
