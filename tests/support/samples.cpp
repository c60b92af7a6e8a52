#include "tests/support/samples.h"

#include <array>
#include <bit>

#include "runtime/core/files.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::testing {
namespace {

// Protobuf's wire format and TFRecord's framing, written from their specifications and not with the reader's
// libraries.

std::string varint(std::uint64_t value) {
    std::string bytes;
    for (; value > 127; value >>= 7) bytes += static_cast<char>(value | 128);
    return bytes + static_cast<char>(value);
}

template <class Value>
std::string raw(Value value) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(Value)>>(value);
    return {bytes.begin(), bytes.end()};
}

std::string field(int number, int value) {
    return varint(number * 8) + varint(value);
}
std::string field(int number, double value) {
    return varint(number * 8 + 1) + raw(value);
}
std::string field(int number, float value) {
    return varint(number * 8 + 5) + raw(value);
}
std::string field(int number, const std::string& bytes) {
    return varint(number * 8 + 2) + varint(bytes.size()) + bytes;
}

std::string with_checksum(const std::string& bytes) {
    std::uint32_t crc = ~0U;
    for (const unsigned char byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1 ? 0x82f63b78 : 0);
    }
    return bytes + raw<std::uint32_t>(std::rotr(~crc, 15) + 0xa282ead8);
}

}  // namespace

std::string sample(const std::filesystem::path& name) {
    return read_file(NEARMISS_SAMPLES / name);
}

std::string waymo_log(float speed) {
    std::string log = field(5, std::string("sample")) + field(6, 1);
    for (const int lane : {0, 1}) {
        std::string centre = field(1, 25.0) + field(2, 2) + (lane == 0 ? field(10, varint(101)) : "");
        for (int i = 0; i <= 100; ++i)
            centre += field(8, field(1, 100.0 * lane + i) + field(2, 0.0) + field(3, 7.0));
        log += field(8, field(1, 100 + lane) + field(3, centre));
    }
    std::array tracks{field(1, 40) + field(2, 3), field(1, 41) + field(2, 1)};
    for (int frame = 0; frame <= 90; ++frame) {
        log += field(1, time_of(frame)) + field(7, field(1, field(1, 101) + field(2, frame < 40 ? 6 : 1) +
                                                                field(3, field(1, 100.0) + field(2, 0.0))));
        for (const int track : {0, 1}) {
            const std::string place =
                field(2, 5 + 15 * track + speed * time_of(frame)) + field(3, 0.0) + field(4, 7.75);
            tracks[track] +=
                field(3, place + field(5, track ? 4.5F : 1.7F) + field(6, 0.8F + track) + field(7, 1.5F) +
                             field(8, 0.0F) + field(9, speed) + field(11, static_cast<int>(frame != 5)));
        }
    }
    return log + field(2, tracks[0]) + field(2, tracks[1]);
}

std::string tf_record(const std::string& log) {
    return with_checksum(raw<std::uint64_t>(log.size())) + with_checksum(log);
}

}  // namespace nearmiss::testing
