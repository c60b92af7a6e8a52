#include <mutex>

#include "kernels/cuda/forms.h"
#include "kernels/cuda/launch.cuh"

namespace nearmiss::kernels {

struct RoadGridOnGpu {
    cuda::Buffer<RoadSegment> segments;
    cuda::Buffer<int> starts;
    cuda::Buffer<int> entries;
    RoadGridView view;
};

namespace {

struct FindNeighbours {
    const Point* points;
    const NeighbourQuery* queries;
    int k;
    int* nearest;

    __device__ void operator()(std::size_t i) const {
        find_neighbours(points, queries[i], k, nearest + i * k);
    }
};

struct FindFirstOverlap {
    const OrientedBox* boxes;
    const SweepPair* pairs;
    int* first;

    __device__ void operator()(std::size_t i) const { first[i] = find_first_overlap(boxes, pairs[i]); }
};

struct FindRoad {
    RoadGridView grid;
    const RoadQuery* queries;
    RoadHit* hits;

    __device__ void operator()(std::size_t i) const { hits[i] = find_road(grid, queries[i]); }
};

RoadGridView view_on_gpu(const RoadGrid& grid) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (!grid.on_gpu) {
        auto copy = std::make_shared<RoadGridOnGpu>();
        copy->view = {copy->segments.upload(grid.segments), copy->starts.upload(grid.starts),
                      copy->entries.upload(grid.entries), grid.view().buckets};
        cuda::wait_for_gpu();  // Other threads read it from their own streams.
        grid.on_gpu = std::move(copy);
    }
    return grid.on_gpu->view;
}

/// Running a kernel shows what counting devices does not: a GPU that is too old, full, or taken.
std::optional<std::string> try_gpu() {
    int driver_version = 0;
    cudaDriverGetVersion(&driver_version);
    if (driver_version == 0) return "no NVIDIA driver is installed";
    try {
        const OrientedBox box;
        const SweepPair pair;
        int first = 0;
        cuda::first_overlaps({&box, 1}, {&pair, 1}, {&first, 1});
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return std::nullopt;
}

}  // namespace

bool built_with_cuda() {
    return true;
}

const std::optional<std::string>& cuda_problem() {
    static const std::optional<std::string> problem = try_gpu();
    return problem;
}

void cuda::nearest_neighbours(std::span<const Point> points, std::span<const NeighbourQuery> queries, int k,
                              std::span<int> nearest) {
    thread_local Buffer<Point> gpu_points;
    thread_local Buffer<NeighbourQuery> gpu_queries;
    thread_local Buffer<int> gpu_nearest;
    const std::size_t count = queries.size() * k;
    for_each_index(queries.size(), FindNeighbours{gpu_points.upload(points), gpu_queries.upload(queries), k,
                                                  gpu_nearest.room_for(count)});
    gpu_nearest.download(nearest.first(count));
}

void cuda::first_overlaps(std::span<const OrientedBox> boxes, std::span<const SweepPair> pairs,
                          std::span<int> first) {
    thread_local Buffer<OrientedBox> gpu_boxes;
    thread_local Buffer<SweepPair> gpu_pairs;
    thread_local Buffer<int> gpu_first;
    if (pairs.empty()) return;  // Common in light traffic, and not worth uploading the boxes.
    for_each_index(pairs.size(), FindFirstOverlap{gpu_boxes.upload(boxes), gpu_pairs.upload(pairs),
                                                  gpu_first.room_for(pairs.size())});
    gpu_first.download(first.first(pairs.size()));
}

void cuda::look_up_road(const RoadGrid& grid, std::span<const RoadQuery> queries, std::span<RoadHit> hits) {
    thread_local Buffer<RoadQuery> gpu_queries;
    thread_local Buffer<RoadHit> gpu_hits;
    for_each_index(queries.size(), FindRoad{view_on_gpu(grid), gpu_queries.upload(queries),
                                            gpu_hits.room_for(queries.size())});
    gpu_hits.download(hits.first(queries.size()));
}

}  // namespace nearmiss::kernels
