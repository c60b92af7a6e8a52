#include "plugins/Bench/Source/measuring.h"

#include <algorithm>
#include <chrono>
#include <fstream>

#include <malloc.h>

#include "kernels/threads.h"
#include "kernels/vectors.h"

namespace nearmiss::bench {
namespace {

/// From a line such as "VmHWM:   1200 kB".
std::string field_of(const char* file, std::string_view key) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(key))
            return line.substr(std::min(line.size(), line.find_first_not_of(":\t ", key.size())));
    }
    throw Error("{} does not give {}", file, key);
}

}  // namespace

double milliseconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

std::vector<Timing> timed(const std::vector<Work>& works, int repeats, const Progress& progress) {
    constexpr int round = 10;
    std::vector<std::vector<double>> times(works.size());
    for (int first = 0; first < repeats; first += round) {
        for (std::size_t index = 0; index < works.size(); ++index) {
            progress.report("Timing", static_cast<double>(first) / repeats);
            works[index](first);
            for (int repeat = first; repeat < std::min(first + round, repeats); ++repeat)
                times[index].push_back(milliseconds_of([&] { works[index](repeat); }));
        }
    }
    std::vector<Timing> timings;
    for (std::vector<double>& own : times) {
        std::ranges::sort(own);
        timings.push_back({own[own.size() / 2], own.front(), own.back()});
    }
    return timings;
}

double rounded(double value) {
    return std::isfinite(value) ? parse_json(fmt::format("{:.3g}", value)).get<double>() : value;
}

double peak_megabytes() {
    return std::stod(field_of("/proc/self/status", "VmHWM")) / 1024;
}

double forget_peak() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5;
    return peak_megabytes();
}

Json machine() {
    return {{"processor", field_of("/proc/cpuinfo", "model name")},
            {"threads", kernels::thread_count()},
            {"vectors", name_of(kernels::best_vectors())},
            {"bfloat16", kernels::has_bfloat16()}};
}

}  // namespace nearmiss::bench
