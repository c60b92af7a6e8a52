#include <future>

#include <catch2/catch_test_macros.hpp>

#include "tests/kernels/cases.h"

namespace nearmiss::kernels {
namespace {

void require_gpu() {
    if (cuda_problem()) SKIP("the CUDA forms cannot run: " << *cuda_problem());
}

}  // namespace

TEST_CASE("CUDA finds the same neighbours as the CPU", "[cuda]") {
    require_gpu();
    for (const Case& sizes : cases) {
        const NeighbourCase inputs(sizes);
        for (const int k : {1, 11, max_neighbours}) {
            CAPTURE(sizes.name, k);
            CHECK((inputs.run(k, Backend::cuda) == inputs.run(k, Backend::cpu)));
        }
    }
}

TEST_CASE("CUDA finds the same overlaps as the CPU", "[cuda]") {
    require_gpu();
    for (const Case& sizes : cases) {
        CAPTURE(sizes.name);
        const OverlapCase inputs(sizes);
        CHECK((inputs.run(Backend::cuda) == inputs.run(Backend::cpu)));
    }
}

TEST_CASE("CUDA finds the same lanes as the CPU, from threads that share a grid", "[cuda]") {
    require_gpu();
    for (const Case& sizes : cases) {
        CAPTURE(sizes.name);
        const RoadCase inputs(sizes);
        const std::vector<RoadHit> expected = inputs.run(Backend::cpu);
        auto other_thread = std::async(std::launch::async, [&] { return inputs.run(Backend::cuda); });
        CHECK((inputs.run(Backend::cuda) == expected));
        CHECK((other_thread.get() == expected));
    }
}

TEST_CASE("Without a GPU, the CUDA forms throw rather than run on the CPU") {
    if (!cuda_problem()) SKIP("there is a GPU");
    const Case sizes{"few", 3, 3};
    CHECK_THROWS_AS(NeighbourCase(sizes).run(2, Backend::cuda), std::runtime_error);
    CHECK_THROWS_AS(OverlapCase(sizes).run(Backend::cuda), std::runtime_error);
    CHECK_THROWS_AS(RoadCase(sizes).run(Backend::cuda), std::runtime_error);
}

}  // namespace nearmiss::kernels
