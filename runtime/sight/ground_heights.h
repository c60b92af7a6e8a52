#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>

#include "runtime/road/lane_graph.h"

namespace nearmiss {

/// The ground that the roads lie on, as a grid of heights. Beside a road it continues at the road's height.
/// Where roads cross or lie side by side at different heights, it is that of the lowest, so that it covers no
/// road.
class GroundHeights {
public:
    explicit GroundHeights(const LaneGraph& graph);

    /// On level ground no heights are kept.
    bool is_level() const { return tiles_.empty(); }
    /// Nothing far from every road.
    std::optional<double> at(Vec2 point) const;

private:
    static constexpr int tile_side = 32;

    struct GridPoint {
        std::int64_t column = 0;
        std::int64_t row = 0;
    };
    using Tile = std::array<float, std::size_t{tile_side} * tile_side>;

    static std::uint64_t tile_of(GridPoint point);
    static std::size_t index_in_tile(GridPoint point);

    /// Infinite where it is not known.
    float height_of(GridPoint point) const;
    float& entry_for(GridPoint point);
    void add_lane(const GraphLane& lane, std::vector<GridPoint>& added);
    std::vector<GridPoint> add_ring_around(const std::vector<GridPoint>& known);

    std::unordered_map<std::uint64_t, Tile> tiles_;
};

}  // namespace nearmiss
