#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/core/json.h"
#include "runtime/metrics/criticality.h"

// When the ego could first see those who mattered.

namespace nearmiss {

/// How things stood in the frame in which an actor came into sight.
struct Emergence {
    int frame = 0;
    double clearance = 0;
    std::optional<double> ttc;  ///< Unset unless the two are on a collision course.
};

struct FirstSight {
    std::string actor;
    int critical_frame = 0;          ///< That of the least clearance to the ego.
    std::optional<Emergence> first;  ///< Unset if the ego's driver never sees it.
    /// The last time before the critical frame at which it came into sight again after being hidden.
    std::optional<Emergence> again;
    bool has_sensors = false;
    std::optional<Emergence> detected;  ///< When the ego's sensors first reported it.
};

/// For the scenario's hazards, those to whom the ego has its least TTC or PET at some time, and the nearest.
/// The most critical come first. `ego` is the ego's criticality in `rollout`.
std::vector<FirstSight> first_sights_of(const Scenario& scenario, const Rollout& rollout,
                                        const Criticality& ego);

/// Such as "first visible at 3.2 s, 14 m, TTC 1.1 s".
std::string describe(const FirstSight& sight);

/// A row of the report.
Json summary_of(const FirstSight& sight);

/// The ego's perception and actuators, in the units of the command line.
Json summary_of(const EgoEquipment& equipment);

}  // namespace nearmiss
