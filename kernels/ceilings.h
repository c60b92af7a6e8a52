#pragma once

// What this machine's cores can do at best, all together, as measured now.

namespace nearmiss::kernels {

/// Of multiply-adds in float32 that never leave the registers. Each counts as two operations.
double peak_operations_per_second();

/// Of reading what is far larger than the caches.
double peak_bytes_per_second();

}  // namespace nearmiss::kernels
