#include "runtime/plugin/discovery.h"

#include <algorithm>

#include <fmt/format.h>

#include "runtime/core/phrase.h"

namespace nearmiss {
namespace {

namespace fs = std::filesystem;

const Plugin* find_plugin(const std::vector<Plugin>& plugins, std::string_view name) {
    const auto found =
        std::ranges::find_if(plugins, [&](const Plugin& p) { return p.descriptor.name == name; });
    return found == plugins.end() ? nullptr : &*found;
}

void fail(Plugin& plugin, std::string reason) {
    plugin.state = PluginState::failed;
    plugin.reason = std::move(reason);
}

Plugin read_plugin(const fs::path& folder, const HostOptions& options) {
    Plugin plugin{.descriptor = {.name = folder.filename().string()}, .folder = folder};
    try {
        plugin.descriptor = read_descriptor(folder / "plugin.json");
    } catch (const std::exception& error) {
        fail(plugin, error.what());
        return plugin;
    }
    const PluginDescriptor& descriptor = plugin.descriptor;
    if (descriptor.api_version != plugin_api_version) {
        fail(plugin, fmt::format(phrase("it was built for plugin API {}, and this is API {}"),
                                 descriptor.api_version, plugin_api_version));
    } else if (options.disable.contains(descriptor.name) ||
               !(descriptor.enabled_by_default || options.enable.contains(descriptor.name))) {
        plugin.state = PluginState::off;
        plugin.reason = phrase("it is switched off");
    }
    return plugin;
}

std::vector<fs::path> plugins_below(const fs::path& parent) {
    std::vector<fs::path> folders;
    std::error_code unreadable;
    for (const fs::path& folder : fs::directory_iterator(parent, unreadable)) {
        if (fs::exists(folder / "plugin.json", unreadable)) folders.push_back(folder);
    }
    std::ranges::sort(folders);
    return folders;
}

std::vector<Plugin> in_dependency_order(std::vector<Plugin> waiting) {
    std::vector<Plugin> ordered;
    const auto can_go = [&](const Plugin& plugin) {
        return std::ranges::none_of(plugin.descriptor.needs,
                                    [&](const auto& need) { return find_plugin(waiting, need); });
    };
    for (auto next = std::ranges::find_if(waiting, can_go); next != waiting.end();
         next = std::ranges::find_if(waiting, can_go)) {
        ordered.push_back(std::move(*next));
        waiting.erase(next);
    }
    for (Plugin& plugin : waiting) {
        fail(plugin, phrase("the plugins that it needs form a cycle"));
        ordered.push_back(std::move(plugin));
    }
    return ordered;
}

}  // namespace

std::vector<Plugin> discover_plugins(const HostOptions& options) {
    std::vector<Plugin> plugins;
    for (const fs::path& parent : options.folders) {
        for (const fs::path& folder : plugins_below(parent)) {
            Plugin plugin = read_plugin(folder, options);
            if (const Plugin* twin = find_plugin(plugins, plugin.descriptor.name)) {
                fail(plugin,
                     fmt::format(phrase("the plugin in {} has the same name"), twin->folder.string()));
            }
            plugins.push_back(std::move(plugin));
        }
    }
    plugins = in_dependency_order(std::move(plugins));
    fail_dependants(plugins);
    return plugins;
}

void fail_dependants(std::vector<Plugin>& plugins) {
    for (Plugin& plugin : plugins) {
        for (const std::string& name : plugin.descriptor.needs) {
            const Plugin* need = find_plugin(plugins, name);
            if (!is_usable(plugin) || (need && is_usable(*need))) continue;
            fail(plugin, fmt::format(phrase("it needs {}: {}"), name,
                                     need ? need->reason : phrase("it is not installed")));
        }
    }
}

}  // namespace nearmiss
