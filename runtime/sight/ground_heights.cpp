#include "runtime/sight/ground_heights.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "runtime/geometry/extent.h"

namespace nearmiss {
namespace {

/// Between grid points. On a crest with a radius of 100 m, interpolating is wrong by 2 cm.
constexpr double spacing = 4;
/// The ground reaches about 40 m to each side of a road, which covers the inside of a bend over a crest.
constexpr int rings_beside_road = 8;
/// Roads whose heights differ by less, such as by a kerb, hide nothing.
constexpr double level_tolerance = 0.25;
constexpr float unknown = std::numeric_limits<float>::infinity();

constexpr auto neighbours = std::to_array<std::pair<int, int>>({{1, 0}, {-1, 0}, {0, 1}, {0, -1}});

std::int64_t grid_line_below(double coordinate) {
    return static_cast<std::int64_t>(std::floor(coordinate / spacing));
}

bool has_slopes(const LaneGraph& graph) {
    double lowest = HUGE_VAL, highest = -HUGE_VAL;
    for (const GraphLane& lane : graph.lanes) {
        for (const double z : lane.z) {
            lowest = std::min(lowest, z);
            highest = std::max(highest, z);
        }
    }
    return highest - lowest > level_tolerance;
}

}  // namespace

GroundHeights::GroundHeights(const LaneGraph& graph) {
    if (!has_slopes(graph)) return;
    std::vector<GridPoint> added;
    for (const GraphLane& lane : graph.lanes) add_lane(lane, added);
    for (int ring = 0; ring < rings_beside_road; ++ring) added = add_ring_around(added);
}

std::uint64_t GroundHeights::tile_of(GridPoint point) {
    const auto tile = [](std::int64_t line) {
        return static_cast<std::uint32_t>(static_cast<std::uint64_t>(line) / tile_side);
    };
    return std::uint64_t{tile(point.column)} << 32U | tile(point.row);
}

std::size_t GroundHeights::index_in_tile(GridPoint point) {
    return static_cast<std::uint64_t>(point.row) % tile_side * tile_side +
           static_cast<std::uint64_t>(point.column) % tile_side;
}

float GroundHeights::height_of(GridPoint point) const {
    const auto tile = tiles_.find(tile_of(point));
    return tile == tiles_.end() ? unknown : tile->second[index_in_tile(point)];
}

float& GroundHeights::entry_for(GridPoint point) {
    const auto [tile, is_new] = tiles_.try_emplace(tile_of(point));
    if (is_new) tile->second.fill(unknown);
    return tile->second[index_in_tile(point)];
}

/// Each piece of the lane lowers the corners of all the cells that it touches to its own plane.
void GroundHeights::add_lane(const GraphLane& lane, std::vector<GridPoint>& added) {
    const double length = lane.centre.length();
    const int pieces = static_cast<int>(std::ceil(length / spacing));
    for (int piece = 0; piece < pieces; ++piece) {
        const double from = length * piece / pieces, to = length * (piece + 1) / pieces;
        const Vec2 start = lane.centre.point_at(from), chord = lane.centre.point_at(to) - start;
        const double z = lane.centre.value_at(lane.z, from), rise = lane.centre.value_at(lane.z, to) - z;
        // The slope of a sliver of a lane is mostly noise.
        const Vec2 gradient = (rise / std::max(dot(chord, chord), 1.0)) * chord;
        const Extent area =
            Extent::of(std::array{start, start + chord}).grown(lane.centre.value_at(lane.width, from) / 2);
        for (auto row = grid_line_below(area.low.y); row <= grid_line_below(area.high.y) + 1; ++row) {
            for (auto column = grid_line_below(area.low.x); column <= grid_line_below(area.high.x) + 1;
                 ++column) {
                const Vec2 place = spacing * Vec2{static_cast<double>(column), static_cast<double>(row)};
                float& height = entry_for({column, row});
                if (height == unknown) added.push_back({column, row});
                height = std::min(height, static_cast<float>(z + dot(gradient, place - start)));
            }
        }
    }
}

/// Each new grid point gets the mean height of its neighbours that were known before. Returns the new ones.
std::vector<GroundHeights::GridPoint> GroundHeights::add_ring_around(const std::vector<GridPoint>& known) {
    std::vector<std::pair<GridPoint, float>> ring;
    for (const GridPoint from : known) {
        for (const auto& [right, up] : neighbours) {
            const GridPoint point{from.column + right, from.row + up};
            if (height_of(point) != unknown) continue;
            float sum = 0, count = 0;
            for (const auto& [columns, rows] : neighbours) {
                const float height = height_of({point.column + columns, point.row + rows});
                if (height == unknown) continue;
                sum += height;
                ++count;
            }
            ring.emplace_back(point, sum / count);
        }
    }
    std::vector<GridPoint> added;
    for (const auto& [point, height] : ring) {
        if (std::exchange(entry_for(point), height) == unknown) added.push_back(point);
    }
    return added;
}

std::optional<double> GroundHeights::at(Vec2 point) const {
    const GridPoint corner{grid_line_below(point.x), grid_line_below(point.y)};
    const auto tile = tiles_.find(tile_of(corner));
    if (tile == tiles_.end()) return std::nullopt;
    const auto height = [&](int right, int up) -> double {
        const GridPoint other{corner.column + right, corner.row + up};
        return tile_of(other) == tile->first ? tile->second[index_in_tile(other)] : height_of(other);
    };
    const double right = point.x / spacing - static_cast<double>(corner.column),
                 up = point.y / spacing - static_cast<double>(corner.row);
    const double z = (1 - up) * ((1 - right) * height(0, 0) + right * height(1, 0)) +
                     up * ((1 - right) * height(0, 1) + right * height(1, 1));
    return std::isfinite(z) ? std::optional(z) : std::nullopt;
}

}  // namespace nearmiss
