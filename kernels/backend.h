#pragma once

#include <optional>
#include <string>

namespace nearmiss::kernels {

enum class Backend { cpu, cuda };

bool built_with_cuda();

/// Why the GPU cannot be used, or nothing if it can. The first call tries a kernel on it.
const std::optional<std::string>& cuda_problem();

}  // namespace nearmiss::kernels
