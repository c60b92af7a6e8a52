#include "kernels/threads.h"
#include "kernels/vectors.h"
#include "models/traffic/tuned/network.h"
#include "models/traffic/tuned/thinking.h"
#include "runtime/core/error.h"

namespace nearmiss::traffic {
namespace {

struct OneThread {
    template <class Work>
    void each(int count, const Work& work) const {
        for (int index = 0; index < count; ++index) work(index);
    }
    void multiply(const kernels::Dense& layer, kernels::Rows in, int count, kernels::Rows out,
                  kernels::Finish how) const {
        kernels::multiply(layer, in, count, out, how);
    }
};

}  // namespace

void TunedNetwork::answer(std::span<Query> queries, std::span<const int> turns) const {
    constexpr int fewest_rows = 4;
    for (const int turn : turns) {
        if (const auto modality = queries[turn].modality;
            modality && !view_.adapters[static_cast<int>(*modality)].film.weights)
            throw Error("the {} adapter is needed, and was not loaded", name_of(*modality));
    }
    const int count = static_cast<int>(turns.size()), threads = kernels::thread_count();
    // Each tile reads all the weights, so they are as large as an even share for each thread allows.
    const int rounds = (count + tile_rows * threads - 1) / (tile_rows * threads);
    const int tiles = std::min(rounds * threads, (count + fewest_rows - 1) / fewest_rows);
    kernels::share_out(tiles, [&](int tile) {
        thread_local kernels::Arena arena;
        arena.reuse();
        float* memory = arena.room_for<float>(ThinkingRoom(view_, nullptr).floats).data();
        const std::int64_t first = std::int64_t{count} * tile / tiles,
                           end = std::int64_t{count} * (tile + 1) / tiles;
        kernels::with_vectors([&](auto) {
            Thinking(OneThread(), view_, queries.data(), &turns[first], static_cast<int>(end - first), memory)
                .run();
        });
    });
    for (const int turn : turns) {
        const Prediction& prediction = queries[turn].prediction;
        if (!std::isfinite(prediction.tokens[0].acceleration + prediction.tokens[0].steering +
                           prediction.lane_changes[0]))
            throw Error("the traffic model's output is not a number: its weights are damaged");
    }
}

}  // namespace nearmiss::traffic
