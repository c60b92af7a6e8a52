#pragma once

#include <algorithm>

#include "plugins/OpenStreetMap/Source/data/extract.h"
#include "plugins/OpenStreetMap/Source/roads/layout.h"

namespace nearmiss::osm {

struct Point {
    Id node = 0;
    Vec2 position;
};

/// A part of one way, in the direction of its traffic if it is one-way.
struct Segment {
    Id way = 0;
    std::vector<Point> points;
    Layout layout;
    bool is_way_reversed = false;

    void reverse() {
        std::ranges::reverse(points);
        layout = layout.reversed();
        is_way_reversed = !is_way_reversed;
    }
    bool is_one_way() const { return layout.backward.driving_lanes() == 0; }
    const Point& end(int which) const { return which == 0 ? points.front() : points.back(); }
    double heading_from(int which) const {
        return heading_of(points[which == 0 ? 1 : points.size() - 2].position - end(which).position);
    }
};

/// The segments of one street, in its direction.
using Chain = std::vector<Segment>;

}  // namespace nearmiss::osm
