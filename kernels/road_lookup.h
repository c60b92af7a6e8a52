#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "kernels/arena.h"
#include "kernels/portable.h"

namespace nearmiss::kernels {

/// A look-up finds lanes whose edge is at most this many metres away.
inline constexpr double road_reach = 3;
inline constexpr double road_cell_size = 8;
/// Heights that differ by less are the same level of road.
inline constexpr double road_level_height = 2.5;

/// A straight piece of a lane's centre line.
struct RoadSegment {
    double x = 0;  ///< Of its start, as is `z`.
    double y = 0;
    double z = 0;
    double cos = 1;  ///< Of its heading.
    double sin = 0;
    double slope = 0;
    double length = 0;
    double half_width = 0;
    std::uint32_t kind = 1;  ///< One bit.
};

struct RoadQuery {
    double x = 0;
    double y = 0;
    double z = 0;
    std::uint32_t kinds = ~0U;
    /// With both 0, the lane whose edge is nearest wins. Otherwise this is a heading, and the lane whose
    /// centre is nearest wins, where one at a right angle to the heading counts as the vector's length
    /// farther off.
    double heading_x = 0;
    double heading_y = 0;
};

struct RoadHit {
    int segment = -1;    ///< -1 if no lane is in reach.
    double along = 0;    ///< From the segment's start.
    double outside = 0;  ///< From the lane's edge; negative on the lane.
};

/// A hashed grid: bucket `b` lists the segments `entries[starts[b]]` up to `entries[starts[b + 1]]`.
struct RoadGridView {
    const RoadSegment* segments = nullptr;
    const int* starts = nullptr;
    const int* entries = nullptr;
    int buckets = 1;  ///< A power of two.
};

NEARMISS_PORTABLE inline std::int64_t road_cell(double coordinate) {
    return static_cast<std::int64_t>(floor(coordinate / road_cell_size));
}

NEARMISS_PORTABLE inline int road_bucket(std::int64_t column, std::int64_t row, int buckets) {
    const std::uint64_t hash = static_cast<std::uint64_t>(column) * 0x9e3779b97f4a7c15ULL +
                               static_cast<std::uint64_t>(row) * 0xc2b2ae3d27d4eb4fULL;
    return static_cast<int>((hash >> 32) & static_cast<std::uint64_t>(buckets - 1));
}

/// A lane on the query's level beats any on another.
NEARMISS_PORTABLE inline RoadHit find_road(const RoadGridView& grid, const RoadQuery& query) {
    const int bucket = road_bucket(road_cell(query.x), road_cell(query.y), grid.buckets);
    const double heading_weight = sqrt(query.heading_x * query.heading_x + query.heading_y * query.heading_y);
    RoadHit best;
    double least = 0;
    for (int entry = grid.starts[bucket]; entry < grid.starts[bucket + 1]; ++entry) {
        const RoadSegment& segment = grid.segments[grid.entries[entry]];
        if (!(segment.kind & query.kinds)) continue;
        const double dx = query.x - segment.x;
        const double dy = query.y - segment.y;
        const double ahead = dx * segment.cos + dy * segment.sin;
        const double aside = dy * segment.cos - dx * segment.sin;
        const double along = ahead < 0 ? 0 : (ahead > segment.length ? segment.length : ahead);
        const double square = squared(ahead - along) + squared(aside);
        // No cost is lower than the distance from the lane's edge.
        const double worst = best.segment < 0 ? road_reach : smaller(least, road_reach);
        if (square > squared(larger(worst + segment.half_width, 0.0) + 1e-9)) continue;
        const double away = sqrt(square);
        const double outside = away - segment.half_width;
        if (outside > road_reach) continue;

        double cost = outside;
        if (heading_weight > 0) {
            const double turn_x = query.heading_x - heading_weight * segment.cos;
            const double turn_y = query.heading_y - heading_weight * segment.sin;
            cost = away + sqrt((turn_x * turn_x + turn_y * turn_y) / 2);
        }
        const double above = fabs(query.z - segment.z - along * segment.slope);
        if (above > road_level_height) cost += 100 + above;
        if (best.segment < 0 || cost < least) {
            best = {grid.entries[entry], along, outside};
            least = cost;
        }
    }
    return best;
}

/// Owns the arrays of a `RoadGridView`.
struct RoadGrid {
    std::vector<RoadSegment> segments;
    std::vector<int> starts{0, 0};
    std::vector<int> entries;

    RoadGridView view() const {
        return {segments.data(), starts.data(), entries.data(), static_cast<int>(starts.size()) - 1};
    }
    RoadGridView copied(Arena& arena) const {
        return {arena.copy(segments).data(), arena.copy(starts).data(), arena.copy(entries).data(),
                view().buckets};
    }
};

/// Segments should be no more than a few cells long.
RoadGrid make_road_grid(std::vector<RoadSegment> segments);

}  // namespace nearmiss::kernels
