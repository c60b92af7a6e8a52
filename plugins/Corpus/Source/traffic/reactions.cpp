#include "plugins/Corpus/Source/traffic/reactions.h"

#include "plugins/Corpus/Source/traffic/episodes.h"
#include "runtime/sim/idm.h"

namespace nearmiss::corpus {
namespace {

constexpr double run_out = 80;
constexpr double outline_spacing = 3;
constexpr double max_braking = 8.5;
constexpr double max_jerk = 16;
constexpr double max_release = 5;
constexpr double side_clearance = 0.3;
constexpr Idm idm{.acceleration = 1.8, .braking = 2.8, .headway = 1.1, .standstill_gap = 2};
constexpr double unhindered = 1e9;

struct Follower {
    int actor = 0;
    Track log;
    TrackPath path;
    int alert_frame = 0;  ///< When it has noticed the hazard.
    bool held_up = false;
    double s = 0;
    double acceleration = 0;
};

/// What is in the way, measured along the follower's path.
struct Obstacle {
    double gap = 0;
    double speed = 0;
    double braking = 0;
};

/// The intelligent driver model, kept from braking much harder than avoiding the obstacle takes.
double acceleration_behind(const Obstacle& obstacle, double speed) {
    const double closing = std::max(speed - obstacle.speed, 0.0);
    const double relaxed = idm.acceleration * (1 - idm.interaction(speed, obstacle.gap, closing));
    const double room = std::max(obstacle.gap - idm.standstill_gap, 0.1);
    double needed = closing * closing / (2 * room);
    if (obstacle.braking > 1) {
        needed =
            std::max(needed, speed * speed / (2 * room + obstacle.speed * obstacle.speed / obstacle.braking));
    }
    return std::max(relaxed, -1.25 * needed - 0.8);
}

class Replay {
public:
    Replay(Episode& episode, int hazard, int onset, Random random) : episode_(episode), disturbed_{hazard} {
        for (int i = 0; i < std::ssize(episode.actors); ++i) {
            if (!is_vehicle(episode.actors[i].type) || is_hazard(episode, i)) continue;
            const Track& log = episode.tracks[i];
            followers_.push_back({i, log, TrackPath(log), onset + random.integer(2, 7)});
        }
    }

    /// Decides the states of the frame after this one. Returns the lowest acceleration of those held up.
    double step(int frame) {
        double lowest = 0;
        for (Follower& follower : followers_) {
            const ActorState* state = episode_.tracks[follower.actor].at(frame);
            if (!state || frame < follower.alert_frame) continue;
            const double allowed = allowed_acceleration(follower, *state, frame);
            if (!follower.held_up) check_on(follower, allowed, frame);
            if (!follower.held_up) continue;
            advance(follower, std::min(allowed, resuming_acceleration(follower, state->speed, frame)), frame);
            lowest = std::min(lowest, follower.acceleration);
        }
        return lowest;
    }

private:
    /// Looks up to two seconds ahead along the other's straight course.
    std::optional<Obstacle> obstacle_of(const Follower& follower, const ActorState& own, int other,
                                        int frame) const {
        const ActorState* state = episode_.tracks[other].at(frame);
        if (!state || std::abs(state->z - own.z) > 2.5) return std::nullopt;
        const Vec2 towards = state->position - own.position;
        if (dot(towards, direction_of(own.heading)) < 0 || norm(towards) > 20 + 4 * own.speed)
            return std::nullopt;
        const Size& own_size = episode_.actors[follower.actor].size;
        const Size& size = episode_.actors[other].size;
        const Projection place = follower.path.project(state->position);
        const double angle = state->heading - follower.path.state_at(place.s).heading;
        const double along = std::abs(std::cos(angle));
        const double across = std::abs(std::sin(angle));
        const double reach =
            (own_size.width + along * size.width + across * size.length) / 2 + side_clearance;
        const double foresight = other == disturbed_.front() ? 2 : 0;
        const double later = place.offset + foresight * state->speed * std::sin(angle);
        if (place.distance > reach && std::abs(later) > reach && later * place.offset > 0)
            return std::nullopt;
        if (place.distance > std::abs(place.offset) + reach) return std::nullopt;

        const double own_s =
            follower.held_up ? follower.s : follower.path.station(frame - follower.log.first_frame);
        const ActorState* before = episode_.tracks[other].at(frame - 1);
        return Obstacle{place.s - own_s - (own_size.length + along * size.length + across * size.width) / 2,
                        std::max(state->speed * std::cos(angle), 0.0),
                        before ? (before->speed - state->speed) / frame_seconds : 0};
    }

