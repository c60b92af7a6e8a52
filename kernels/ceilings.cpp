#include "kernels/ceilings.h"

#include <algorithm>
#include <chrono>
#include <vector>

#include "kernels/portable.h"
#include "kernels/threads.h"
#include "kernels/vectors.h"

namespace nearmiss::kernels {
namespace {

/// `work` is called on each thread, and returns how much it did.
template <class Work>
double best_rate(const Work& work) {
    std::vector<double> done(thread_count());
    double best = 0;
    for (int attempt = 0; attempt < 8; ++attempt) {
        const auto start = std::chrono::steady_clock::now();
        share_out(thread_count(),
                  [&](int thread) { with_vectors([&](auto lanes) { done[thread] = work(lanes, thread); }); });
        const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
        best = std::max(best, done.front() * static_cast<double>(done.size()) / seconds.count());
    }
    return best;
}

/// Keeps the compiler from knowing a value, or from dropping one.
float opaque(float value) {
    volatile float hidden = value;
    return hidden;
}

}  // namespace

double peak_operations_per_second() {
    return best_rate([](auto lanes, int) {
        constexpr int count = 12 * decltype(lanes)::value, rounds = 2'000'000;
        const float factor = opaque(0.5F);
        float sums[count];
        for (int i = 0; i < count; ++i) sums[i] = factor * static_cast<float>(i);
        for (int round = 0; round < rounds; ++round) {
#pragma omp simd
            for (int i = 0; i < count; ++i) sums[i] = sums[i] * factor + factor;
        }
        for (const float sum : sums) opaque(sum);
        return 2.0 * count * rounds;
    });
}

double peak_bytes_per_second() {
    const std::vector<float> values(std::size_t{1} << 27, 1);
    const std::size_t share = values.size() / thread_count();
    return best_rate([&](auto, int thread) {
        const float* own = &values[thread * share];
        float sum = 0;
        NEARMISS_SUMS(sum)
        for (std::size_t i = 0; i < share; ++i) sum += own[i];
        opaque(sum);
        return static_cast<double>(share * sizeof(float));
    });
}

}  // namespace nearmiss::kernels
