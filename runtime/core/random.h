#pragma once

#include <cmath>
#include <cstdint>
#include <iterator>
#include <numbers>
#include <string_view>

namespace nearmiss {

inline constexpr std::uint64_t default_seed = 1;

/// FNV-1a, which unlike std::hash is the same on every platform.
constexpr std::uint64_t stable_hash(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

/// SplitMix64. The standard distributions differ between libraries, and a seed must not.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    /// An independent stream, such as `Random(seed).keyed(actor_id).keyed(frame)`. Does not advance this one.
    constexpr Random keyed(std::uint64_t key) const { return Random(mix(mix(state_ + step) ^ key)); }
    constexpr Random keyed(std::string_view key) const { return keyed(stable_hash(key)); }

    constexpr std::uint64_t next() { return mix(state_ += step); }
    /// In [0, 1).
    constexpr double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    constexpr double uniform(double low, double high) { return low + (high - low) * uniform(); }
    /// In [low, high], both included.
    constexpr int integer(int low, int high) {
        return low + static_cast<int>(uniform() * (high - low + 1.0));
    }
    bool chance(double probability) { return uniform() < probability; }

    double normal(double mean = 0, double deviation = 1) {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return mean + deviation * radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <class Items>
    const auto& pick(const Items& items) {
        return items[next() % std::size(items)];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (auto left = std::size(items); left > 1; --left) std::swap(items[left - 1], items[next() % left]);
    }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t mix(std::uint64_t z) {
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    std::uint64_t state_;
};

}  // namespace nearmiss
