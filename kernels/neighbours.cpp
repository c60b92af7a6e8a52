#include "kernels/neighbours.h"

namespace nearmiss::kernels {

void nearest_neighbours(std::span<const Point> points, std::span<const NeighbourQuery> queries, int k,
                        std::span<int> nearest) {
    for (std::size_t i = 0; i < queries.size(); ++i)
        find_neighbours(points.data(), queries[i], k, &nearest[i * k]);
}

}  // namespace nearmiss::kernels
