#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace nearmiss {

class PluginHost;

struct Registration {
    std::string point;
    std::string name;
    std::shared_ptr<void> extension;
};

/// What a starting module is handed. The host removes whatever it registers when it stops.
struct ModuleContext {
    PluginHost& host;              ///< Outlives the module, which may keep it to look up other extensions.
    std::filesystem::path folder;  ///< The plugin's folder, which holds its Content/.
    std::vector<Registration> registrations;

    /// `Point` is the extension point, such as `FileFormat`, and `Extension` the class that implements it.
    template <class Point, class Extension, class... Args>
    void add(std::string name, Args&&... args) {
        std::shared_ptr<Point> extension = std::make_shared<Extension>(std::forward<Args>(args)...);
        registrations.push_back({std::string(Point::point), std::move(name), std::move(extension)});
    }
};

}  // namespace nearmiss

/// Each module defines this once. Throwing from it disables the plugin, with the message as the reason.
extern "C" void nearmiss_start_module(nearmiss::ModuleContext& context);
