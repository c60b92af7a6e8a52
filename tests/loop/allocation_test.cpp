#include <atomic>
#include <cstdlib>
#include <new>

#include <catch2/catch_test_macros.hpp>

#include "tests/loop/cases.h"

using namespace nearmiss;
using namespace nearmiss::traffic;

namespace {

std::atomic<long> allocations = 0;

}  // namespace

void* operator new(std::size_t bytes) {
    ++allocations;
    if (void* memory = std::malloc(bytes)) return memory;
    throw std::bad_alloc();
}

void* operator new(std::size_t bytes, const std::nothrow_t&) noexcept {
    ++allocations;
    return std::malloc(bytes);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

TEST_CASE("Once the directions have begun, a step allocates nothing") {
    const Batch batch = batch_of({"steps", 1, 24, 0});
    const TrafficDriving driving(batch, tuned_policy(BackboneKind::smart));
    Stepper stepper(batch, driving);
    std::array<long, 50> by_frame{};
    const long at_first = allocations;
    stepper.run_to(by_frame.size(),
                   {[&](std::string_view, double) { by_frame[stepper.frame().number] = allocations; }});
    CHECK(by_frame[10] > at_first);
    CHECK(by_frame.back() == by_frame[10]);
}
