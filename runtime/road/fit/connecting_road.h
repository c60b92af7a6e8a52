#pragma once

#include "runtime/road/fit/alignment.h"
#include "runtime/road/fit/carriageway.h"

namespace nearmiss::fit {

/// Where a lane of a carriageway meets a junction.
struct Mouth {
    int road = 0;
    Contact contact = Contact::start;
    Lane lane;
    Anchor anchor;  ///< In the middle of the lane, heading with its traffic.
    double width = 0;
    std::optional<int> pavement;  ///< The id of the pavement beside it, on the kerb side.

    int road_end() const { return 2 * road + (contact == Contact::end ? 1 : 0); }
    RoadLink link() const { return {std::to_string(road + 1), contact}; }
};

struct Connector {
    Mouth from;
    Mouth to;
    Road road;
    /// Connectors with the same number are in one junction, even if they share no road.
    std::optional<int> group;
};

/// Where traffic is `leaving` the lane, or entering it. Unset where the lane ends inside its road, or tapers
/// to nothing. `index` is the road's place in `network_of`.
std::optional<Mouth> mouth_of(const Road& road, int index, Placement placement, bool leaving);

/// One lane, with the reference line down its middle, where a tight turn cannot fold it.
Road connecting_road(const Mouth& from, const Mouth& to, Alignment alignment, DrivingSide side);

/// The roads, numbered from 1 in their order, then the connectors' roads, and the junctions that these form.
RoadNetwork network_of(std::vector<Road> roads, std::vector<Connector> connectors);

}  // namespace nearmiss::fit
