#pragma once

#include <string>

namespace nearmiss {

/// Which Nearmiss gave a result. Two builds may state one version, so the hashes are of its files.
struct BuildIdentity {
    std::string version;
    std::string program_hash;  ///< A SHA-256 of its libraries and of every plugin, the user's included.
    std::string weights_hash;  ///< A SHA-256 of the folder of weights.
};

/// Reads those files when it is first called.
const BuildIdentity& build_identity();

}  // namespace nearmiss
