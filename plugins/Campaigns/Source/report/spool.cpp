#include "plugins/Campaigns/Source/report/spool.h"

#include <fcntl.h>
#include <unistd.h>

#include "runtime/core/error.h"

namespace nearmiss::campaigns {

Spool::Spool(std::filesystem::path file)
    : file_(std::move(file)),
      stream_(file_, std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary) {}

Spool::Piece Spool::add(std::string_view text) {
    const Piece piece{size_, std::ssize(text)};
    if (!stream_.seekp(size_).write(text.data(), static_cast<std::streamsize>(text.size())))
        throw Error("{}: cannot be written", file_.string());
    size_ += piece.size;
    return piece;
}

void Spool::copy(Piece piece, std::ostream& to) {
    constexpr std::streamsize block_size = 1 << 16;
    std::string block(std::min(piece.size, block_size), '\0');
    stream_.seekg(piece.offset);
    for (std::streamsize left = piece.size; left > 0; left -= block_size) {
        if (!stream_.read(block.data(), std::min(left, block_size)))
            throw Error("{}: cannot be read", file_.string());
        to.write(block.data(), stream_.gcount());
    }
}

void write_stream(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write) {
    std::ofstream stream(file, std::ios::binary);
    write(stream);
    stream.close();
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    const bool is_on_disk = descriptor >= 0 && fsync(descriptor) == 0;
    if (descriptor >= 0) close(descriptor);
    if (!stream || !is_on_disk) throw Error("{}: cannot be written", file.string());
}

}  // namespace nearmiss::campaigns
