#include "plugins/Events/Source/layout/motion.h"

#include <algorithm>

#include "runtime/scenario/grip.h"
#include "runtime/scenario/rear_axle.h"

namespace nearmiss::scene {
namespace {

// As in runtime/story.
constexpr double acceleration_after_bend = 2;
constexpr double most_lateral_share = 0.6;

double eased(double share) {
    return (1 - std::cos(pi * std::clamp(share, 0.0, 1.0))) / 2;
}

/// Steps a script from frame to frame.
class Estimator {
public:
    Estimator(const Script& script, bool slows_for_bends)
        : script_(script),
          course_(*script.way->course),
          has_wheels_(is_vehicle(type_of(script.kind))),
          slows_for_bends_(slows_for_bends && has_wheels_),
          s_(script.s),
          offset_(script.offset),
          here_(course_.at(s_)),
          speed_(allowed(script.speed)),
          is_slowed_(speed_ < script.speed),
          direction_(here_.heading),
          progress_(script.steps.size()) {}

    Sample sample(double time) const {
        double heading = direction_ - slip_ + (script_.facing < 0 ? pi : 0);
        for (const Step& step : script_.steps) {
            if (step.kind == Step::Kind::spin && time > step.start)
                heading += step.to * eased((time - step.start) / (step.end - step.start));
        }
        return {here_.position + offset_ * left_of(here_.forward), direction_of(heading), heading, speed_,
                s_};
    }

    /// To the frame at `time`.
    void advance(double time) {
        const double before = speed_, wanted = script_.speed_at(time);
        speed_ = allowed(wanted);
        if (is_slowed_)
            speed_ = std::min(speed_,
                              before + rate_for_grip(acceleration_after_bend, script_.grip) * frame_seconds);
        is_slowed_ = speed_ < wanted;
        const double metres = script_.facing * (before + speed_) / 2 * frame_seconds;
        const double aside = sideways(time, std::abs(metres) / frame_seconds);
        const double ahead = std::abs(aside) < std::abs(metres)
                                 ? std::copysign(std::sqrt(metres * metres - aside * aside), metres)
                                 : metres;
        constexpr double least_stretch = 0.3;
        s_ += ahead / std::max(1 - here_.curvature * offset_, least_stretch);
        offset_ += aside;
        here_ = course_.at(s_);
        if (metres == 0) return;
        const double direction = here_.heading + (aside == 0 ? 0 : std::atan(aside / ahead));
        slip_ = slip_after(slip_, speed_ < 0 ? 0 : direction - direction_, std::abs(metres),
                           rear_axle_of(type_of(script_.kind), script_.size));
        direction_ = direction;
    }

    /// Of the sideways moves that should have ended by `time`.
    double unfinished(double time) const {
        double seconds = 0;
        for (std::size_t i = 0; i < progress_.size(); ++i) {
            const Step& step = script_.steps[i];
            if (step.kind == Step::Kind::offset && step.end < time && speed_ == 0)
                seconds += step.end - step.start - progress_[i];
        }
        return seconds;
    }

private:
    double allowed(double wanted) const {
        return slows_for_bends_ ? std::min(wanted, here_.speed_limits[script_.facing < 0]) : wanted;
    }

    /// Wheels move sideways only as they move on.
    double sideways(double time, double speed) {
        double aside = 0;
        for (std::size_t i = 0; i < progress_.size(); ++i) {
            const Step& step = script_.steps[i];
            const double seconds = step.end - step.start, change = step.to - step.from;
            if (step.kind != Step::Kind::offset || time <= step.start || progress_[i] >= seconds) continue;
            const double peak = pi / 2 * std::abs(change) / seconds;
            const double pace = has_wheels_ ? std::min(1.0, most_lateral_share * speed / peak) : 1;
            const double before = progress_[i];
            progress_[i] = std::min(seconds, before + pace * std::min(frame_seconds, time - step.start));
            aside += change * (eased(progress_[i] / seconds) - eased(before / seconds));
        }
        return aside;
    }

