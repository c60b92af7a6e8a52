#pragma once

#include "plugins/OpenStreetMap/Source/roads/streets.h"

namespace nearmiss::osm {

/// Finds the streets whose carriageways cover a point.
class StreetIndex {
public:
    struct Hit {
        int street = 0;
        double s = 0;
    };

    /// The streets' lines must not change while it lives.
    explicit StreetIndex(const StreetGraph& graph);

    /// A street may come more than once.
    std::vector<Hit> at(Vec2 point) const;

private:
    using Cell = std::pair<int, int>;
    struct Piece {
        int street = 0;
        double s = 0;
        Polyline line;
    };

    const StreetGraph& graph_;
    std::vector<Piece> pieces_;
    std::map<Cell, std::vector<std::size_t>> cells_;
};

/// Where a street would lie on the carriageway of one beside it, this narrows its lanes, and leaves out its
/// pavements, parking lanes and the like.
void avoid_overlaps(StreetGraph& graph, const StreetIndex& index);

}  // namespace nearmiss::osm
