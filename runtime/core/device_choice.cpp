#include "runtime/core/device_choice.h"

#include <mutex>

#include "runtime/core/error.h"

namespace nearmiss {

void announce_cpu(std::string_view problem) {
    static std::once_flag told;
    std::call_once(told,
                   [&] { fmt::print(stderr, "Using the CPU, as the GPU cannot be used: {}\n", problem); });
}

kernels::Backend backend_for(Device device, int rollouts) {
    constexpr int fewest_for_gpu = 256;
    return backend_for(device == Device::automatic && rollouts < fewest_for_gpu ? Device::cpu : device);
}

kernels::Backend backend_for(Device device) {
    if (device == Device::cpu) return kernels::Backend::cpu;
    const auto& problem = kernels::cuda_problem();
    if (!problem) return kernels::Backend::cuda;
    if (device == Device::cuda) throw Error("CUDA was asked for, but cannot be used: {}", *problem);
    if (kernels::built_with_cuda()) announce_cpu(*problem);
    return kernels::Backend::cpu;
}

}  // namespace nearmiss
