#pragma once

#include <vector>

#include "plugins/OpenScenario/Source/vertices.h"

// An actor's speeds, said in a way that holds when the ego drives differently.

namespace nearmiss::openscenario {

/// The way that a reference point has come, in each frame of its track.
std::vector<double> metres_along(const std::vector<Vertex>& vertices);

/// How far the ego has come in each frame, which is the clock of a test.
class EgoClock {
public:
    EgoClock(const Track& ego, double centre_ahead, int frame_count);

    double metres(int frame) const { return metres_[frame]; }
    /// From this frame to the next. The clock of an ego that stands does not run.
    bool runs(int frame) const;
    /// Where the ego was when it last moved, and the seconds since.
    std::pair<double, double> reading(int frame) const;

private:
    std::vector<double> metres_;
};

struct Stage {
    int frame = 0;
    bool follows_ego = true;
    double speed = 0;  ///< As a share of the ego's, if it follows it.
};

/// What keeps an actor where the rollout has it, for each place that the ego reaches until `last_frame`.
std::vector<Stage> stages_of(const std::vector<double>& metres, int first_frame, int last_frame,
                             const EgoClock& clock);

struct SpeedChange {
    int frame = 0;
    double by = 0;
    double to = 0;
    double rate = 0;
};

std::vector<SpeedChange> speed_changes_of(const Track& track, int first_frame);

}  // namespace nearmiss::openscenario
