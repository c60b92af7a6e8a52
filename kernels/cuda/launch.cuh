#pragma once

#include <stdexcept>
#include <string>

#include <cuda_runtime.h>

// All work goes to the calling thread's own stream, so it never waits for LibTorch or for another rollout.

namespace nearmiss::kernels::cuda {

inline void check(cudaError_t status) {
    if (status == cudaSuccess) return;
    cudaGetLastError();  // Clears it, so that it is not blamed on a later call.
    throw std::runtime_error(std::string("CUDA: ") + cudaGetErrorString(status));
}

inline void wait_for_gpu() {
    check(cudaStreamSynchronize(cudaStreamPerThread));
}

template <class... Parameters, class... Arguments>
void launch(void (*kernel)(Parameters...), int blocks, int threads, Arguments... arguments) {
    if (blocks == 0) return;
    kernel<<<blocks, threads, 0, cudaStreamPerThread>>>(arguments...);
    check(cudaGetLastError());
}

}  // namespace nearmiss::kernels::cuda
