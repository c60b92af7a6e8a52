#include "kernels/dense.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include <immintrin.h>

#include "kernels/vectors.h"

namespace nearmiss::kernels {
namespace {

/// Longer rows are multiplied in full precision.
constexpr int most_paired_inputs = 512;

template <int Count>
struct Floats {
    using Vector [[gnu::vector_size(Count * sizeof(float))]] = float;
};

std::uint32_t to_bfloat16(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

template <class Vector>
void put(const Vector& sums, Finish how, float* out) {
    constexpr int count = sizeof(Vector) / sizeof(float);
    float values[count];
    std::memcpy(values, &sums, sizeof values);
    if (how == Finish::set) std::memcpy(out, values, sizeof values);
#pragma GCC unroll 1
    for (int i = 0; how == Finish::add && i < count; ++i) finish(values[i], Finish::add, out[i]);
#pragma GCC unroll 1
    for (int i = 0; how == Finish::relu && i < count; ++i) finish(values[i], Finish::relu, out[i]);
}

/// So many rows by two vectors, with all the sums in registers.
template <int Lanes, int Count>
void multiply_tile(const Dense& layer, Rows in, int column, Rows out, Finish how) {
    using Vector = typename Floats<Lanes>::Vector;
    Vector first{}, second{}, left[Count], right[Count];
    if (layer.bias) {
        std::memcpy(&first, layer.bias + column, sizeof first);
        std::memcpy(&second, layer.bias + column + Lanes, sizeof second);
    }
#pragma GCC unroll 8
    for (int row = 0; row < Count; ++row) {
        left[row] = first;
        right[row] = second;
    }
    const float* weights = layer.weights + layer.place_of(0, column);
    for (int input = 0; input < layer.inputs; ++input, weights += panel_width) {
        std::memcpy(&first, weights, sizeof first);
        std::memcpy(&second, weights + Lanes, sizeof second);
#pragma GCC unroll 8
        for (int row = 0; row < Count; ++row) {
            left[row] += in[row][input] * first;
            right[row] += in[row][input] * second;
        }
    }
#pragma GCC unroll 8
    for (int row = 0; row < Count; ++row) {
        put(Vector(left[row]), how, out[row] + column);
        put(Vector(right[row]), how, out[row] + column + Lanes);
    }
}

/// Calls `work` with a number of rows, as a type, and the first of them, until all are done.
template <int Most, class Work>
void in_tiles(int count, const Work& work, int row = 0) {
    for (; row + Most <= count; row += Most) work(std::integral_constant<int, Most>(), row);
    if constexpr (Most > 1) in_tiles<std::bit_floor(Most - 1U)>(count, work, row);
}

#define NEARMISS_BFLOAT16 gnu::target("avx512f,avx512vl,avx512dq,avx512bw,avx512bf16")

template <int Count>
[[NEARMISS_BFLOAT16, gnu::flatten]] void multiply_pairs(const Dense& layer, Rows in, Rows out, Finish how) {
    const int pair_count = layer.inputs / 2;
    std::uint32_t pairs[Count][most_paired_inputs / 2];
    for (int row = 0; row < Count; ++row) {
        for (int input = 0; input < layer.inputs; input += panel_width) {
            const __m512bh both =
                _mm512_cvtne2ps_pbh(_mm512_loadu_ps(in[row] + input + 16), _mm512_loadu_ps(in[row] + input));
            std::memcpy(&pairs[row][input / 2], &both, sizeof both);
        }
    }
    const std::uint32_t* weights = layer.pairs;
    for (int column = 0; column < layer.outputs; column += panel_width) {
        __m512 left[Count], right[Count];
#pragma GCC unroll 8
        for (int row = 0; row < Count; ++row) {
            left[row] = _mm512_loadu_ps(layer.bias + column);
            right[row] = _mm512_loadu_ps(layer.bias + column + 16);
        }
        for (int pair = 0; pair < pair_count; ++pair, weights += panel_width) {
            const auto first = reinterpret_cast<__m512bh>(_mm512_loadu_si512(weights));
            const auto second = reinterpret_cast<__m512bh>(_mm512_loadu_si512(weights + 16));
#pragma GCC unroll 8
            for (int row = 0; row < Count; ++row) {
                const auto value =
                    reinterpret_cast<__m512bh>(_mm512_set1_epi32(static_cast<int>(pairs[row][pair])));
                left[row] = _mm512_dpbf16_ps(left[row], value, first);
                right[row] = _mm512_dpbf16_ps(right[row], value, second);
            }
        }
#pragma GCC unroll 8
        for (int row = 0; row < Count; ++row) {
            put(__m512(left[row]), how, out[row] + column);
            put(__m512(right[row]), how, out[row] + column + 16);
        }
    }
}

}  // namespace

Dense pack_dense(std::span<const float> weights, std::span<const float> bias, Arena& arena,
                 Precision precision) {
    Dense layer{static_cast<int>(weights.size() / bias.size()), static_cast<int>(bias.size())};
    const std::span<float> panels = arena.room_for<float>(layer.weight_count());
    const std::span<float> padded_bias = arena.room_for<float>(padded(layer.outputs));
    std::ranges::fill(panels, 0);
    std::ranges::fill(padded_bias, 0);
    std::ranges::copy(bias, padded_bias.begin());
    for (int output = 0; output < layer.outputs; ++output) {
        for (int input = 0; input < layer.inputs; ++input)
            panels[layer.place_of(input, output)] = weights[output * layer.inputs + input];
    }
    layer.weights = panels.data();
    layer.bias = padded_bias.data();
    if (precision == Precision::full || !has_bfloat16() || layer.inputs % panel_width != 0 ||
        layer.inputs > most_paired_inputs)
        return layer;
    const std::span<std::uint32_t> pairs = arena.room_for<std::uint32_t>(panels.size() / 2);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const std::size_t even = 2 * i - i % panel_width;
        pairs[i] = to_bfloat16(panels[even]) | to_bfloat16(panels[even + panel_width]) << 16;
    }
    layer.pairs = pairs.data();
    return layer;
}

Dense copied(Dense layer, Arena& arena) {
    if (!layer.weights) return layer;
    return {layer.inputs, layer.outputs, arena.copy(std::span(layer.weights, layer.weight_count())).data(),
            arena.copy(std::span(layer.bias, padded(layer.outputs))).data()};
}

void multiply(const Dense& layer, Rows in, int count, Rows out, Finish how) {
    if (layer.pairs)
        return in_tiles<8>(count, [&](auto rows, int row) {
            multiply_pairs<rows>(layer, in.from(row), out.from(row), how);
        });
    with_vectors([&](auto lanes) {
        constexpr int width = decltype(lanes)::value;
        for (int column = 0; column < padded(layer.outputs); column += 2 * width) {
            in_tiles<width == 16 ? 8 : 6>(count, [&](auto rows, int row) {
                multiply_tile<width, rows>(layer, in.from(row), column, out.from(row), how);
            });
        }
    });
}

}  // namespace nearmiss::kernels
