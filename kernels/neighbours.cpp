#include "kernels/neighbours.h"

#include "kernels/cuda/forms.h"

namespace nearmiss::kernels {

void nearest_neighbours(std::span<const Point> points, std::span<const NeighbourQuery> queries, int k,
                        std::span<int> nearest, Backend backend) {
    if (backend == Backend::cuda) return cuda::nearest_neighbours(points, queries, k, nearest);
    for (std::size_t i = 0; i < queries.size(); ++i)
        find_neighbours(points.data(), queries[i], k, &nearest[i * k]);
}

}  // namespace nearmiss::kernels
