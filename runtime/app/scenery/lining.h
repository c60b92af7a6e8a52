#pragma once

#include "runtime/app/scenery/clear_zones.h"
#include "runtime/core/random.h"
#include "runtime/geometry/polyline.h"
#include "runtime/lanes/roadside.h"

// What stands along the edges of a road.

namespace nearmiss {

/// In the order of a request's choices.
enum class RoadSetting { town, country, motorway };

/// A road with a pavement is in a town. Any other is as asked, or else a motorway if it is built like one.
RoadSetting setting_of(const Road& road, std::optional<RoadSetting> asked);

/// Parallel to a line, `offset` to its left, from `from` to `to` along it. A straight one has two points.
std::vector<Vec2> line_beside(const Polyline& line, double from, double to, double offset);

/// A road's two outer edges, each of which runs with the road on its right.
std::array<Polyline, 2> outer_edges_of(const Road& road);

/// Adds to a network's scenery whatever its zones admit, and adds that to the zones.
class Lining {
public:
    /// All three outlive this. `roadside` is the network's.
    Lining(RoadNetwork& network, const Roadside& roadside, ClearZones& zones)
        : network_(network), roadside_(roadside), zones_(zones) {}

    /// What suits the setting. It blocks no line of sight of the zones.
    void dress(const Polyline& edge, RoadSetting setting, Random random);
    /// A row of one kind, as a prompt asked for. Only the event's lines of sight stay open.
    void line_with(const Polyline& edge, SceneryKind kind, Random random);

private:
    struct Range {
        double least = 0;
        double most = 0;

        double from(Random& random) const { return random.uniform(least, most); }
    };
    /// Objects of one kind along an edge. Sizes are drawn anew for each.
    struct Row {
        SceneryKind kind{};
        Range setback;  ///< Of its near side, from the edge.
        Range length;   ///< Along the edge. A round thing is as long as it is wide.
        Range width;
        Range height;
        Range gap;
    };

    static std::span<const Row> rows_for(RoadSetting setting);
    static Row asked_row(SceneryKind kind);

    void add_row(const Polyline& edge, const Row& row, unsigned reasons, Random random);
    bool try_adding(SceneryObject object, unsigned reasons);

    RoadNetwork& network_;
    const Roadside& roadside_;
    ClearZones& zones_;
};

}  // namespace nearmiss
