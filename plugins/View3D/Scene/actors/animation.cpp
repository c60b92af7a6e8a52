#include "plugins/View3D/Scene/actors/animation.h"

#include <algorithm>

namespace nearmiss::view3d {
namespace {

constexpr double gravity = 9.81;
constexpr double most_steering = 0.65, most_lean = 0.7;
constexpr double door_seconds = 0.6, fall_seconds = 0.5;
/// UN R48 asks for 90 flashes a minute.
constexpr double indicator_period = 60.0 / 90, beacon_period = 0.5;
/// UN R13-H lights the brake lamps above this deceleration, in m/s².
constexpr double braking_threshold = 1.3;
constexpr double least_delta_v_to_fall = 1.5;
constexpr double walking_speed = 1.4, most_gait = 1.7;

Pose3 turned_about(Vec3 pivot, double yaw, double pitch) {
    return Pose3::of(pivot, yaw, pitch) * Pose3{-1 * pivot};
}

bool is_two_wheeler(ActorType type) {
    return type == ActorType::bicycle || type == ActorType::motorbike;
}

}  // namespace

Animation::Animation(const Actor& actor, const Track& track, const Rollout& rollout)
    : actor_(actor), track_(track), travelled_{0} {
    for (std::size_t i = 1; i < track.states.size(); ++i) {
        const ActorState& state = track.states[i];
        travelled_.push_back(travelled_.back() +
                             dot(state.position - track.states[i - 1].position, direction_of(state.heading)));
    }
    if (is_vehicle(actor.type) && !is_two_wheeler(actor.type)) return;
    const auto fall = std::ranges::find_if(rollout.impacts, [&](const Impact& impact) {
        return (impact.actor == actor.id && impact.delta_v > least_delta_v_to_fall) ||
               (impact.other == actor.id && !impact.is_with_scenery &&
                impact.other_delta_v > least_delta_v_to_fall);
    });
    if (fall != rollout.impacts.end() && actor.type != ActorType::object) fall_time_ = time_of(fall->frame);
}

int Animation::frame_at(double time) const {
    return std::clamp(static_cast<int>(time * frames_per_second + 1e-9), track_.first_frame,
                      track_.end_frame() - 1);
}

template <class Value>
double Animation::between_frames(double time, const Value& of_frame) const {
    const int frame = frame_at(time);
    return std::lerp(of_frame(frame), of_frame(std::min(frame + 1, track_.end_frame() - 1)),
                     std::clamp(time * frames_per_second - frame, 0.0, 1.0));
}

double Animation::speed_at(double time) const {
    return between_frames(time, [this](int frame) { return track_.at(frame)->speed; });
}

double Animation::curvature_at(double time) const {
    return between_frames(time, [this](int frame) {
        // Over half a second, and fading at a crawl, so that a recording's noise does not shake the wheels.
        constexpr int reach = 2;
        constexpr double least_metres = 0.15;
        const int first = std::max(frame - reach, track_.first_frame),
                  last = std::min(frame + reach, track_.end_frame() - 1);
        const double metres = travelled_[last - track_.first_frame] - travelled_[first - track_.first_frame];
        return wrap_angle(track_.at(last)->heading - track_.at(first)->heading) * metres /
               (metres * metres + least_metres * least_metres);
    });
}

double Animation::openness_at(double time, bool is_left) const {
    double openness = 0;
    for (std::size_t i = 0; i < track_.lamps.size() && time_of(track_.lamps[i].frame) <= time + 1e-9; ++i) {
        const auto& [frame, lamps] = track_.lamps[i];
        const bool is_open = is_left ? lamps.left_door : lamps.right_door;
        const double until =
            i + 1 < track_.lamps.size() ? std::min(time, time_of(track_.lamps[i + 1].frame)) : time;
        const double share = frame <= track_.first_frame ? 1 : (until - time_of(frame)) / door_seconds;
        openness = std::clamp(openness + (is_open ? share : -share), 0.0, 1.0);
    }
    return openness;
}

double Animation::fallen_share_at(double time) const {
    return fall_time_ ? std::clamp((time - *fall_time_) / fall_seconds, 0.0, 1.0) : 0;
}

Pose3 Animation::stance_at(double time) const {
    constexpr double lying_roll = 0.47 * pi;
    const double speed = speed_at(time), fallen = std::pow(fallen_share_at(time), 2);
    const double lean =
        is_two_wheeler(actor_.type)
            ? std::clamp(std::atan(speed * speed * curvature_at(time) / gravity), -most_lean, most_lean)
            : 0;
    return Pose3::of({0, fallen * actor_.size.height / 2, fallen * actor_.size.width / 3}, 0, 0,
                     std::lerp(-lean, lying_roll, fallen));
}

JointPoses Animation::joints_at(double time, const Shape& shape, const Pose3& body) const {
    const double metres =
        between_frames(time, [this](int frame) { return travelled_[frame - track_.first_frame]; });
    const double steering =
        std::clamp(std::atan(shape.wheelbase * curvature_at(time)), -most_steering, most_steering);
    // A runner's steps are longer than a walker's. A cyclist's legs stay where the pedals are.
    const double gait = is_vehicle(actor_.type)
                            ? 1
                            : std::min(std::sqrt(std::abs(speed_at(time)) / walking_speed), most_gait) *
                                  (1 - fallen_share_at(time));
    JointPoses poses;
    poses.fill(body);
    for (std::size_t i = 1; i < shape.joints.size(); ++i) {
        const Joint& joint = shape.joints[i];
        using enum Joint::Motion;
        if (joint.motion == wheel || joint.motion == steered_wheel) {
            poses[i] =
                body * turned_about(joint.pivot, joint.motion == wheel ? 0 : steering, -metres / joint.size);
        } else if (joint.motion == limb) {
            const double angle =
                joint.bias + joint.swing * std::sin(2 * pi * metres / joint.size + joint.phase);
            poses[i] = poses[joint.parent] * turned_about(joint.pivot, 0, gait * angle);
        } else if (const double openness = openness_at(time, joint.pivot.y > 0); openness > 0) {
            poses[i] = body * turned_about(joint.pivot, openness * joint.size, 0);
        } else {
            poses[i] = {body.position, {}, {}, {}};
        }
    }
    return poses;
}

LampLevels Animation::lamps_at(double time, double darkness) const {
    constexpr double tail_level = 0.3, indicator_duty = 0.6;
    const int frame = frame_at(time);
    const Lamps lamps = track_.lamps_at(frame);
    const ActorState *now = track_.at(frame), *before = track_.at(frame - 1);
    const bool brakes = lamps.brake || (before && std::abs(before->speed) - std::abs(now->speed) >
                                                      braking_threshold * frame_seconds);
    // A flash begins as the indicator is set.
    const auto is_lit = [&](bool Lamps::* indicator) {
        int since = frame;
        for (const LampChange& change : track_.lamps) {
            if (change.frame <= frame)
                since = change.lamps.*indicator ? std::min(since, change.frame) : frame;
        }
        return lamps.*indicator &&
               std::fmod(time - time_of(since), indicator_period) < indicator_duty * indicator_period;
    };
    // A vehicle that never moves is parked, with its lamps off.
    const double night = travelled_.back() == 0 && actor_.id != ego_id ? 0 : darkness;
    const bool has_beacons = actor_.service != Service::none,
               is_first_flash = std::fmod(time, beacon_period) < beacon_period / 2;
    const auto level = [](bool is_on) { return is_on ? 1.0 : 0.0; };
    return {night,
            brakes ? 1 : tail_level * night,
            level(is_lit(&Lamps::left_indicator)),
            level(is_lit(&Lamps::right_indicator)),
            level(has_beacons && is_first_flash),
            level(has_beacons && !is_first_flash),
            level(now->speed < -0.1),
            level(brakes)};
}

}  // namespace nearmiss::view3d
