#pragma once

// Each kernel's work on one element is an inline function with this mark, so that its CPU and CUDA forms
// share their arithmetic. Coordinates are doubles, because maps may lie millions of metres from the origin.
#ifdef __CUDACC__
#define NEARMISS_HOST_DEVICE __host__ __device__
#else
#define NEARMISS_HOST_DEVICE
#endif
