#include <cstring>

#include "models/traffic/loop/engine.h"
#include "models/traffic/loop/fleet.h"

namespace nearmiss::traffic {
namespace {

struct Backwards {
    template <class Work>
    void each(int count, const Work& work) const {
        while (count-- > 0) work(count);
    }
    void multiply(const kernels::Dense& layer, kernels::Rows in, int count, kernels::Rows out,
                  kernels::Finish how) const {
        multiply_by_columns(*this, layer, in, count, out, how);
    }
};

struct Launcher {
    const Fleet& fleet;

    template <Fleet::Stage Now>
    void each_run() const {
        Backwards().each(static_cast<int>(fleet.moments.size()),
                         [&](int run) { fleet.work_on_run<Now>(run); });
    }
    template <Fleet::Stage Now>
    void each_slot() const {
        Backwards().each(static_cast<int>(fleet.seats.size()),
                         [&](int slot) { fleet.work_on_slot<Now>(slot); });
    }
    void think() const {
        Backwards().each(fleet.crews, [&](int crew) { fleet.think(Backwards(), crew); });
    }
};

class Rehearsal final : public Engine {
public:
    kernels::MemorySource shared_memory() const override { return kernels::heap_memory; }
    kernels::MemorySource own_memory() const override { return kernels::heap_memory; }
    void step(const Fleet& fleet) override {
        const Launcher launcher{fleet};
        fleet.launch(launcher);
    }
    void wait() override {}
    void fetch(void* to, const void* from, std::size_t bytes) override { std::memcpy(to, from, bytes); }
};

}  // namespace

std::unique_ptr<Engine> rehearsal_engine() {
    return std::make_unique<Rehearsal>();
}

}  // namespace nearmiss::traffic
