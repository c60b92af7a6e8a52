#pragma once

#include "plugins/OpenStreetMap/Source/scenery/geometry.h"
#include "runtime/road/road.h"

namespace nearmiss::osm {

/// The ground that lanes cover.
class RoadSurface {
public:
    RoadSurface(const RoadNetwork& network, bool has_pavements);

    /// The parts that come within `reach` of `geometry`, grown by that much. Null if there are none.
    Geometry near(const Geometry& geometry, double reach) const;
    /// To the nearest lane, but no more than `most`.
    double distance_to(Vec2 point, double most) const;

private:
    std::vector<const GEOSGeometry*> within(const Geometry& geometry, double reach) const;

    std::vector<Geometry> parts_;
    std::unique_ptr<GEOSSTRtree, void (*)(GEOSSTRtree*)> tree_;
};

}  // namespace nearmiss::osm
