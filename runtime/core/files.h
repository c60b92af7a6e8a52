#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace nearmiss {

inline constexpr std::uintmax_t max_input_bytes = std::uintmax_t{1} << 30;

/// The whole file. The `Error` names the cause only: callers add the file with `naming_file`.
std::string read_file(const std::filesystem::path& file, std::uintmax_t limit = max_input_bytes);

struct OutputFile {
    std::filesystem::path path;
    std::string bytes;
};

/// Replaces the files, making folders as needed. None is touched until all are safely on the disk.
void write_files(std::span<const OutputFile> files);
void write_file(std::filesystem::path file, std::string bytes);

/// Lower case and without the dot: "xodr" for "Town.XODR".
std::string extension_of(const std::filesystem::path& file);

/// A new empty folder that is removed with this object.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace nearmiss
