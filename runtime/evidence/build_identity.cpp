#include "runtime/evidence/build_identity.h"

#include <set>

#include "runtime/core/locations.h"
#include "runtime/evidence/sha256.h"
#include "runtime/evidence/sign_off.h"

namespace nearmiss {
namespace {

namespace fs = std::filesystem;

/// Of their contents alone, so that a copy of an installation has the same.
std::string hash_of_all(const std::set<fs::path>& files) {
    std::string hashes;
    for (const fs::path& file : files) hashes += hash_of(file).sha256;
    return sha256(hashes);
}

std::set<fs::path> program_files() {
    std::set<fs::path> files;
    std::error_code missing;
    for (const fs::path& file : fs::directory_iterator(program_folder().parent_path() / "lib", missing)) {
        if (file.filename().string().starts_with("libnearmiss_")) files.insert(file);
    }
    for (const fs::path& folder : plugin_folders()) {
        for (const fs::path& plugin : fs::directory_iterator(folder, missing)) {
            for (const fs::path& file : fs::directory_iterator(plugin, missing)) {
                if (file.extension() == ".so") files.insert(file);
            }
        }
    }
    return files;
}

}  // namespace

const BuildIdentity& build_identity() {
    static const BuildIdentity identity = [] {
        std::error_code missing;
        const std::set<fs::path> weights(fs::directory_iterator(weights_folder(), missing), {});
        return BuildIdentity{NEARMISS_VERSION, hash_of_all(program_files()), hash_of_all(weights)};
    }();
    return identity;
}

}  // namespace nearmiss
