#include "runtime/core/locations.h"

#include <cstdlib>
#include <sstream>

#include <dlfcn.h>

namespace nearmiss {
namespace {

/// The folder above the one that holds this library, so that a build or installation can be moved.
std::filesystem::path prefix() {
    static const std::filesystem::path folder = [] {
        Dl_info library{};
        dladdr(reinterpret_cast<void*>(&resource_folder), &library);
        return std::filesystem::canonical(library.dli_fname).parent_path().parent_path();
    }();
    return folder;
}

}  // namespace

std::optional<std::filesystem::path> path_from_environment(const char* variable) {
    const char* value = std::getenv(variable);
    if (!value || !*value) return std::nullopt;
    return value;
}

std::filesystem::path program_folder() {
    return prefix() / "bin";
}

std::filesystem::path resource_folder() {
    return std::filesystem::weakly_canonical(prefix() / "share/nearmiss");
}

std::filesystem::path translations_folder() {
    return prefix() / "share/translations";
}

std::filesystem::path weights_folder() {
    return path_from_environment("NEARMISS_WEIGHTS").value_or(resource_folder() / "weights");
}

std::vector<std::filesystem::path> plugin_folders() {
    std::vector<std::filesystem::path> folders{prefix() / "lib/nearmiss/plugins"};
    std::istringstream more(path_from_environment("NEARMISS_PLUGIN_PATH").value_or("").string());
    for (std::string folder; std::getline(more, folder, ':');) {
        if (!folder.empty()) folders.emplace_back(folder);
    }
    return folders;
}

}  // namespace nearmiss
