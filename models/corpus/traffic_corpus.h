#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "runtime/road/lane_graph.h"
#include "runtime/scenario/actor.h"
#include "runtime/scenario/rollout.h"
#include "runtime/scenario/signal_program.h"

namespace nearmiss {

/// Whole places go to one split. Models are chosen on `validation`; only `heldout` is reported.
enum class Split { train, validation, heldout };
constexpr auto names_of(Split) {
    return std::to_array<std::string_view>({"train", "validation", "heldout"});
}

/// One stretch of time on a site. `tracks[i]` belongs to `actors[i]`.
struct Episode {
    int frame_count = 0;
    std::vector<Actor> actors;
    std::vector<Track> tracks;
    std::vector<SignalProgram> signals;
    /// Indices of the actors that were scripted to misbehave: react to them, but do not imitate them.
    std::vector<int> hazards;
};

/// A few hundred metres of road near the origin, and traffic on it.
struct Site {
    std::string source;  ///< "ngsim", "sumo-nets", "carla-towns" or "procedural".
    std::string place;
    Split split = Split::train;
    bool recorded = false;
    LaneGraph lanes;
    std::vector<Episode> episodes;
};

using TrafficCorpus = std::vector<Site>;

inline constexpr std::string_view traffic_corpus_name = "traffic.corpus";
/// Beside it, or in its place: the parts of a corpus of the user's logs.
inline constexpr std::string_view own_corpus_folder = "log-corpus";

/// Both name the file in their errors. Numbers are rounded, to about 2 mm, 2 mm/s and 0.2 mrad. Of an actor,
/// only the id, type and size are stored: its start is read from its track.
TrafficCorpus read_traffic_corpus(const std::filesystem::path& file);
void write_traffic_corpus(const TrafficCorpus& corpus, const std::filesystem::path& file);

}  // namespace nearmiss
