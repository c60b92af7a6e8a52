#pragma once

#include <functional>

#include "runtime/core/json.h"
#include "runtime/core/progress.h"

namespace nearmiss::bench {

/// In milliseconds.
struct Timing {
    double median = 0;
    double fastest = 0;
    double slowest = 0;
};

/// Called with the number of the repeat.
using Work = std::function<void(int)>;

double milliseconds_of(const std::function<void()>& work);

/// One for each of `works`. They take turns in rounds, so that all meet the same load, and each round starts
/// with a call that is not timed.
std::vector<Timing> timed(const std::vector<Work>& works, int repeats, const Progress& progress);

/// To three digits.
double rounded(double value);

/// The most that the process has held since it began, or since `forget_peak`.
double peak_megabytes();
/// Returns what it holds now.
double forget_peak();

/// Its processor, threads and vector instructions.
Json machine();

}  // namespace nearmiss::bench
