#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "plugins/ScenarioControl/Source/reading.h"

namespace nearmiss::scene {

/// Loads the weights on first use, and keeps them for as long as anyone holds it.
class Shelf {
public:
    static std::shared_ptr<Shelf> shared();

    const Models& models(Device device, const Progress& progress);

private:
    std::mutex mutex_;
    std::map<std::pair<std::filesystem::path, Device>, Models> loaded_;
};

}  // namespace nearmiss::scene
