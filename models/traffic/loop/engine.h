#pragma once

#include <memory>

#include "kernels/arena.h"

namespace nearmiss::traffic {

struct Fleet;

/// Runs the stages of one fleet. Its calls throw `std::runtime_error` if the GPU fails or is full.
class Engine {
public:
    virtual ~Engine() = default;

    /// The host may use this memory too, after `wait`.
    virtual kernels::MemorySource shared_memory() const = 0;
    /// The host reads this only by `fetch`.
    virtual kernels::MemorySource own_memory() const = 0;

    /// Starts the next frame.
    virtual void step(const Fleet& fleet) = 0;
    virtual void wait() = 0;
    virtual void fetch(void* to, const void* from, std::size_t bytes) = 0;
};

/// One exists at a time, so this waits for the one before to end.
std::unique_ptr<Engine> gpu_engine();

/// The GPU's stages and arithmetic on the CPU, for tests where there is no GPU. It takes each stage's work
/// from the last index to the first, so that a result that depends on the order shows.
std::unique_ptr<Engine> rehearsal_engine();

}  // namespace nearmiss::traffic
