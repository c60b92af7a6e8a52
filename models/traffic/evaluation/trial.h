#pragma once

#include <set>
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

    /// Each recorded place is reported by itself.
    std::string set() const { return recording->recorded ? recording->place : "simulated"; }
};

std::set<std::string> sets_of(const std::vector<Trial>& trials);

/// The indices of the motor vehicles that the log has for eight seconds, and that move 2 m or more in it.
std::vector<int> scored_in(const Trial& trial);

/// A way to drive a trial.
struct Contender {
    std::string name;
    Policy policy;
    DrivingOptions options;
    std::function<Direction(const Trial&, int actor)> direction_for;  ///< Optional.
};

/// One for each of `count` seeds.
std::vector<Rollout> rollouts_of(const Trial& trial, const Story& story, const Contender& contender,
                                 int count, int frames);

/// The ids of the actors that do so by `last_frame`.
struct Accidents {
    std::set<std::string> collided;
    std::set<std::string> off_road;
};

Accidents accidents_in(const Trial& trial, const Rollout& rollout, int last_frame);

/// Up to `count` of the real recordings and as many of the simulated ones, which do not overlap in time. Real
/// recordings are few, so a trial starts in each of their seconds. Of two actors that overlap at the start,
/// the later is left out.
std::vector<Trial> trials_of(const Library& library, int count, std::uint64_t seed);

struct Outcome {
    Rollout rollout;
    int tokens = 0;
    int overruled = 0;
};

Outcome outcome_of(const Trial& trial, const std::vector<Actor>& actors, const Policy& policy,
                   const DrivingOptions& options, Story story = {});

/// A sum and a count.
struct Mean {
    double sum = 0;
    int count = 0;

    void add(double value) {
        sum += value;
        ++count;
    }
    double mean() const { return sum / count; }
    /// To two decimals; null if nothing was added.
    Json value(double scale = 1) const {
        return count ? Json(std::round(100 * scale * sum / count) / 100) : Json();
    }
    Json percent() const { return value(100); }
};

}  // namespace nearmiss::traffic