    /// A vehicle that is still on time only has to mind those that are not.
    double allowed_acceleration(const Follower& follower, const ActorState& state, int frame) const {
        double allowed = unhindered;
        for (int other = 0; other < std::ssize(episode_.actors); ++other) {
            if (other == follower.actor || (!follower.held_up && std::ranges::count(disturbed_, other) == 0))
                continue;
            if (const auto obstacle = obstacle_of(follower, state, other, frame)) {
                allowed = std::min(allowed, acceleration_behind(*obstacle, state.speed));
            }
        }
        return allowed;
    }

    void check_on(Follower& follower, double allowed, int frame) {
        const ActorState* next = follower.log.at(frame + 1);
        if (!next) return;
        const double planned = (next->speed - follower.log.at(frame)->speed) / frame_seconds;
        if (allowed > std::min(planned, 0.0) - 0.3) return;
        follower.held_up = true;
        follower.s = follower.path.station(frame - follower.log.first_frame);
        follower.acceleration = planned;
        disturbed_.push_back(follower.actor);
    }

    /// Towards the speed that it had a little farther on, so that it still slows for bends and stop lines.
    static double resuming_acceleration(const Follower& follower, double speed, int frame) {
        constexpr double preview_seconds = 1;
        const int last = std::min(frame + frame_nearest(preview_seconds), follower.log.end_frame() - 1) -
                         follower.log.first_frame;
        int i = 0;
        while (i < last && follower.path.station(i) < follower.s + 1 + speed * preview_seconds) ++i;
        return std::min((follower.log.states[i].speed - speed) / preview_seconds, idm.acceleration);
    }

    void advance(Follower& follower, double wanted, int frame) {
        Track& track = episode_.tracks[follower.actor];
        const double speed = track.at(frame)->speed;
        follower.acceleration =
            std::clamp(std::max(wanted, -max_braking), follower.acceleration - max_jerk * frame_seconds,
                       follower.acceleration + max_release * frame_seconds);
        const double next_speed = std::max(speed + follower.acceleration * frame_seconds, 0.0);
        follower.acceleration = (next_speed - speed) / frame_seconds;
        follower.s += (speed + next_speed) / 2 * frame_seconds;

        const bool left_site =
            follower.log.end_frame() < episode_.frame_count && follower.s > follower.path.end();
        const std::size_t next = frame + 1 - track.first_frame;
        track.states.resize(next + (left_site ? 0 : 1));
        if (left_site) return;
        track.states[next] = follower.path.state_at(follower.s);
        track.states[next].speed = next_speed;
        track.driver = "reaction";
    }

    Episode& episode_;
    std::vector<int> disturbed_;  ///< The hazard first.
    std::vector<Follower> followers_;
};

}  // namespace

TrackPath::TrackPath(const Track& track) {
    std::vector<ActorState> states = track.states;
    states.push_back(track.states.back());
    states.back().position = states.back().pose() * Vec2{run_out, 0};
    std::vector<Vec2> points;
    for (const ActorState& state : states) {
        points.push_back(state.position);
        headings_.push_back(state.heading);
        z_.push_back(state.z);
    }
    line_ = Polyline(std::move(points));
    outline_ = line_.resampled(2 + static_cast<int>(line_.length() / outline_spacing));
}

ActorState TrackPath::state_at(double s) const {
    return {
        .position = line_.point_at(s), .z = line_.value_at(z_, s), .heading = line_.value_at(headings_, s)};
}

Projection TrackPath::project(Vec2 point) const {
    Projection place = outline_.project(point);
    place.s *= line_.length() / outline_.length();
    return place;
}

RoadNetwork TrackPath::road() const {
    constexpr double arc_length = 1, width = 3.5;
    Road road{.id = "path",
              .lane_offset = {{.a = width / 2}},
              .sections = {{.lanes = {{.id = -1, .width = {{.a = width}}}}}}};
    for (double s = 0; s + arc_length < line_.length(); s += arc_length) {
        const ActorState from = state_at(s), to = state_at(s + arc_length);
        const double curvature = wrap_angle(to.heading - from.heading) / arc_length;
        road.curves.push_back({s, from.pose(), arc_length, Clothoid{curvature, curvature}});
        road.elevation.push_back({s, from.z, (to.z - from.z) / arc_length});
    }
    return {{std::move(road)}};
}

double react_to(Episode& episode, int hazard, int onset, Random random) {
    Replay replay(episode, hazard, onset, random);
    double lowest = 0;
    for (int frame = onset; frame + 1 < episode.frame_count; ++frame)
        lowest = std::min(lowest, replay.step(frame));
    return lowest;
}

}  // namespace nearmiss::corpus
