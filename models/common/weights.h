#pragma once

#include <filesystem>

#include "models/common/safetensors.h"
#include "runtime/extension/command.h"

// The files of the models, and what each was made from.

namespace nearmiss {

std::filesystem::path weights_file(const std::filesystem::path& folder, std::string_view name);

/// Throws an `Error` if the file does not state it.
const std::string& stated(const TensorFile& file, const std::string& key);

/// Throws an `Error` that names the recipe to run, unless `file` was made from this version of the model
/// `base`.
void require_made_from(const TensorFile& file, std::string_view name, const std::string& base,
                       const std::string& hash);

/// Adds the job's recipe and seed. Returns the path and the number of values, to be printed.
Json write_trained(TensorFile file, const std::filesystem::path& path, const Job& job);

/// Throws an `Error` if it is under 1.
int count_in(const Json& recipe, const char* key);

}  // namespace nearmiss
