#include "kernels/overlap.h"

namespace nearmiss::kernels {

void first_overlaps(std::span<const OrientedBox> boxes, std::span<const SweepPair> pairs,
                    std::span<int> first) {
    for (std::size_t i = 0; i < pairs.size(); ++i) first[i] = find_first_overlap(boxes.data(), pairs[i]);
}

}  // namespace nearmiss::kernels
