#pragma once

#include <algorithm>
#include <vector>

namespace nearmiss::corpus {

/// A bell-shaped average over `reach` samples to each side; its deviation is about a third of that. The
/// values are mirrored through their ends, so the ends stay put and a straight line stays as it is.
template <class Value>
std::vector<Value> smoothed(const std::vector<Value>& values, int reach) {
    const int last = static_cast<int>(values.size()) - 1;
    reach = std::min(reach, last);
    const auto at = [&](int i) {
        if (i < 0) return 2.0 * values[0] - values[-i];
        return i > last ? 2.0 * values[last] - values[2 * last - i] : values[i];
    };
    std::vector<double> weights;
    double total = 0;
    for (int k = -reach; k <= reach; ++k) {
        const double bell = 1 - static_cast<double>(k * k) / ((reach + 1) * (reach + 1));
        total += weights.emplace_back(bell * bell * bell);
    }
    std::vector<Value> result(values.size());
    for (int i = 0; i <= last; ++i) {
        for (int k = -reach; k <= reach; ++k) result[i] = result[i] + weights[k + reach] / total * at(i + k);
    }
    return result;
}

}  // namespace nearmiss::corpus
