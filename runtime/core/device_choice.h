#pragma once

#include <string_view>

#include "kernels/backend.h"
#include "runtime/core/device.h"

namespace nearmiss {

/// The one decision that kernels and models share. Where the GPU is missing or unusable, `cuda` throws an
/// `Error` with the cause, and `automatic` takes the CPU; a CUDA build then says why on standard error, once.
kernels::Backend backend_for(Device device);
/// For a batch of rollouts. Unless it is asked for, the GPU gets only those that are large enough to fill it.
kernels::Backend backend_for(Device device, int rollouts);

/// Tells the user, once, why the CPU does the work.
void announce_cpu(std::string_view problem);

}  // namespace nearmiss
