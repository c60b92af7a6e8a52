#pragma once

#include <memory>
#include <vector>

#include "models/corpus/traffic_corpus.h"
#include "runtime/lanes/road_map.h"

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
};

/// The files of the corpus in the work folder: one, or many if it was made of the user's logs.
std::vector<std::filesystem::path> corpus_parts(const std::filesystem::path& work);
std::string corpus_hash(const std::filesystem::path& work);

/// One split of one part. Throws an `Error` if it is empty.
Library read_library(const std::filesystem::path& file, Split split);

/// A random share of the training scenes, and at least one.
Library share_of_corpus(const std::filesystem::path& work, double share, std::uint64_t seed);

/// Some seconds of a recording, as a scenario of their own that starts at frame 0.
struct Excerpt {
    std::vector<Actor> actors;  ///< Those present at its start.
    Rollout log;                ///< `log.tracks[i]` belongs to `actors[i]`.
    std::vector<SignalProgram> signals;
};

Excerpt excerpt_of(const Episode& episode, int first_frame, int frames);

}  // namespace nearmiss::traffic
