#pragma once

#include "kernels/neighbours.h"
#include "kernels/overlap.h"
#include "kernels/road_lookup.h"

// Defined by forms.cu or, in a build without CUDA, by absent.cpp.

namespace nearmiss::kernels::cuda {

void nearest_neighbours(std::span<const Point> points, std::span<const NeighbourQuery> queries, int k,
                        std::span<int> nearest);
void first_overlaps(std::span<const OrientedBox> boxes, std::span<const SweepPair> pairs,
                    std::span<int> first);
void look_up_road(const RoadGrid& grid, std::span<const RoadQuery> queries, std::span<RoadHit> hits);

}  // namespace nearmiss::kernels::cuda
