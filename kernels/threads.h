#pragma once

namespace nearmiss::kernels {

/// How many threads `share_out` would use: 1 inside of it, and at most what OMP_NUM_THREADS says.
int thread_count();

/// While it lives, the thread that made it does its own work, and LibTorch's, by itself.
class Alone {
public:
    Alone();
    ~Alone();
    Alone(const Alone&) = delete;
    Alone& operator=(const Alone&) = delete;

private:
    int threads_before_;
};

void share_out(int count, void (*call)(const void* work, int index), const void* work);

/// Calls `work` with each index below `count`, on all threads, and passes on one of its exceptions.
template <class Work>
void share_out(int count, const Work& work) {
    share_out(count, [](const void* own, int index) { (*static_cast<const Work*>(own))(index); }, &work);
}

}  // namespace nearmiss::kernels
