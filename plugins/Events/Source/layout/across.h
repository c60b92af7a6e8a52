#pragma once

#include "plugins/Events/Source/layout/ways.h"

namespace nearmiss::scene {

/// The lanes beside a way at one place, by their offsets from it; the left is positive.
struct Across {
    struct Strip {
        double offset = 0;
        double width = 0;
        LaneType type{};
        bool is_oncoming = false;
    };

    Across(const LaneGraph& graph, const Way& way, double s);

    /// The next driving lane to the `side`, +1 or -1, of `offset`, in the ego's direction or against it.
    std::optional<double> lane_beside(double offset, int side, bool oncoming = false) const;
    /// That, or else the oncoming one. Throws an `Error` if there is neither.
    double any_lane_beside(double offset, int side) const;
    /// The middle of the driving lane that is nearest to `offset`.
    double lane_at(double offset) const;
    std::optional<double> nearest(LaneType type, int side) const;
    /// How far the carriageway reaches to that side, as a distance.
    double edge(int side) const;
    double half_width() const;
    /// Whether `to` is the middle of a driving lane that borders on the lane which holds `from`.
    bool is_lane_change(double from, double to) const;
    /// Whether `offset` is in a driving lane.
    bool is_driven(double offset) const;

    std::vector<Strip> strips;
};

}  // namespace nearmiss::scene
