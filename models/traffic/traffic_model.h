#pragma once

#include <filesystem>

#include "models/traffic/policy.h"
#include "runtime/core/device.h"

namespace nearmiss::traffic {

inline constexpr std::string_view backbone_file = "traffic.safetensors";
inline constexpr std::string_view adapter_file = "sketch-adapter.safetensors";

enum class Parts { backbone, backbone_and_adapter };

/// The trained networks, safe to share between threads. Throws an `Error` that names the file if weights are
/// missing or damaged, or if the adapter was trained on another backbone.
Policy load_policy(const std::filesystem::path& weights, Parts parts, Device device);

}  // namespace nearmiss::traffic
