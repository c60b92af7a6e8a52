#pragma once

#include <optional>
#include <vector>

#include "kernels/road_lookup.h"
#include "runtime/road/road.h"

namespace nearmiss {

/// A point in the coordinates of a road that is near it.
struct RoadProjection {
    std::size_t road = 0;
    double s = 0;
    Pose reference;  ///< Of the reference line at `s`.
    /// Another of the roads is nearer to the point's height by a storey, as under or over a bridge.
    bool is_on_other_level = false;
};

/// Finds the roads near a point. Unlike a `RoadMap` it knows whole roads, with lanes of every type, and
/// answers however far away the point is.
class RoadIndex {
public:
    /// The network outlives it.
    explicit RoadIndex(const RoadNetwork& network);

    /// The nearest road, and those whose edge is at most a lane's width farther, in the network's order.
    /// Without `z`, all count as on one level.
    std::vector<RoadProjection> near(Vec2 point, std::optional<double> z) const;

private:
    /// The stretch of road that a segment of the grids stands for.
    struct Stretch {
        std::size_t road = 0;
        double from = 0;
        double to = 0;
        double curvature = 0;
    };
    struct Hit {
        int segment = 0;
        double share = 0;    ///< Of the segment, up to the point.
        double away = 0;     ///< From the segment.
        double outside = 0;  ///< From the road's edge; 0 on the road.
        double above = 0;    ///< The difference in height, either way.
    };

    void add_section(std::size_t road, std::size_t section);
    Hit hit_on(int segment, Vec2 point, std::optional<double> z) const;
    std::vector<Hit> hits_near(Vec2 point, std::optional<double> z) const;
    RoadProjection projected(const Hit& hit, Vec2 point) const;

    const RoadNetwork& network_;
    std::vector<kernels::RoadSegment> segments_;  ///< Along the middle of each road, and as wide as it.
    std::vector<Stretch> stretches_;              ///< By segment.
    /// Each holds the segments at a smaller scale than the one before, and so reaches farther.
    std::vector<kernels::RoadGrid> grids_;
};

}  // namespace nearmiss
