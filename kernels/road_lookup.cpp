#include "kernels/road_lookup.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nearmiss::kernels {
namespace {

/// Calls `visit` with the bucket of each cell from which the segment can be in reach.
template <class Visit>
void visit_buckets(const RoadSegment& segment, int buckets, Visit visit) {
    const double margin = segment.half_width + road_reach;
    const auto [west, east] = std::minmax({segment.x, segment.x + segment.length * segment.cos});
    const auto [south, north] = std::minmax({segment.y, segment.y + segment.length * segment.sin});
    for (auto column = road_cell(west - margin); column <= road_cell(east + margin); ++column) {
        for (auto row = road_cell(south - margin); row <= road_cell(north + margin); ++row) {
            visit(road_bucket(column, row, buckets));
        }
    }
}

}  // namespace

RoadGrid make_road_grid(std::vector<RoadSegment> segments) {
    const auto buckets = static_cast<int>(std::bit_ceil(segments.size() + 1));
    RoadGrid grid{std::move(segments), std::vector<int>(buckets + 1), {}};
    for (const RoadSegment& segment : grid.segments) {
        visit_buckets(segment, buckets, [&](int bucket) { ++grid.starts[bucket + 1]; });
    }
    std::partial_sum(grid.starts.begin(), grid.starts.end(), grid.starts.begin());
    grid.entries.resize(grid.starts.back());
    std::vector<int> next = grid.starts;
    for (int index = 0; index < std::ssize(grid.segments); ++index) {
        visit_buckets(grid.segments[index], buckets,
                      [&](int bucket) { grid.entries[next[bucket]++] = index; });
    }
    return grid;
}

}  // namespace nearmiss::kernels
