#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <string>

namespace nearmiss::campaigns {

/// Text that waits on the disk for its place in a file, so that memory does not grow with the cases.
class Spool {
public:
    struct Piece {
        std::streamoff offset = 0;
        std::streamsize size = 0;
    };

    explicit Spool(std::filesystem::path file);

    Piece add(std::string_view text);
    bool empty() const { return size_ == 0; }
    void copy(Piece piece, std::ostream& to);
    void copy_all(std::ostream& to) { copy({0, size_}, to); }

private:
    std::filesystem::path file_;
    std::fstream stream_;
    std::streamsize size_ = 0;
};

/// Writes a new file, safely onto the disk. Throws an `Error` that names it.
void write_stream(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write);

}  // namespace nearmiss::campaigns
