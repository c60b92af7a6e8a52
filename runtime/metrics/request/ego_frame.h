#pragma once

#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss {

/// A track, measured along and across the ego's lane.
struct Passing {
    const Actor* actor = nullptr;
    const Track* track = nullptr;
    std::vector<Projection> places;  ///< One for each state.
    std::vector<Vec2> reach;         ///< Half the box's extent along and across the lane.
    std::vector<double> speeds;      ///< Along the lane.
    /// Set if `track` ends with its first contact, after which it no longer does what it was told.
    const Track* with_aftermath = nullptr;

    const Track& whole() const { return with_aftermath ? *with_aftermath : *track; }

    /// The frame, with a fraction, in which the box first comes within `metres` of the lane's centre.
    std::optional<double> first_within(double metres) const;
};

/// The first and the last frame in which the track is on a junction's lanes.
std::optional<std::pair<int, int>> frames_in_junction(const RoadMap& map, const Track& track);

/// The lane that the ego starts in, continued along the way that it takes.
class EgoFrame {
public:
    /// The actor and the track have to outlive it.
    EgoFrame(const RoadMap& map, const Actor& ego, const Track& track);

    const Passing& ego() const { return ego_; }
    double half_width() const { return half_width_; }
    Passing passing_of(const Actor& actor, const Track& track) const;

    /// Between the boxes along the lane, whichever is in front; negative while they are abreast. `frame` may
    /// have a fraction.
    double gap_to(const Passing& other, double frame) const;
    /// How far the other's centre is ahead of the ego's.
    double lead_of(const Passing& other, double frame) const;

private:
    Polyline line_;
    double half_width_ = 1.75;
    Passing ego_;
};

}  // namespace nearmiss
