#pragma once

#include <memory>
#include <vector>

#include "models/corpus/traffic_corpus.h"
#include "runtime/sim/road_map.h"

namespace nearmiss::traffic {

/// An episode of the corpus, with its road.
struct Recording {
    std::shared_ptr<const RoadMap> map;
    std::string place;
    bool recorded = false;  ///< Real traffic, as opposed to simulated.
    Episode episode;

    bool is_hazard(int actor) const {
        return std::ranges::find(episode.hazards, actor) != episode.hazards.end();
    }
};

struct Library {
    std::vector<Recording> recordings;
    std::string hash;  ///< Of the corpus file.
};

/// One split of the corpus in the work folder. Throws an `Error` if it is empty.
Library read_library(const std::filesystem::path& work, Split split);

/// Some seconds of a recording, as a scenario of their own that starts at frame 0.
struct Excerpt {
    std::vector<Actor> actors;  ///< Those present at its start.
    Rollout log;                ///< `log.tracks[i]` belongs to `actors[i]`.
    std::vector<SignalProgram> signals;
};

Excerpt excerpt_of(const Episode& episode, int first_frame, int frames);

}  // namespace nearmiss::traffic
