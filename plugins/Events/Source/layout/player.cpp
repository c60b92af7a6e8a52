#include "plugins/Events/Source/layout/player.h"

#include <algorithm>
#include <ranges>

#include "runtime/scenario/grip.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::scene {
namespace {

constexpr double rounding = 1e-6;

double last_aim(const std::vector<Step>& steps, Step::Kind kind, double first) {
    const auto found = std::ranges::find(steps.rbegin(), steps.rend(), kind, &Step::kind);
    return found == steps.rend() ? first : found->to;
}

}  // namespace

double within_grip(double grip, double rate, double share) {
    return grip < 1 ? std::min(rate, share * traction_for(grip)) : rate;
}

double cornering_for(double grip) {
    constexpr double share_of_grip = 0.7;
    return within_grip(grip, cornering_on_dry_road, share_of_grip);
}

double next_frame(double time) {
    return std::ceil(time * frames_per_second - rounding) / frames_per_second + 0.0;
}

double previous_frame(double time) {
    return std::floor(time * frames_per_second + rounding) / frames_per_second;
}

double time_of_nearest_frame(double time) {
    return std::round(time * frames_per_second) / frames_per_second + 0.0;
}

double Step::pace_value() const {
    const double seconds = end - start;
    if (pace == Pace::time) return seconds;
    if (pace == Pace::distance) return std::abs(from + to) / 2 * seconds;
    // A sideways move is half a cosine, whose peak speed is π/2 times its mean.
    return (kind == Kind::offset ? pi / 2 : 1) * std::abs(to - from) / seconds;
}

ActorState Script::start() const {
    const Pose pose = way->pose_at(s) * Pose{{0, offset}, facing < 0 ? pi : 0};
    return {pose.position, way->z_at(s), wrap_angle(pose.heading), speed};
}

const Step* Script::first(Step::Kind of_kind) const {
    const auto found = std::ranges::find(steps, of_kind, &Step::kind);
    return found == steps.end() ? nullptr : &*found;
}

double Script::final_speed() const {
    return last_aim(steps, Step::Kind::speed, speed);
}

double Script::final_offset() const {
    return last_aim(steps, Step::Kind::offset, offset);
}

double Script::speed_at(double time) const {
    double now = speed;
    for (const Step& step : steps) {
        if (step.kind == Step::Kind::speed && time > step.start)
            now = std::lerp(now, step.to, std::min((time - step.start) / (step.end - step.start), 1.0));
    }
    return now;
}

}  // namespace nearmiss::scene
