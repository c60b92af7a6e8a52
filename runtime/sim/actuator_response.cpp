#include "runtime/sim/actuator_response.h"

#include "runtime/scenario/rollout.h"

namespace nearmiss {

ActuatorResponse::ActuatorResponse(const Actuators& actuators) : max_jerk_(actuators.max_jerk) {
    constexpr double rounding = 1e-6;
    const double frames = actuators.delay * frames_per_second, whole = std::floor(frames + rounding);
    older_share_ = frames - whole > rounding ? frames - whole : 0;
    queue_.resize(static_cast<std::size_t>(whole) + 1);
}

Decision ActuatorResponse::respond(const Decision& decision) {
    queue_.push_back(decision);
    const Decision older = queue_.front();
    queue_.pop_front();
    Decision acting = queue_.front();
    // Each of the two acts for a part of this frame.
    acting.acceleration = std::lerp(acting.acceleration, older.acceleration, older_share_);
    if (acting.curvature && older.curvature)
        acting.curvature = std::lerp(*acting.curvature, *older.curvature, older_share_);
    else if (older_share_ >= 0.5)
        acting.curvature = older.curvature;
    if (max_jerk_) {
        const double step = *max_jerk_ * frame_seconds;
        acting.acceleration = std::clamp(acting.acceleration, acceleration_ - step, acceleration_ + step);
    }
    acceleration_ = acting.acceleration;
    return acting;
}

}  // namespace nearmiss
