#pragma once

#include "runtime/lanes/road_index.h"

namespace nearmiss {

/// Stands scenery on the ground, which beside a road is as high as the road's edge.
class Roadside {
public:
    /// The network outlives it.
    explicit Roadside(const RoadNetwork& network) : network_(network), index_(network) {}

    struct Place {
        std::size_t road = 0;
        double s = 0;
        Pose reference;      ///< Of the reference line at `s`.
        double z = 0;        ///< Of the ground at the point.
        double outside = 0;  ///< From the road's edge; 0 on the road.
        Vec2 edge;           ///< The nearest point of the road.
    };

    /// By the road that is nearest to the point, and of several the lowest. Nothing without roads.
    std::optional<Place> place_of(Vec2 point) const;
    double ground_at(Vec2 point) const;

    /// The object with its `z` and `rises` from the ground. A line gains points where the slope changes.
    SceneryObject settled(SceneryObject object) const;

private:
    const RoadNetwork& network_;
    RoadIndex index_;
};

}  // namespace nearmiss
