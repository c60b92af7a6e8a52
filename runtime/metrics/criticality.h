#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "runtime/scenario/scenario.h"
#include "runtime/sim/closest.h"

// How near one actor comes to a crash, frame by frame. Distances are between boxes, not centres.

namespace nearmiss {

enum class Metric { speed, acceleration, jerk, clearance, ttc, pet, headway, drac, rss_margin };
/// Each name ends in its unit.
constexpr auto names_of(Metric) {
    return std::to_array<std::string_view>({"speed_mps", "acceleration_mps2", "jerk_mps3", "clearance_m",
                                            "ttc_s", "pet_s", "headway_s", "drac_mps2", "rss_margin_m"});
}
inline constexpr int metric_count = names_of(Metric{}).size();

struct Reading {
    int frame = 0;
    double value = 0;
    std::string other;  ///< The actor that it was measured against, if any.
};

class Criticality {
public:
    /// Against everybody but its own trailers, or else against `only` and that one's. Empty if the actor has
    /// no track.
    Criticality(const Scenario& scenario, const Rollout& rollout, std::string_view actor,
                std::string_view only = {});

    /// By frame. A frame in which the metric is undefined has no reading.
    const std::vector<Reading>& readings(Metric metric) const { return readings_[static_cast<int>(metric)]; }
    /// Null where the metric is undefined.
    const Reading* at(Metric metric, int frame) const;
    /// The first of the worst: the greatest speed, acceleration, jerk (either way) and DRAC, and the least of
    /// the rest. Null without readings.
    const Reading* worst(Metric metric) const;
    /// Contact, or else the shorter of the least TTC and the least PET, or else the least clearance.
    std::optional<Metric> most_critical() const;

private:
    void add(Metric metric, Reading reading);

    std::array<std::vector<Reading>, metric_count> readings_;
};

/// Of the actor against the reading's other one, in that frame.
double relative_speed(const Rollout& rollout, std::string_view actor, const Reading& reading);

}  // namespace nearmiss
