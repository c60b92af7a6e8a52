#pragma once

#include <vector>

#include "models/traffic/learning/library.h"
#include "models/traffic/traffic_driving.h"
#include "runtime/core/json.h"
#include "runtime/core/progress.h"

namespace nearmiss::traffic {

inline constexpr int trial_frames = 10 * frames_per_second;

/// Ten seconds of a recording, to be simulated from their first frame.
struct Trial {
    const Recording* recording = nullptr;
    Excerpt excerpt;
    std::uint64_t seed = 0;
};

/// Up to `count` of the real recordings and as many of the simulated ones, none overlapping in time. Of two
/// actors that overlap at the start, the later is left out.
std::vector<Trial> trials_of(const Library& library, int count, std::uint64_t seed);

struct Outcome {
    Rollout rollout;
    int tokens = 0;
    int overruled = 0;
};

Outcome outcome_of(const Trial& trial, const std::vector<Actor>& actors, const Policy& policy,
                   const DrivingOptions& options);

/// A sum and a count.
struct Mean {
    double sum = 0;
    int count = 0;

    void add(double value) {
        sum += value;
        ++count;
    }
    /// To two decimals; null if nothing was added.
    Json value(double scale = 1) const {
        return count ? Json(std::round(100 * scale * sum / count) / 100) : Json();
    }
    Json percent() const { return value(100); }
};

/// One row for each of the log, the raw model and the guarded model, on simulated and on real traffic.
Json undirected_table(const std::vector<Trial>& trials, const Policy& policy, const Progress& progress);

/// One row for each manoeuvre and way of drawing it, from up to `count` sketches each.
Json sketch_table(const std::vector<Trial>& trials, const Policy& policy, int count,
                  const Progress& progress);

}  // namespace nearmiss::traffic
