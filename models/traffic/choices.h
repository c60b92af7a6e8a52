#pragma once

#include "models/traffic/policy.h"
#include "runtime/core/random.h"

namespace nearmiss::traffic {

/// All that is left to chance about one actor. It depends on the seed, the actor's id and the frame alone.
class Choices {
public:
    Choices(std::uint64_t seed, const Actor& actor) : actor_(&actor), random_(Random(seed).keyed(actor.id)) {}

    /// Prefers going straight, and avoids U-turns and turns that the actor starts too fast and too near to
    /// make. On a roundabout it takes one of the first three exits.
    int successor(const RoadMap& map, int lane, int forks) const;

    /// From 0 for the calmest driver to 1 for the briskest.
    double temperament() const { return random_.keyed("temperament").uniform(); }

    /// Where in the predicted distribution its acceleration lies. It is the driver's own, and drifts only
    /// over seconds, because a fresh draw for each token would make the ride jerky, and it rises with the
    /// time that the actor has waited for a gap.
    double eagerness(int frame, double seconds_waited) const;

    LaneChange lane_change(const Prediction& prediction, int frame) const;

private:
    const Actor* actor_;
    Random random_;
};

/// Whether it is part of a roundabout.
bool is_on_ring(const RoadMap& map, int lane);

/// The best guess at where someone else is going.
int straightest_successor(const RoadMap& map, int lane);

}  // namespace nearmiss::traffic
