#include "kernels/backend.h"

namespace nearmiss::kernels {

bool built_with_cuda() {
    return false;
}

const std::optional<std::string>& cuda_problem() {
    static const std::optional<std::string> problem = "this build has no CUDA";
    return problem;
}

}  // namespace nearmiss::kernels
