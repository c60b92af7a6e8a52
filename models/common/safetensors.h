#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace nearmiss {

struct StoredTensor {
    std::string dtype;  ///< As safetensors names it: "F32", "F16", "BF16", "I64", "I32", "I16", "I8" or "U8".
    std::vector<std::int64_t> shape;
    std::string bytes;
};

/// The content of a safetensors file.
struct TensorFile {
    std::map<std::string, StoredTensor> tensors;
    std::map<std::string, std::string> metadata;
    std::string hash;  ///< Of the file that was read: the model's version.
};

/// Throws an `Error` that names the file if it is missing, cut off or damaged.
TensorFile read_safetensors(const std::filesystem::path& file);
void write_safetensors(const TensorFile& content, const std::filesystem::path& file);

/// As `read_safetensors`, but the message for a missing file says how to get it.
TensorFile read_weights(const std::filesystem::path& file);

}  // namespace nearmiss
