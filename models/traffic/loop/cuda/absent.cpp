#include <stdexcept>

#include "kernels/backend.h"
#include "models/traffic/loop/engine.h"

namespace nearmiss::traffic {

std::unique_ptr<Engine> gpu_engine() {
    throw std::runtime_error(*kernels::cuda_problem());
}

}  // namespace nearmiss::traffic
