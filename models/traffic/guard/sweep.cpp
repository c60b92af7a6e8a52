#include "models/traffic/guard/sweep.h"

#include "models/traffic/motion/token.h"
#include "runtime/sim/footprint.h"

namespace nearmiss::traffic {
namespace {

constexpr int token_steps = 2;
constexpr double firm_braking = 4;
constexpr double walker_braking = 1.2;
constexpr double seconds_to_stop = 6;
/// An agent at a greater angle to its route is not following it.
constexpr double widest_angle = 0.9;

/// An offset from a route that settles, critically damped over distance.
struct Drift {
    double settled = 0;
    double excess = 0;
    double slope = 0;
    double length = 1;

    /// The offset (x) and its slope (y) after some metres.
    Vec2 after(double metres) const {
        const double growth = slope + excess / length;
        const double decay = std::exp(-metres / length);
        return {settled + (excess + growth * metres) * decay, (slope - growth * metres / length) * decay};
    }
};

/// An offset that is kept rather than steered out. Narrow road users keep to wherever they are in their lane.
double slack_of(const Agent& agent) {
    return agent.size().width < 1 ? 1.2 : 0.3;
}

Drift drift_of(const Agent& agent, double speed, double offset, double angle, bool seeks_route) {
    const double length = std::max(agent.limits().creep, 0.8 * speed);
    const double slack = slack_of(agent);
    const double settled = seeks_route ? std::clamp(offset, -slack, slack) : offset + 1.3 * angle * length;
    return {settled, offset - settled, angle, length};
}

}  // namespace

Tail stopping_tail(const Agent& agent, const Action& action) {
    const double usual = goes_on_foot(agent.actor->type) ? walker_braking : firm_braking;
    const double needed = std::max({usual, agent.state().speed / seconds_to_stop, -action.acceleration});
    return {std::min(needed, agent.limits().braking)};
}

Sweep sweep_of(const Agent& agent, const Action& action, const Tail& tail) {
    Sweep sweep;
    Body body = agent.body;
    for (int frame = 1; frame <= token_frames; ++frame) {
        body = advanced(body, action, agent.limits());
        if (frame != token_frames / 2 && frame != token_frames) continue;
        sweep.boxes[frame / token_frames] = footprint_of(agent.size(), body.state.pose());
        sweep.speeds[frame / token_frames] = std::abs(body.state.speed);
    }

    const Path& path = agent.route.path;
    double speed = std::max(body.state.speed, 0.0);
    const PathPlace place =
        path.locate(body.state.position, agent.route.here.s, agent.route.here.s + speed + 3);
    const double angle = wrap_angle(body.state.heading - path.heading_at(place.s));
    const Drift drift = drift_of(agent, speed, place.offset, angle, tail.seeks_route);
    double travel = 0;
    for (int step = token_steps; step < sweep_steps; ++step) {
        if (speed == 0) {
            sweep.boxes[step] = sweep.boxes[step - 1];
            continue;
        }
        const double seconds =
            tail.braking > 0 ? std::min(sweep_step_seconds, speed / tail.braking) : sweep_step_seconds;
        travel += (speed - tail.braking * seconds / 2) * seconds;
        speed = seconds < sweep_step_seconds ? 0 : speed - tail.braking * seconds;
        const Vec2 aside = drift.after(travel);
        const Pose pose = std::abs(angle) > widest_angle ? body.state.pose() * Pose{{travel, 0}}
                                                         : Pose{path.point_at(place.s + travel, aside.x),
                                                                path.heading_at(place.s + travel) + aside.y};
        sweep.boxes[step] = footprint_of(agent.size(), pose);
        sweep.speeds[step] = speed;
    }
    sweep.last_s = place.s + travel;
    return sweep;
}

Boxes corridor_of(const Agent& agent, double s) {
    const Path& path = agent.route.path;
    const double offset = std::clamp(agent.route.here.offset, -slack_of(agent), slack_of(agent));
    Boxes corridor;
    for (int step = 0; step < sweep_steps; ++step) {
        const double along = s + step + 1;
        corridor[step] = footprint_of(agent.size(), {path.point_at(along, offset), path.heading_at(along)});
        corridor[step].half_width += 0.05;
    }
    return corridor;
}

Boxes padded(const Sweep& sweep, ActorType type, Spacing spacing) {
    const bool close = goes_on_foot(type) || spacing == Spacing::squeezing;
    const double standing_gap = close ? 0.2 : 1.0;
    const double side_gap = close ? 0.04 : 0.2;
    Boxes boxes = sweep.boxes;
    for (int step = 0; step < sweep_steps; ++step) {
        kernels::OrientedBox& box = boxes[step];
        const double half_gap = (standing_gap + sweep.speeds[step] * sweep_step_seconds / 2) / 2;
        box.x += half_gap * box.cos;
        box.y += half_gap * box.sin;
        box.half_length += half_gap;
        box.half_width += side_gap;
    }
    return boxes;
}

}  // namespace nearmiss::traffic
