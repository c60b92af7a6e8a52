#pragma once

#include "plugins/View3D/Scene/actors/shape.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::view3d {

using JointPoses = std::array<Pose3, joint_count>;
/// From 0 for off to 1.
using LampLevels = std::array<double, lamp_count>;

/// What moves and shines on an actor, worked out from its track. It refers to the actor and the track.
class Animation {
public:
    Animation(const Actor& actor, const Track& track, const Rollout& rollout);

    /// The whole body, in the frame of its box. Two-wheelers lean into bends, and they and those on foot fall
    /// when they are struck.
    Pose3 stance_at(double time) const;
    /// Each takes its part from the shape's frame to that of `body`.
    JointPoses joints_at(double time, const Shape& shape, const Pose3& body) const;
    /// `darkness` runs from 0 by day to 1.
    LampLevels lamps_at(double time, double darkness) const;

private:
    int frame_at(double time) const;
    /// Interpolates a value of each frame.
    template <class Value>
    double between_frames(double time, const Value& of_frame) const;
    double speed_at(double time) const;
    /// Of the path, in radians a metre to the left.
    double curvature_at(double time) const;
    /// From 0 for shut to 1.
    double openness_at(double time, bool is_left) const;
    double fallen_share_at(double time) const;

    const Actor& actor_;
    const Track& track_;
    std::vector<double> travelled_;  ///< By frame. It falls in reverse.
    std::optional<double> fall_time_;
};

}  // namespace nearmiss::view3d
