#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "kernels/arena.h"
#include "kernels/portable.h"

// A linear layer for few rows. A row's result does not depend on the rows beside it.

#ifdef NEARMISS_VECTORISED
#define NEARMISS_LANES _Pragma("omp simd")
#else
#define NEARMISS_LANES
#endif

namespace nearmiss::kernels {

inline constexpr int panel_width = 32;

NEARMISS_PORTABLE constexpr int padded(int columns) {
    return (columns + panel_width - 1) / panel_width * panel_width;
}

struct Rows {
    float* values = nullptr;
    int stride = 0;

    NEARMISS_PORTABLE float* operator[](int row) const {
        return values + static_cast<std::ptrdiff_t>(row) * stride;
    }
    NEARMISS_PORTABLE Rows from(int row, int column = 0) const { return {(*this)[row] + column, stride}; }
};

struct Dense {
    int inputs = 0;
    int outputs = 0;
    const float* weights = nullptr;  ///< In panels of columns; see `place_of`.
    const float* bias = nullptr;     ///< Padded. May be null.
    /// The weights of two inputs as bfloat16, in the same panels. If they are there, they are used.
    const std::uint32_t* pairs = nullptr;

    NEARMISS_PORTABLE std::ptrdiff_t place_of(int input, int output) const {
        return (static_cast<std::ptrdiff_t>(output / panel_width) * inputs + input) * panel_width +
               output % panel_width;
    }
    NEARMISS_PORTABLE std::ptrdiff_t weight_count() const {
        return static_cast<std::ptrdiff_t>(inputs) * padded(outputs);
    }
};

enum class Precision { full, bfloat16_if_faster };

/// `weights` has a row for each output, as PyTorch keeps them.
Dense pack_dense(std::span<const float> weights, std::span<const float> bias, Arena& arena,
                 Precision precision = Precision::full);
/// In full precision.
Dense copied(Dense layer, Arena& arena);

/// What becomes of a sum and of the value that was in its place.
enum class Finish { set, add, relu };

NEARMISS_PORTABLE inline void finish(float sum, Finish how, float& place) {
    place = how == Finish::add ? place + sum : how == Finish::relu && sum < 0 ? 0 : sum;
}

/// One column of `count` rows, which are at most `Most`: the work of one GPU thread.
template <int Most>
NEARMISS_PORTABLE void multiply_column(const Dense& layer, Rows in, int count, int column, Rows out,
                                       Finish how) {
    float sums[Most];
    for (float& sum : sums) sum = layer.bias ? layer.bias[column] : 0;
    const float* weights = layer.weights + layer.place_of(0, column);
    for (int input = 0; input < layer.inputs; ++input, weights += panel_width) {
        // With a fixed number of turns, the sums stay in registers.
        for (int row = 0; row < Most; ++row) {
            if (row < count) sums[row] += in[row][input] * *weights;
        }
    }
    for (int row = 0; row < Most; ++row) {
        if (row < count) finish(sums[row], how, out[row][column]);
    }
}

/// The CPU form. It writes all `padded(layer.outputs)` columns.
void multiply(const Dense& layer, Rows in, int count, Rows out, Finish how = Finish::set);

/// For short sums, of which OpenMP's reduction would add the lanes one by one.
template <class Term>
NEARMISS_PORTABLE float sum_of(int count, const Term& term) {
    constexpr int width = 16;
    float lanes[width]{}, halves[width / 2], quarters[width / 4];
    int done = 0;
    for (; done + width <= count; done += width) {
        NEARMISS_LANES
        for (int i = 0; i < width; ++i) lanes[i] += term(done + i);
    }
    NEARMISS_LANES
    for (int i = 0; i < width / 2; ++i) halves[i] = lanes[i] + lanes[i + width / 2];
    NEARMISS_LANES
    for (int i = 0; i < width / 4; ++i) quarters[i] = halves[i] + halves[i + width / 4];
    float sum = (quarters[0] + quarters[2]) + (quarters[1] + quarters[3]);
    for (; done < count; ++done) sum += term(done);
    return sum;
}

/// Layer normalisation without weights. `out` may be `in`.
NEARMISS_PORTABLE inline void normalise(const float* in, int width, float* out) {
    const float mean = sum_of(width, [&](int i) { return in[i]; }) / static_cast<float>(width);
    const float squares = sum_of(width, [&](int i) { return squared(in[i] - mean); });
    const float scale = 1 / sqrtf(squares / static_cast<float>(width) + 1e-5F);
    for (int i = 0; i < width; ++i) out[i] = (in[i] - mean) * scale;
}

NEARMISS_PORTABLE inline float dot_product(const float* a, const float* b, int count) {
    return sum_of(count, [&](int i) { return a[i] * b[i]; });
}

}  // namespace nearmiss::kernels
