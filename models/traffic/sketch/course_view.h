#pragma once

#include "models/traffic/view/query.h"

namespace nearmiss::traffic {

/// The distance along a path for each frame from the first.
struct Timetable {
    int first_frame = 0;
    std::span<const double> stations;

    constexpr bool directs_at(int frame) const {
        return frame - first_frame + 1 < static_cast<int>(stations.size());
    }
    /// After the end it goes on at the last speed.
    NEARMISS_PORTABLE double station_at(int frame) const;
};

/// What is left of a course, seen from the actor's simulated state.
struct Previews {
    Preview sideways{};
    Preview forwards{};
};

inline constexpr int summary_width = 16;

/// A `Course` as a rollout reads it.
struct CourseView {
    Modality modality = Modality::sketch;
    PathView path;
    Timetable times;
    std::array<float, summary_width> summary{};  ///< Waypoints as seen from the start, or the latent.
    bool reverses = false;
    bool stands = false;  ///< It is at rest, and told to stay so.

    /// Where the body is on the course, given where it was a token ago.
    NEARMISS_PORTABLE PathPlace place_of(const Body& body, const Limits& limits, double last_s) const;
    NEARMISS_PORTABLE Previews previews_at(PathPlace place, const Body& body, const Limits& limits,
                                           int frame) const;
    NEARMISS_PORTABLE Row features_at(PathPlace place, const Agent& agent, int frame) const;
};

}  // namespace nearmiss::traffic
