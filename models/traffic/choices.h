#pragma once

#include "models/traffic/view/query.h"
#include "runtime/core/random.h"

namespace nearmiss::traffic {

/// All that is left to chance about one actor. It depends on the seed, the actor's id and the frame alone.
class Choices {
public:
    Choices(std::uint64_t seed, const Actor& actor);

    /// Prefers going straight, and avoids U-turns and turns that the actor starts too fast and too near to
    /// make. On a roundabout it takes one of the first three exits.
    NEARMISS_PORTABLE int successor(const RoadView& map, int lane, int forks) const;

    /// From 0 for the calmest driver to 1 for the briskest.
    constexpr double temperament() const { return temperament_; }

    /// Where in the predicted distribution its acceleration lies. It is the driver's own, and drifts only
    /// over seconds, because a fresh draw for each token would make the ride jerky, and it rises with the
    /// time that the actor has waited for a gap.
    NEARMISS_PORTABLE double eagerness(int frame, double seconds_waited) const;

    NEARMISS_PORTABLE LaneChange lane_change(const Prediction& prediction, int frame) const;

private:
    static constexpr int exits = 3;

    NEARMISS_PORTABLE double appeal_of(const RoadView& map, const Branch& branch, int forks) const;

    Choices(Random random, const Actor& actor);

    ActorType type_;
    ActorState start_;
    double temperament_;
    int exit_;
    Random forks_, eagerness_, lane_changes_;
};

/// The best guess at where someone else is going.
NEARMISS_PORTABLE int straightest_successor(const RoadView& map, int lane);

}  // namespace nearmiss::traffic
