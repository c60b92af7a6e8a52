#pragma once

#include <optional>
#include <string>

namespace nearmiss::kernels {

/// Which form of a kernel runs. Both give the same bits. A CUDA form throws `std::runtime_error` if it fails.
enum class Backend { cpu, cuda };

bool built_with_cuda();

/// Why the CUDA forms cannot run, or nothing if they can. The first call tries one on the GPU.
const std::optional<std::string>& cuda_problem();

}  // namespace nearmiss::kernels