    const Script& script_;
    const Course& course_;
    bool has_wheels_;
    bool slows_for_bends_;
    double s_;
    double offset_;
    Course::Point here_;
    double speed_;
    bool is_slowed_;
    double direction_;  ///< In which its centre goes, as if it went along the way.
    double slip_ = 0;
    std::vector<double> progress_;  ///< By step, in seconds.
};

Trace trace_of(const Script& script, bool follows_path, int last_frame, double& unfinished) {
    Estimator estimator(script, script.way->is_on_lanes && !follows_path);
    Trace trace{script.size, {estimator.sample(0)}};
    if (script.speed == 0 && script.steps.empty()) return trace;
    trace.samples.reserve(static_cast<std::size_t>(last_frame) + 1);
    for (int frame = 1; frame <= last_frame; ++frame) {
        estimator.advance(time_of(frame));
        trace.samples.push_back(estimator.sample(time_of(frame)));
    }
    unfinished = estimator.unfinished(time_of(last_frame));
    return trace;
}

}  // namespace

Sample Trace::at(double time) const {
    const double frames = std::clamp(time * frames_per_second, 0.0, static_cast<double>(last_frame()));
    const auto frame = static_cast<int>(frames);
    const double share = frames - frame;
    const Sample &a = (*this)[frame], &b = (*this)[frame + 1];
    return {lerp(a.position, b.position, share), lerp(a.forward, b.forward, share),
            std::lerp(a.heading, b.heading, share), std::lerp(a.speed, b.speed, share),
            std::lerp(a.s, b.s, share)};
}

std::optional<double> Trace::time_at(double s) const {
    for (int frame = 0; frame < last_frame(); ++frame) {
        const double here = (*this)[frame].s, next = (*this)[frame + 1].s;
        if (next != here && (s - here) * (s - next) <= 0)
            return time_of(frame) + frame_seconds * (s - here) / (next - here);
    }
    return std::nullopt;
}

Track Trace::track() const {
    Track track;
    for (const Sample& sample : samples)
        track.states.push_back({sample.position, 0, wrap_angle(sample.heading), sample.speed});
    return track;
}

Motion::Motion(const Plan& plan, int last_frame, bool on_frames) : Schedule(plan, on_frames) {
    for (const Member& member : plan.members)
        members.push_back(trace_of(member_of(player, member), plan.follows_path, last_frame, unfinished));
    trace = trace_of(player, plan.follows_path, last_frame, unfinished);
}

Correction Motion::correction_to(const Track& played) const {
    Correction correction;
    for (int frame = 0; frame < played.end_frame(); ++frame) {
        const ActorState& state = *played.at(frame);
        const Sample& sample = trace[frame];
        correction.push_back({state.position - sample.position, 0, wrap_angle(state.heading - sample.heading),
                              state.speed - sample.speed});
    }
    return correction;
}

void Motion::correct(const Correction& correction) {
    if (correction.empty()) return;
    // One that only stands may be pushed.
    if (trace.samples.size() == 1) trace.samples.resize(correction.size(), trace.samples.front());
    for (std::size_t frame = 0; Sample& sample : trace.samples) {
        const ActorState& by = correction[std::min(frame++, correction.size() - 1)];
        sample.s += dot(by.position, player.way->course->at(sample.s).forward);
        sample.position = sample.position + by.position;
        sample.heading += by.heading;
        sample.forward = direction_of(sample.heading);
        sample.speed += by.speed;
    }
}

Player player_of(const Plan& plan, int last_frame) {
    // The path lasts for a rollout that is longer, or in which it is faster.
    constexpr double spacing = 0.5, metres_beyond = 200;
    Player player = Schedule(plan, true).player;
    if (!plan.follows_path) return player;
    Player unspun = player;
    std::erase_if(unspun.steps, [](const Step& step) { return step.kind == Step::Kind::spin; });
    double unfinished = 0, reached = -HUGE_VAL;
    for (const Sample& sample : trace_of(unspun, true, last_frame, unfinished).samples) {
        if (sample.s < reached + spacing) continue;
        player.path.push_back({sample.position, wrap_angle(sample.heading)});
        reached = sample.s;
    }
    std::erase_if(player.steps, [](const Step& step) { return step.kind == Step::Kind::offset; });
    const double offset = player.way->course->project(player.path.back().position).offset;
    for (double beyond = spacing; beyond < metres_beyond; beyond += std::max(spacing, beyond / 10))
        player.path.push_back(player.way->pose_at(reached + beyond) *
                              Pose{{0, offset}, player.facing < 0 ? pi : 0});
    return player;
}

}  // namespace nearmiss::scene
