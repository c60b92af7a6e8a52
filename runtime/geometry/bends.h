#pragma once

#include <cmath>
#include <span>
#include <vector>

namespace nearmiss {

/// The indices of the points, the first and the last among them, between which straight pieces pass within
/// `tolerance` of every `y`. `x` rises.
inline std::vector<std::size_t> bends_of(std::span<const double> x, std::span<const double> y,
                                         double tolerance) {
    std::vector<std::size_t> bends{0};
    // The slopes from the last bend that pass near every point since.
    double least = -HUGE_VAL, most = HUGE_VAL;
    for (std::size_t i = 1; i < x.size(); ++i) {
        const double slope = (y[i] - y[bends.back()]) / (x[i] - x[bends.back()]);
        if (slope < least || slope > most) {
            bends.push_back(i - 1);
            least = -HUGE_VAL;
            most = HUGE_VAL;
        }
        const double run = x[i] - x[bends.back()], rise = y[i] - y[bends.back()];
        least = std::fmax(least, (rise - tolerance) / run);
        most = std::fmin(most, (rise + tolerance) / run);
    }
    if (x.size() > 1) bends.push_back(x.size() - 1);
    return bends;
}

}  // namespace nearmiss
