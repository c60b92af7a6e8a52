#pragma once

namespace nearmiss {

/// Where models and kernels run. `automatic` is CUDA when the build and the machine both have it.
enum class Device { automatic, cpu, cuda };

}  // namespace nearmiss
