#include "models/corpus/bit_stream.h"

#include <bit>
#include <cmath>
#include <limits>

#include "runtime/core/error.h"

namespace nearmiss {
namespace {

constexpr int max_code_bits = 48;
constexpr double max_steps = 0x1p40;

}  // namespace

void BitWriter::bit(bool value) {
    if (bits_ % 8 == 0) bytes_.push_back(0);
    if (value) bytes_.back() = static_cast<char>(bytes_.back() | (1 << (bits_ % 8)));
    ++bits_;
}

void BitWriter::count(std::uint64_t value) {
    if (value >> max_code_bits) throw Error("a count is negative or too large to store");
    const int width = static_cast<int>(std::bit_width(value + 1));
    for (int i = 1; i < width; ++i) bit(false);
    for (int i = width - 1; i >= 0; --i) bit(((value + 1) >> i) & 1);
}

void BitWriter::integer(std::int64_t value) {
    count(static_cast<std::uint64_t>(value > 0 ? 2 * value - 1 : -2 * value));
}

void BitWriter::text(std::string_view value) {
    count(value.size());
    for (const char byte : value) count(static_cast<unsigned char>(byte));
}

void BitWriter::series(std::span<const double> values, double step) {
    std::int64_t last = 0;
    std::int64_t slope = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (!(std::abs(values[i] / step) < max_steps)) throw Error("{} cannot be stored", values[i]);
        const std::int64_t rounded = std::llround(values[i] / step);
        integer(rounded - last - slope);
        slope = i == 0 ? 0 : rounded - last;
        last = rounded;
    }
}

bool BitReader::bit() {
    if (bits_left() == 0) throw Error("the data ends too soon");
    const bool value = (bytes_[bits_ / 8] >> (bits_ % 8)) & 1;
    ++bits_;
    return value;
}

std::uint64_t BitReader::count() {
    int zeros = 0;
    while (!bit()) {
        if (++zeros > max_code_bits) throw Error("a number is too long");
    }
    std::uint64_t value = 1;
    for (int i = 0; i < zeros; ++i) value = 2 * value + bit();
    return value - 1;
}

int BitReader::below(std::size_t end) {
    const std::uint64_t value = count();
    if (value >= end || value > std::numeric_limits<int>::max()) {
        throw Error("the count or index {} is out of range", value);
    }
    return static_cast<int>(value);
}

std::int64_t BitReader::integer() {
    const auto code = static_cast<std::int64_t>(count());
    return code % 2 ? (code + 1) / 2 : -code / 2;
}

std::string BitReader::text() {
    std::string value(size(), '\0');
    for (char& byte : value) byte = static_cast<char>(below(256));
    return value;
}

std::vector<double> BitReader::series(std::size_t size, double step) {
    std::vector<double> values(size);
    double last = 0;
    double slope = 0;
    for (std::size_t i = 0; i < size; ++i) {
        const double rounded = last + slope + static_cast<double>(integer());
        values[i] = rounded * step;
        slope = i == 0 ? 0 : rounded - last;
        last = rounded;
    }
    return values;
}

}  // namespace nearmiss
