#include <stdexcept>

#include "kernels/cuda/forms.h"

namespace nearmiss::kernels {

bool built_with_cuda() {
    return false;
}

const std::optional<std::string>& cuda_problem() {
    static const std::optional<std::string> problem = "this build has no CUDA";
    return problem;
}

void cuda::nearest_neighbours(std::span<const Point>, std::span<const NeighbourQuery>, int, std::span<int>) {
    throw std::runtime_error(*cuda_problem());
}

void cuda::first_overlaps(std::span<const OrientedBox>, std::span<const SweepPair>, std::span<int>) {
    throw std::runtime_error(*cuda_problem());
}

void cuda::look_up_road(const RoadGrid&, std::span<const RoadQuery>, std::span<RoadHit>) {
    throw std::runtime_error(*cuda_problem());
}

}  // namespace nearmiss::kernels
