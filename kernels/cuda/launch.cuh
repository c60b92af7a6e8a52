#pragma once

#include <cstddef>
#include <memory>
#include <span>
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

/// GPU memory that only grows, because allocating takes longer than any of the kernels.
template <class Item>
class Buffer {
public:
    Item* room_for(std::size_t count) {
        if (count > capacity_) {
            const std::size_t capacity = count + count / 2;
            void* memory = nullptr;
            check(cudaMalloc(&memory, capacity * sizeof(Item)));
            items_.reset(static_cast<Item*>(memory));
            capacity_ = capacity;
        }
        return items_.get();
    }

    const Item* upload(std::span<const Item> items) {
        copy(room_for(items.size()), items.data(), items.size(), cudaMemcpyHostToDevice);
        return items_.get();
    }

    void download(std::span<Item> items) const {
        copy(items.data(), items_.get(), items.size(), cudaMemcpyDeviceToHost);
        wait_for_gpu();
    }

private:
    struct Free {
        void operator()(Item* items) const { cudaFree(items); }
    };

    static void copy(Item* to, const Item* from, std::size_t count, cudaMemcpyKind kind) {
        if (count > 0) check(cudaMemcpyAsync(to, from, count * sizeof(Item), kind, cudaStreamPerThread));
    }

    std::unique_ptr<Item, Free> items_;
    std::size_t capacity_ = 0;
};

template <class Work>
__global__ void work_on_each(std::size_t count, Work work) {
    const std::size_t index = static_cast<std::size_t>(blockIdx.x) * blockDim.x + threadIdx.x;
    if (index < count) work(index);
}

/// Calls `work` with each index below `count`, on one GPU thread each.
template <class Work>
void for_each_index(std::size_t count, Work work) {
    constexpr unsigned threads = 64;
    const auto blocks = static_cast<unsigned>((count + threads - 1) / threads);
    if (blocks == 0) return;
    work_on_each<<<blocks, threads, 0, cudaStreamPerThread>>>(count, work);
    check(cudaGetLastError());
}

}  // namespace nearmiss::kernels::cuda
