#pragma once

#include <memory>

#include "models/scene/layout/places.h"

namespace nearmiss::scene {

/// The lateral acceleration to which an event's vehicles slow for a bend on a dry road, in m/s².
inline constexpr double cornering_on_dry_road = 5;

class Course;

/// One way past a place: a lane of the open road, a way through a junction, or a line across the road. A
/// layout measures stations along it, and offsets to its left. It goes on straight beyond its ends.
struct Way {
    Polyline centre;
    std::vector<double> z;  ///< One for each point.
    bool is_on_lanes = true;
    int lane_in = 0;
    int lane_out = 0;
    double s_in = 0;  ///< Where it enters the junction. On the open road, both are at the place.
    double s_out = 0;
    double heading = 0;  ///< As it comes in.
    double turn = 0;
    mutable std::shared_ptr<const Course> course{};  ///< See `Stage::course_of`.

    /// +1 for a left turn, -1 for a right one, and otherwise 0.
    int turns() const { return std::abs(turn) < pi / 4 ? 0 : turn > 0 ? 1 : -1; }
    Pose pose_at(double s) const;
    double z_at(double s) const { return centre.value_at(z, s); }
    double station_of(Vec2 point) const;
    /// The mean over a stretch so long that the kinks of a surveyed line are no bends.
    double curvature_at(double s) const;
    /// Whether there is road there.
    bool covers(double s) const { return !is_on_lanes || (s >= 0 && s <= centre.length()); }
};

/// Those that head the way that the ego should come first, and of those the ones nearest to the kerb.
std::vector<Way> ways_past(const LaneGraph& graph, const Place& place);

/// A straight line, on which `start` is at station 0. It is on the road from there for `metres`.
Way straight_way(const Pose& start, double z, double metres);

/// Along `way` at the offset `from`, round by half a turn just beyond its place, and back at the offset `to`.
Way u_turn_from(const Way& way, double from, double to);

/// Where two ways meet, as a station on each.
struct Meeting {
    double own = 0;
    double other = 0;
    double distance = 0;  ///< That is left between them there.
};

/// A line beside a way, from a station on.
struct Stretch {
    const Way* way = nullptr;
    double offset = 0;
    double from = -HUGE_VAL;
};

/// The first place at which `own`, on its way through its junction, reaches `other`, or else comes nearest.
Meeting meeting_of(const Stretch& own, const Stretch& other);

}  // namespace nearmiss::scene
