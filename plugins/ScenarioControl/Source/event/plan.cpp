#include "plugins/ScenarioControl/Source/event/plan.h"

#include <algorithm>

#include "runtime/scenario/rear_axle.h"

namespace nearmiss::scene {
namespace {

template <class Shape>
double value_at(const Schedule& schedule, double time, Shape shape) {
    double value = schedule.first;
    for (const auto& [start, duration, to] : schedule.changes)
        value = std::lerp(value, to, shape(std::clamp((time - start) / std::max(duration, 1e-9), 0.0, 1.0)));
    return value;
}

double speed_at(const Plan& plan, double s, double time) {
    return std::min(plan.speed.at_even_rate(time), plan.way > 0 ? plan.line->top_speed_at(s) : 1e9);
}

/// Outside a bend the way is longer than the line.
double advanced(const Plan& plan, double s, double time, double seconds) {
    const double middle = s + plan.way * speed_at(plan, s, time) * seconds / 2;
    const double offset = plan.offset.eased(time + seconds / 2);
    const double stretch = offset == 0 ? 1 : std::max(0.3, 1 - offset * plan.line->curvature_at(middle));
    return s + plan.way * speed_at(plan, middle, time + seconds / 2) * seconds / stretch;
}

}  // namespace

double Schedule::change(double start, double duration, double to) {
    changes.push_back({start, duration, to});
    return start + duration;
}

double Schedule::at_even_rate(double time) const {
    return value_at(*this, time, std::identity());
}

double Schedule::eased(double time) const {
    return value_at(*this, time, [](double share) { return (1 - std::cos(pi * share)) / 2; });
}

double Plan::station_at(double time) const {
    double s = first_s;
    for (int frame = 0; time_of(frame) < time; ++frame)
        s = advanced(*this, s, time_of(frame), std::min(frame_seconds, time - time_of(frame)));
    return s;
}

std::optional<double> Plan::time_at(double s, double latest) const {
    double here = first_s;
    for (int frame = 0; time_of(frame) < latest; ++frame) {
        const double next = advanced(*this, here, time_of(frame), frame_seconds);
        if (next != here && (s - here) * (s - next) <= 0)
            return time_of(frame) + frame_seconds * (s - here) / (next - here);
        here = next;
    }
    return std::nullopt;
}

void Plan::pass_through(double s, double time) {
    constexpr double exact = 1e-4;
    // A later start never arrives earlier, so the answer stays between these.
    double low = s - 1e4, high = s + 1e4;
    first_s = s;
    for (int attempt = 0; attempt < 60; ++attempt) {
        const double miss = station_at(time) - s;
        if (std::abs(miss) < exact) return;
        (miss > 0 ? high : low) = first_s;
        const double guess = first_s - miss;
        const bool is_bracketed = high - low < 1e3;
        first_s = guess > low && guess < high && (attempt < 4 || !is_bracketed) ? guess : (low + high) / 2;
    }
}

double Plan::reach_speed(double start, double to, double rate) {
    return speed.change(start, std::abs(to - speed.last()) / line->within_grip(rate), to);
}

double Plan::seconds_to_shift(double metres, double seconds) const {
    const double cornering = line->within_grip(HUGE_VAL, cornering_share);
    return std::max(seconds, pi * std::sqrt(std::abs(metres) / (2 * cornering)));
}

double Plan::reach_offset(double start, double seconds, double to) {
    return offset.change(start, seconds_to_shift(to - offset.last(), seconds), to);
}

std::vector<ActorState> Plan::states(int last_frame, double rear_axle) const {
    constexpr double instant = 1e-4;
    std::vector<ActorState> states;
    double s = first_s;
    for (int frame = 0; frame <= last_frame && (frame == 0 || line->covers(s)); ++frame) {
        const double time = time_of(frame);
        const double along = speed_at(*this, s, time);
        const double across = (offset.eased(time + instant) - offset.eased(time - instant)) / (2 * instant);
        const double steering = std::atan2((along < 0 ? -way : way) * across, std::max(std::abs(along), 1.0));
        const Pose pose = line->pose_at(s) * Pose{{0, offset.eased(time)}, (way < 0 ? pi : 0) + steering};
        states.push_back({pose.position, line->z_at(s), pose.heading,
                          (along < 0 ? -1 : 1) * (along == 0 ? 0 : std::hypot(along, across))});
        s = advanced(*this, s, time, frame_seconds);
    }
    turn_about_rear_axle(states, rear_axle);
    for (int frame = 0; ActorState& state : states) {
        const double beyond = yaw.eased(time_of(frame++));
        state.heading = wrap_angle(state.heading + beyond);
        if (std::cos(beyond) <= 0) state.speed = std::abs(state.speed);
    }
    return states;
}

}  // namespace nearmiss::scene
