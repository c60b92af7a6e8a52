#pragma once

#include "plugins/Events/Source/layout/across.h"

namespace nearmiss::scene {

/// A way as a table, for the solver's many look-ups.
class Course {
public:
    struct Point {
        Vec2 position;
        Vec2 forward;
        double heading = 0;  ///< It never jumps by a whole turn.
        double curvature = 0;
        /// The most at which a vehicle can still slow for the bends ahead, along the way and against it.
        std::array<double, 2> speed_limits{};
    };

    Course(const LaneGraph& graph, const Way& way, double grip);

    /// It goes on straight beyond its ends.
    Point at(double s) const;
    /// The nearest place that is reached from either end of its junction.
    Projection project(Vec2 point) const;
    /// Where it has turned by that angle from the way that it comes in. Its junction's end if it never does.
    double station_turned_by(double angle) const;

    Across across;  ///< Before any junction.

private:
    Projection project_from(double s, Vec2 point) const;

    double s_in_ = 0;
    double s_out_ = 0;
    double first_ = 0;  ///< The station of the first point.
    std::vector<Point> points_;
};

}  // namespace nearmiss::scene
