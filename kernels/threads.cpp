#include "kernels/threads.h"

#include <exception>

#include <omp.h>

// OpenMP, because LibTorch uses it too: two pools would spin against each other.

namespace nearmiss::kernels {

int thread_count() {
    return omp_in_parallel() ? 1 : omp_get_max_threads();
}

Alone::Alone() : threads_before_(omp_get_max_threads()) {
    omp_set_num_threads(1);
}

Alone::~Alone() {
    omp_set_num_threads(threads_before_);
}

void share_out(int count, void (*call)(const void* work, int index), const void* work) {
    if (count < 2 || thread_count() < 2) {
        for (int index = 0; index < count; ++index) call(work, index);
        return;
    }
    std::exception_ptr failure;
    // An index gets the same thread each time, and so finds its data in that core's cache.
#pragma omp parallel for schedule(static, 1)
    for (int index = 0; index < count; ++index) {
        try {
            call(work, index);
        } catch (...) {
#pragma omp critical
            failure = std::current_exception();
        }
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace nearmiss::kernels
