#pragma once

#include <array>

#include "plugins/Search/Source/search/opening.h"
#include "runtime/sim/batch.h"

namespace nearmiss::search {

/// Each from 0 to 1; `Gene` names them.
using Genes = std::array<double, 6>;

/// For a behaviour, the second says which one, and the third how far the actor's own motion blends into it.
enum Gene { speed_start, speed_rate, speed_duration, swerve_start, swerve_width, swerve_rate };

/// A family of events for one actor, which depart from what it does in the calm rollout. Genes give the
/// values of their parameters.
class Idea {
public:
    /// It changes speed. `side` is +1 to swerve left as well, -1 to swerve right, and 0 to keep its lane.
    /// `empty` is a batch without runs on the scenario's road.
    Idea(const Opening& opening, int frame_count, Batch empty, int side);
    /// It follows one of `behaviours`.
    Idea(const Opening& opening, int frame_count, std::vector<Behaviour> behaviours);

    const Actor& actor() const { return *opening_.actor; }
    int side() const { return side_; }
    double widest_swerve() const;
    /// The gene for a swerve that starts in that frame, or soon after.
    double swerve_gene_for(int frame) const;
    /// The frame from which it departs.
    int start_of(const Genes& genes) const;

    /// `story` with the events and their parameters. The actor is handed back to the traffic model at
    /// `until`.
    Story added_to(Story story, const Genes& genes, int until) const;
    /// The same motion as one direction at a fixed time, so that a story with a timetable keeps it.
    Story timetabled_in(Story story, const Genes& genes, const Track& predicted, int until) const;

    /// Where the events would take the actor if it were alone and never handed back, from their start on.
    std::vector<Track> predicted(std::span<const Genes> all) const;
    /// The root mean square of the acceleration that it adds to the calm rollout's, until `frame`.
    double effort_of(const Track& predicted, int frame) const;

    /// Those that would reach an ego that did not react, the least effort first.
    std::vector<Genes> promising;
    double least_effort = 0;

private:
    /// Of the change of speed and of the swerve. Without a swerve, both are the first.
    std::pair<int, int> frames_for(const Genes& genes) const;
    Behaviour behaviour_for(const Genes& genes) const;
    Track along_behaviour(const Genes& genes) const;
    Event& add_event(Story& story, const std::string& name, const std::string& parameter, int frame,
                     std::span<const int> frames) const;
    void add_actions(Story& story, const Genes& genes) const;

    Opening opening_;
    int frame_count_;
    Batch empty_;
    int side_ = 0;
    std::vector<Behaviour> behaviours_;
};

}  // namespace nearmiss::search
