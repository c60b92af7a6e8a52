#pragma once

#include <array>
#include <memory>

#include "runtime/geometry/polyline.h"
#include "runtime/scenario/rollout.h"
#include "runtime/scenario/story/story.h"

namespace nearmiss::search {

/// Each from 0 to 1: when, how hard and how long it changes speed, and when, how far and how quickly it
/// swerves.
using Genes = std::array<double, 6>;

/// A family of directions for one actor, as departures from what it does in the calm rollout.
class Idea {
public:
    /// `side` is +1 to swerve left, -1 to swerve right, and 0 to keep its way.
    Idea(const Actor& actor, const Track& calm, std::shared_ptr<const Polyline> way, int side,
         int frame_count);
    /// Blends its own motion into one of `behaviours`.
    Idea(const Actor& actor, const Track& calm, std::vector<Behaviour> behaviours, int frame_count);

    const Actor& actor() const { return *actor_; }
    /// The frame from which it departs.
    int start_of(const Genes& genes) const;
    /// Where the direction would take it, from that frame on.
    Track intended(const Genes& genes) const;
    /// The root mean square of the acceleration that it adds to the calm rollout's, until `frame`.
    double effort_of(const Track& intended, int frame) const;
    /// The story with its direction, which hands it back to the traffic model at `until`.
    Story directed(Story story, const Genes& genes, int until) const;

    /// Those that would reach an ego that did not react, the least effort first.
    std::vector<Genes> promising;
    double least_effort = 0;

private:
    Behaviour behaviour_for(const Genes& genes) const;

    const Actor* actor_;
    const Track* calm_;
    int frame_count_;
    std::shared_ptr<const Polyline> way_;
    int side_ = 0;
    std::vector<Behaviour> behaviours_;
};

}  // namespace nearmiss::search
