#include "kernels/overlap.h"

#include "kernels/cuda/forms.h"

namespace nearmiss::kernels {

void first_overlaps(std::span<const OrientedBox> boxes, std::span<const SweepPair> pairs,
                    std::span<int> first, Backend backend) {
    if (backend == Backend::cuda) return cuda::first_overlaps(boxes, pairs, first);
    for (std::size_t i = 0; i < pairs.size(); ++i) first[i] = find_first_overlap(boxes.data(), pairs[i]);
}

}  // namespace nearmiss::kernels
