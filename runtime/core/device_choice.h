#pragma once

#include "kernels/backend.h"
#include "runtime/core/device.h"

namespace nearmiss {

/// The one decision that kernels and models share. Where the GPU is missing or unusable, `cuda` throws an
/// `Error` with the cause, and `automatic` takes the CPU; a CUDA build then says why on standard error, once.
kernels::Backend backend_for(Device device);

}  // namespace nearmiss
