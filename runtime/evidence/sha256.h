#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace nearmiss {

/// In lower-case hexadecimal, as `sha256sum` prints it.
std::string sha256(std::string_view bytes);

/// The same of a file of any size. Throws an `Error` if it cannot be read.
std::string sha256_of_file(const std::filesystem::path& file);

}  // namespace nearmiss
