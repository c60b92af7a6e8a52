#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "runtime/core/names.h"

namespace nearmiss {

/// Raised whenever a plugin that was built against the old headers could no longer run.
inline constexpr int plugin_api_version = 4;

/// Runtime modules are free of Qt and load in both programs; Editor modules load in the editor alone.
enum class ModuleType { runtime, editor };
constexpr auto names_of(ModuleType) {
    return std::to_array<std::string_view>({"Runtime", "Editor"});
}

enum class LoadingPhase { startup, on_first_use };
constexpr auto names_of(LoadingPhase) {
    return std::to_array<std::string_view>({"Startup", "OnFirstUse"});
}

struct ModuleDescriptor {
    std::string name;  ///< Its library is lib<name>.so, beside the descriptor.
    ModuleType type = ModuleType::runtime;
    LoadingPhase phase = LoadingPhase::startup;
    /// The names that it registers at each extension point. Asking for one is the "first use".
    std::map<std::string, std::vector<std::string>, std::less<>> provides;
};

/// The content of a plugin.json.
struct PluginDescriptor {
    std::string name;
    std::string version;
    std::string description;
    std::string category;
    int api_version = 0;
    bool enabled_by_default = true;
    std::vector<std::string> needs;
    std::vector<ModuleDescriptor> modules;
};

PluginDescriptor read_descriptor(const std::filesystem::path& file);

}  // namespace nearmiss
