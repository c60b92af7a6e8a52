#pragma once

#include <vector>

#include "runtime/plugin/host.h"

namespace nearmiss {

/// Reads the descriptors and decides which plugins can run, without loading any code. In dependency order.
std::vector<Plugin> discover_plugins(const HostOptions& options);

/// Fails every plugin that needs one that is missing, off or failed. `plugins` is in dependency order.
void fail_dependants(std::vector<Plugin>& plugins);

inline bool is_usable(const Plugin& plugin) {
    return plugin.state == PluginState::ready || plugin.state == PluginState::running;
}

}  // namespace nearmiss
