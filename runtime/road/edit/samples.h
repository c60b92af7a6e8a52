#pragma once

#include <map>
#include <span>

#include "runtime/geometry/extent.h"
#include "runtime/road/road.h"

// Carriageways as rows of cuts, for finding where they meet.

namespace nearmiss::road_edit {

/// It stands for `length` metres of road around `s`.
struct RoadSample {
    const Road* road = nullptr;
    double s = 0;
    double length = 0;
    Vec2 middle;
    Vec2 forward;
    double half_width = 0;
    double z = 0;

    /// From a point to the line across the carriageway.
    double distance_to(Vec2 point) const;
};

/// At most `spacing` apart. With `area`, only those in it.
std::vector<RoadSample> samples_of(const Road& road, double spacing, const std::optional<Extent>& area = {});

/// Of the samples, with a margin for the widest of roads.
Extent area_around(std::span<const RoadSample> samples);

/// Finds the samples near a point.
class SampleGrid {
public:
    SampleGrid(std::span<const RoadSample> samples, double gap);

    /// The indices of at least those whose carriageway may come within `gap` of one at `point`.
    std::vector<int> around(Vec2 point) const;

private:
    std::pair<long, long> cell_of(Vec2 point) const;

    double cell_ = 0;
    std::map<std::pair<long, long>, std::vector<int>> cells_;
};

}  // namespace nearmiss::road_edit
