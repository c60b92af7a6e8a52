#include "runtime/sim/guard/sweep.h"

#include "runtime/scenario/rear_axle.h"
#include "runtime/sim/footprint.h"
#include "runtime/sim/motion/token.h"

namespace nearmiss::traffic {
namespace {

constexpr int token_steps = 2;
constexpr double firm_braking = 4;
constexpr double walker_braking = 1.2;
constexpr int steps_to_stop = 24;
/// An agent at a greater angle to its route is not following it.
constexpr double widest_angle = 0.9;

/// An offset from a route that settles, critically damped over distance.
struct Drift {
    double settled = 0;
    double excess = 0;
    double slope = 0;
    double length = 1;

    /// The offset (x) and its slope (y) after some metres.
    NEARMISS_PORTABLE Vec2 after(double metres) const {
        const double growth = slope + excess / length;
        const double decay = std::exp(-metres / length);
        return {settled + (excess + growth * metres) * decay, (slope - growth * metres / length) * decay};
    }
};

/// An offset that is kept rather than steered out. Narrow road users keep to wherever they are in their lane.
NEARMISS_PORTABLE double slack_of(const Agent& agent) {
    return agent.size.width < 1 ? 1.2 : 0.3;
}

NEARMISS_PORTABLE Drift drift_of(const Agent& agent, double speed, double offset, double angle,
                                 bool seeks_route) {
    const double length = larger(agent.limits().creep, 0.8 * speed);
    const double slack = slack_of(agent);
    const double settled = seeks_route ? clamped(offset, -slack, slack) : offset + 1.3 * angle * length;
    return {settled, offset - settled, angle, length};
}

}  // namespace

Tail stopping_tail(const Agent& agent, const Action& action) {
    const double usual = goes_on_foot(agent.type) ? +walker_braking : agent.limits().usable(firm_braking);
    const double seconds_to_stop = steps_to_stop * sweep_step_seconds(agent);
    const double needed = larger(usual, larger(agent.state().speed / seconds_to_stop, -action.acceleration));
    return {smaller(needed, agent.limits().traction())};
}

void Sweep::lay(const Agent& agent, const Action& action, const Tail& tail) {
    const Limits limits = agent.limits();
    Body body = agent.body;
    for (int frame = 1; frame <= token_frames; ++frame) {
        body = advanced(body, action, limits);
        if (frame != token_frames / 2 && frame != token_frames) continue;
        boxes.steps[frame / token_frames] = footprint_of(agent.size, body.box_pose());
        speeds[frame / token_frames] = std::abs(body.state.speed);
    }

    const PathView& path = agent.route.path;
    double speed = larger(body.state.speed, 0.0);
    const PathPlace place =
        path.locate(body.state.position, agent.route.here.s, agent.route.here.s + speed + 3);
    const double angle = wrap_angle(body.state.heading - path.heading_at(place.s));
    const Drift drift = drift_of(agent, speed, place.offset, angle, tail.seeks_route);
    const double step_seconds = sweep_step_seconds(agent);
    double travel = 0, course = body.state.heading, slip = body.slip;
    int step = token_steps;
    for (; step < sweep_steps && speed > 0; ++step) {
        const double seconds = tail.braking > 0 ? smaller(step_seconds, speed / tail.braking) : step_seconds;
        const double metres = (speed - tail.braking * seconds / 2) * seconds;
        travel += metres;
        speed = seconds < step_seconds ? 0 : speed - tail.braking * seconds;
        const Vec2 aside = drift.after(travel);
        const Pose pose = std::abs(angle) > widest_angle ? body.state.pose() * Pose{{travel, 0}}
                                                         : Pose{path.point_at(place.s + travel, aside.x),
                                                                path.heading_at(place.s + travel) + aside.y};
        slip = slip_after(slip, wrap_angle(pose.heading - course), metres, limits.rear_axle);
        course = pose.heading;
        boxes.steps[step] = footprint_of(agent.size, {pose.position, course - slip});
        speeds[step] = speed;
    }
    last_s = place.s + travel;
    boxes.close(step);
    for (; step < sweep_steps; ++step) speeds[step] = 0;
}

void Sweep::pad(const Agent& agent, Spacing spacing, Boxes& wide) const {
    const bool close = goes_on_foot(agent.type) || spacing == Spacing::squeezing;
    const double standing_gap = close ? 0.2 : 1.0;
    const double side_gap = close ? 0.04 : 0.2;
    const double step_seconds = sweep_step_seconds(agent);
    const int count = smaller(boxes.moving + 1, sweep_steps);
    for (int step = 0; step < count; ++step) {
        kernels::OrientedBox& box = wide.steps[step] = boxes.steps[step];
        const double half_gap = (standing_gap + speeds[step] * step_seconds / 2) / 2;
        box.x += half_gap * box.cos;
        box.y += half_gap * box.sin;
        box.half_length += half_gap;
        box.half_width += side_gap;
    }
    wide.close(count);
}

void Boxes::lay_corridor(const Agent& agent, double s) {
    const PathView& path = agent.route.path;
    const double offset = clamped(agent.route.here.offset, -slack_of(agent), slack_of(agent));
    for (int step = 0; step < sweep_steps; ++step) {
        // In a steady turn the box points the way that the route does at its rear axle.
        const Vec2 forward = path.forward_at(s + step + 1 - agent.rear_axle);
        const Vec2 centre = path.point_at(s + step + 1) + offset * left_of(forward);
        steps[step] = {
            centre.x, centre.y, forward.x, forward.y, agent.size.length / 2, agent.size.width / 2 + 0.05};
    }
    close(sweep_steps);
}

void Boxes::close(int count) {
    kernels::Hull around(steps[count / 2]);
    for (int step = 0; step < count; ++step) around.add(steps[step]);
    for (int step = count; step < sweep_steps; ++step) steps[step] = steps[count - 1];
    hull = around.box();
    moving = count;
}

}  // namespace nearmiss::traffic
