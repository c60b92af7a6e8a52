#include "plugins/Search/Source/work/pool.h"

#include <mutex>
#include <thread>

#include <sched.h>

#include "kernels/threads.h"

namespace nearmiss::search {
namespace {

/// Those that this process may use, which under Slurm are not all.
int usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

void work_on(const Units& units, const std::function<void(int, const Json&)>& take, const Progress& progress,
             int threads, const std::function<bool(int)>& wanted) {
    std::mutex mutex;
    int next = 0;
    std::exception_ptr failure;
    std::stop_source stopping;
    const std::stop_callback cancelled(progress.stop, [&] { stopping.request_stop(); });
    const auto run = [&] {
        const kernels::Alone alone;
        std::unique_lock lock(mutex);
        try {
            while (next < units.count && !failure) {
                const int index = next++;
                if (wanted && !wanted(index)) continue;
                progress.report(units.stage, static_cast<double>(index) / units.count);
                lock.unlock();
                const Json result = units.work(index, {.stop = stopping.get_token()});
                lock.lock();
                take(index, result);
            }
        } catch (...) {
            if (!lock.owns_lock()) lock.lock();
            if (!failure) failure = std::current_exception();
            stopping.request_stop();
        }
    };
    {
        std::vector<std::jthread> pool(std::min(threads > 0 ? threads : usable_cores(), units.count));
        for (std::jthread& thread : pool) thread = std::jthread(run);
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace nearmiss::search
