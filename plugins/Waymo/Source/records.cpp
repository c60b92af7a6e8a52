#include "plugins/Waymo/Source/records.h"

#include <bit>
#include <cstring>

#include <absl/crc/crc32c.h>

#include "runtime/core/error.h"

namespace nearmiss::waymo {
namespace {

constexpr std::uint64_t largest_record = 256 << 20;

std::uint32_t checksum_of(std::string_view bytes) {
    constexpr std::uint32_t mask = 0xa282ead8;
    return std::rotr(static_cast<std::uint32_t>(absl::ComputeCrc32c(bytes)), 15) + mask;
}

}  // namespace

Records::Records(const std::filesystem::path& file) : stream_(file, std::ios::binary) {
    if (!stream_) throw Error("cannot be read: {}", std::strerror(errno));
    if (at_end()) throw Error("is empty");
}

std::string Records::checked(std::size_t size) {
    std::string bytes(size, '\0');
    std::uint32_t checksum = 0;
    stream_.read(bytes.data(), std::ssize(bytes)).read(reinterpret_cast<char*>(&checksum), sizeof checksum);
    if (!stream_) throw Error("is cut off in record {}", count_);
    if (checksum != checksum_of(bytes))
        throw Error("is damaged in record {}, or is not an uncompressed TFRecord file", count_);
    return bytes;
}

std::string Records::next() {
    ++count_;
    std::uint64_t size = 0;
    std::memcpy(&size, checked(sizeof size).data(), sizeof size);
    if (size > largest_record)
        throw Error("has a record of {} MB, and the limit is {} MB", size >> 20, largest_record >> 20);
    return checked(size);
}

}  // namespace nearmiss::waymo
