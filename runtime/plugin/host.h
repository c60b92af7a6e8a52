#pragma once

#include <filesystem>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "runtime/core/locations.h"
#include "runtime/plugin/descriptor.h"
#include "runtime/plugin/module.h"

namespace nearmiss {

/// `ready` is enabled, with no module started yet.
enum class PluginState { ready, running, off, failed };
constexpr auto names_of(PluginState) {
    return std::to_array<std::string_view>({"ready", "running", "off", "failed"});
}

struct Plugin {
    PluginDescriptor descriptor;
    std::filesystem::path folder;
    PluginState state = PluginState::ready;
    std::string reason;  ///< Why it is off or failed.
};

struct HostOptions {
    std::vector<std::filesystem::path> folders = plugin_folders();
    bool editor_modules = false;
    std::set<std::string> enable;  ///< Plugins to run although they are off by default.
    std::set<std::string> disable;
};

/// Finds plugins, starts their modules in dependency order and stops them in reverse. Safe to share between
/// threads. An extension point is any interface with a `static constexpr std::string_view point`.
class PluginHost {
public:
    explicit PluginHost(const HostOptions& options = {});
    ~PluginHost();
    PluginHost(const PluginHost&) = delete;
    PluginHost& operator=(const PluginHost&) = delete;

    /// Starts the module that provides it, if need be. Throws an `Error` that says why there is none.
    template <class Point>
    Point& get(std::string_view name) {
        return *static_cast<Point*>(extension(Point::point, name));
    }

    /// What `get` accepts, sorted. Starts nothing.
    template <class Point>
    std::vector<std::string> names() const {
        return names_at(Point::point);
    }

    /// In dependency order.
    std::vector<Plugin> plugins() const;

private:
    struct StartedModule {
        std::string plugin;
        std::string name;
        std::vector<Registration> registrations;
    };

    void* extension(std::string_view point, std::string_view name);
    void* registered(std::string_view point, std::string_view name) const;
    std::vector<std::string> names_at(std::string_view point) const;
    bool loads(const ModuleDescriptor& module) const;
    bool usable(std::string_view plugin) const;
    void start(Plugin& plugin, const ModuleDescriptor& module);
    void start_needs(const Plugin& plugin);
    void load(Plugin& plugin, const ModuleDescriptor& module);

    // Recursive because a starting module may ask for the extensions of the plugins that it needs.
    mutable std::recursive_mutex mutex_;
    bool editor_modules_;
    std::vector<Plugin> plugins_;
    std::vector<StartedModule> started_;
};

}  // namespace nearmiss
