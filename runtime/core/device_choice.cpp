#include "runtime/core/device_choice.h"

#include <mutex>

#include "runtime/core/error.h"

namespace nearmiss {

kernels::Backend backend_for(Device device) {
    if (device == Device::cpu) return kernels::Backend::cpu;
    const auto& problem = kernels::cuda_problem();
    if (!problem) return kernels::Backend::cuda;
    if (device == Device::cuda) throw Error("CUDA was asked for, but cannot be used: {}", *problem);
    if (kernels::built_with_cuda()) {
        static std::once_flag told;
        std::call_once(
            told, [&] { fmt::print(stderr, "Using the CPU, as the GPU cannot be used: {}\n", *problem); });
    }
    return kernels::Backend::cpu;
}

}  // namespace nearmiss
