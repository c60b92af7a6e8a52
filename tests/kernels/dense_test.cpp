#include "kernels/dense.h"

#include <algorithm>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "kernels/quick_exp.h"
#include "runtime/core/random.h"

namespace nearmiss::kernels {
namespace {

std::vector<float> random_values(int count, Random& random) {
    std::vector<float> values(count);
    for (float& value : values) value = static_cast<float>(random.uniform(-1, 1));
    return values;
}

}  // namespace

// CTest runs this once for each set of vector instructions.
TEST_CASE("Each form of a linear layer gives the sums that doubles do", "[vectors]") {
    Random random(1);
    for (const auto [rows, inputs, outputs] :
         {std::array{0, 3, 3}, {1, 1, 1}, {7, 30, 85}, {8, 32, 32}, {15, 96, 33}, {37, 288, 96}}) {
        const std::vector<float> weights = random_values(inputs * outputs, random),
                                 bias = random_values(outputs, random);
        const std::vector<float> before = random_values(rows * padded(outputs), random);
        std::vector<float> in = random_values(rows * inputs, random);
        Arena arena;
        const Dense full = pack_dense(weights, bias, arena),
                    halved = pack_dense(weights, bias, arena, Precision::bfloat16_if_faster);
        for (const Finish how : {Finish::set, Finish::add, Finish::relu}) {
            std::vector<float> on_cpu = before, in_bfloat16 = before, as_on_gpu = before;
            multiply(full, {in.data(), inputs}, rows, {on_cpu.data(), padded(outputs)}, how);
            multiply(halved, {in.data(), inputs}, rows, {in_bfloat16.data(), padded(outputs)}, how);
            double worst = 0, worst_halved = 0;
            for (int output = 0; output < outputs; ++output) {
                multiply_column<40>(full, {in.data(), inputs}, rows, output,
                                    {as_on_gpu.data(), padded(outputs)}, how);
                for (int row = 0; row < rows; ++row) {
                    const int place = row * padded(outputs) + output;
                    double sum = bias[output] + (how == Finish::add ? before[place] : 0);
                    for (int input = 0; input < inputs; ++input)
                        sum += double{in[row * inputs + input]} * weights[output * inputs + input];
                    if (how == Finish::relu) sum = std::max(sum, 0.0);
                    worst =
                        std::max({worst, std::abs(on_cpu[place] - sum), std::abs(as_on_gpu[place] - sum)});
                    worst_halved = std::max(worst_halved, std::abs(in_bfloat16[place] - sum));
                }
            }
            CAPTURE(rows, inputs, outputs, how);
            CHECK(worst < 1e-4);
            CHECK(worst_halved < 0.1);
        }
    }
}

TEST_CASE("The quick exponential is within a millionth") {
    double worst = 0;
    for (int step = -8000; step <= 8000; ++step) {
        const float x = static_cast<float>(step) / 100;
        worst = std::max(worst, std::abs(quick_exp(x) / std::exp(double{x}) - 1));
    }
    CHECK(worst < 1e-6);
}

}  // namespace nearmiss::kernels
