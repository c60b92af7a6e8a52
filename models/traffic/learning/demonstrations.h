#pragma once

#include <vector>

#include "models/traffic/learning/library.h"
#include "models/traffic/learning/logged_drive.h"
#include "models/traffic/view/observation.h"
#include "runtime/core/progress.h"
#include "runtime/core/random.h"

namespace nearmiss::traffic {

/// Observations, and what to do in each.
struct Lesson {
    Observations observations;
    std::vector<Token> tokens;
    std::vector<std::int64_t> lane_changes;
};

/// Draws training rows from logs. Half of the states are pushed off the log and labelled with the way back,
/// since a model that has seen only the log cannot recover from its own drift.
class Demonstrations {
public:
    /// `library` outlives this. `recorded_share` of the moments come from real traffic, if there is any.
    Demonstrations(const Library& library, double recorded_share, const Progress& progress);

    Lesson lesson(int rows, Random& random) const;

private:
    struct Instant {
        int recording = 0;
        int frame = 0;
    };

    void add_rows(const Instant& instant, int rows, Random& random, Lesson& lesson) const;

    const Library& library_;
    double recorded_share_;
    std::vector<std::vector<LoggedDrive>> drives_;  ///< By recording and actor.
    std::vector<Instant> recorded_;
    std::vector<Instant> simulated_;
};

}  // namespace nearmiss::traffic
