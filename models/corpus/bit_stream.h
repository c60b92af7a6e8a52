#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Exponential-Golomb codes: 0 takes one bit, and small numbers take few. The corpus is read on hosts
// that have no compression library.

namespace nearmiss {

class BitWriter {
public:
    void count(std::uint64_t value);
    void integer(std::int64_t value);
    void text(std::string_view value);
    /// Rounds to multiples of `step` and stores second differences, which are tiny for smooth values.
    void series(std::span<const double> values, double step);

    const std::string& bytes() const { return bytes_; }

private:
    void bit(bool value);

    std::string bytes_;
    std::size_t bits_ = 0;
};

/// Throws `Error` where the bits cannot be what a `BitWriter` wrote.
class BitReader {
public:
    explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

    std::uint64_t count();
    /// A count that must be less than `end`.
    int below(std::size_t end);
    /// How many items follow. Each takes at least a bit, so this cannot exceed what is left.
    std::size_t size() { return static_cast<std::size_t>(below(bits_left())); }
    std::int64_t integer();
    std::string text();
    std::vector<double> series(std::size_t size, double step);

private:
    bool bit();
    std::size_t bits_left() const { return 8 * bytes_.size() - bits_; }

    std::string_view bytes_;
    std::size_t bits_ = 0;
};

}  // namespace nearmiss
