#include "kernels/backend.h"
#include "kernels/cuda/launch.cuh"

namespace nearmiss::kernels {
namespace {

__global__ void do_nothing() {}

/// Running a kernel shows what counting devices does not: a GPU that is too old, full, or taken.
std::optional<std::string> try_gpu() {
    int driver_version = 0;
    cudaDriverGetVersion(&driver_version);
    if (driver_version == 0) return "no NVIDIA driver is installed";
    try {
        cuda::launch(do_nothing, 1, 1);
        cuda::wait_for_gpu();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return std::nullopt;
}

}  // namespace

bool built_with_cuda() {
    return true;
}

const std::optional<std::string>& cuda_problem() {
    static const std::optional<std::string> problem = try_gpu();
    return problem;
}

}  // namespace nearmiss::kernels
