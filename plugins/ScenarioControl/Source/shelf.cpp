#include "plugins/ScenarioControl/Source/shelf.h"

#include "runtime/core/locations.h"

namespace nearmiss::scene {

std::shared_ptr<Shelf> Shelf::shared() {
    static std::mutex mutex;
    static std::weak_ptr<Shelf> last;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<Shelf> shelf = last.lock();
    if (!shelf) last = shelf = std::make_shared<Shelf>();
    return shelf;
}

const Models& Shelf::models(Device device, const Progress& progress) {
    progress.report("Loading the scene model", 0);
    const std::filesystem::path weights = weights_folder();
    const std::scoped_lock lock(mutex_);
    return loaded_.try_emplace({weights, device}, weights, device, progress).first->second;
}

}  // namespace nearmiss::scene
