#pragma once

#include "models/corpus/traffic_corpus.h"
#include "runtime/core/random.h"

namespace nearmiss::corpus {

/// The line along which a track runs, continued straight past its end, with the poses that it had there.
class TrackPath {
public:
    explicit TrackPath(const Track& track);

    /// How far along the actor was at its i-th state.
    double station(int i) const { return line_.stations()[i]; }
    /// Its speed is 0.
    ActorState state_at(double s) const;
    Projection project(Vec2 point) const;
    /// Where the track ends.
    double end() const { return line_.stations()[line_.stations().size() - 2]; }
    /// One lane, whose middle is the path.
    RoadNetwork road() const;

private:
    Polyline line_;
    Polyline outline_;  ///< Few points, for quick projection.
    std::vector<double> headings_;
    std::vector<double> z_;
};

/// Replays the episode from `onset`, when the actor `hazard` starts to misbehave. Each vehicle keeps its
/// path, and its timing too until the hazard, or a vehicle that was held up, gets in its way. It then brakes
/// as hard as it needs to, and later picks up its old speed. Returns the lowest acceleration that anyone
/// needed.
double react_to(Episode& episode, int hazard, int onset, Random random);

}  // namespace nearmiss::corpus
