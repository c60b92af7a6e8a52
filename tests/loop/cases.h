#pragma once

#include <array>

#include "models/traffic/traffic_driving.h"
#include "models/traffic/traffic_model.h"
#include "runtime/sim/stepper.h"

// One list of seeded batches, on which every form of the closed loop is held against the others.

namespace nearmiss::traffic {

struct Case {
    const char* name;
    int runs;
    int actors;  ///< In each run, but for every third, which has one less.
    int frames;
    double origin = 0;
    BackboneKind backbone = BackboneKind::smart;
};

/// A tile has 16 rows, and a block of the GPU 64 actors.
inline constexpr auto cases = std::to_array<Case>({{"no runs", 0, 0, 6},
                                                   {"no actors", 2, 0, 6},
                                                   {"no frames", 1, 3, 0},
                                                   {"one actor", 1, 1, 21},
                                                   {"odd", 3, 7, 53},
                                                   {"one tile", 1, 16, 30},
                                                   {"one over a block", 1, 65, 20},
                                                   {"far from the origin", 2, 17, 30, -5'400'000},
                                                   {"diffusion", 2, 11, 30, 0, BackboneKind::vbd},
                                                   {"more tiles than crews", 1500, 1, 11}});

/// At a crossroads with lights: cars, walkers, parked and late ones, sketches, behaviours and manoeuvres.
Batch batch_of(const Case& sizes);

const Policy& tuned_policy(BackboneKind backbone);

struct Driven {
    std::vector<Rollout> rollouts;
    std::vector<Closest> closest;
};

Driven driven(const Batch& batch, int frames, const Policy& policy, DrivingOptions options = {});

/// The forms round differently, which can tip a choice of the guard. So a few tracks may part.
void check_alike(const Driven& actual, const Driven& expected);

}  // namespace nearmiss::traffic
