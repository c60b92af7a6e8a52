#pragma once

#include "runtime/story/world.h"

namespace nearmiss::story {

/// A path of any shape, as a polyline.
class Trajectory {
public:
    /// A clothoid that names no start has it at `start`. For `turns_evenly`, see `Body`.
    Trajectory(const Term& shape, World& world, const Pose& start, bool turns_evenly = false);
    /// Through those states, with their headings.
    explicit Trajectory(std::span<const ActorState> states);

    bool is_closed() const { return is_closed_; }

    double length() const { return vertices_.back().s; }
    double start_time() const { return vertices_.front().time; }
    double end_time() const { return vertices_.back().time; }
    /// It stands before its first time and after its last.
    double s_at(double time) const;
    double time_at(double s) const;
    /// Heading along the line.
    Pose course_at(double s) const;
    /// With the heading that the vertices give, where they do.
    Spot spot_at(double s) const;
    Spot spot_at_time(double time) const;
    /// The distance along it of the point that is nearest.
    double s_of(Vec2 point) const;

private:
    struct Vertex {
        Spot spot;
        double time = 0;
        double s = 0;
    };

    void add(Spot spot, double time);
    void add_clothoid(Pose start, double curvature, double change, double length, double start_time,
                      double end_time);
    /// The vertex after `value`, and how far towards it that is.
    std::pair<std::size_t, double> step_at(double value, double Vertex::* key) const;
    Spot between(std::size_t next, double share) const;

    /// Along the line, with its corners rounded.
    double smooth_heading_at(double s) const;

    std::vector<Vertex> vertices_;
    bool turns_evenly_ = false;
    bool is_closed_ = false;
};

}  // namespace nearmiss::story
