#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "models/corpus/traffic_corpus.h"

namespace nearmiss::corpus {

/// The actor gets the track's start, and the track gets the actor's id.
void add_actor(Episode& episode, Actor actor, Track track, bool hazard = false);
bool is_hazard(const Episode& episode, int actor);

/// `frame_count` frames from `first_frame` on, counted from 0 again.
Episode excerpt(const Episode& episode, int first_frame, int frame_count);

/// The pairs of actors whose boxes overlap in some frame. Pedestrians may brush against each other.
std::vector<std::pair<int, int>> overlapping_pairs(const Episode& episode);

struct Standards {
    double min_moving_share = 0.35;  ///< Of the vehicles' frames.
    double max_removed_share = 0.12;
};

/// Without implausible tracks and without one actor of each overlapping pair. Nothing if the traffic is
/// stuck, or if so many vehicles had to go that the others would be reacting to ghosts.
std::optional<Episode> cleaned(const Episode& episode, const Standards& standards = {});

}  // namespace nearmiss::corpus
