#include "models/traffic/learning/made_sketches.h"

#include <algorithm>

#include "models/traffic/learning/logged_drive.h"

namespace nearmiss::traffic {
namespace {

std::vector<Vec2> shifted(const LoggedPath& logged, double offset, double start, double seconds) {
    std::vector<Vec2> positions;
    for (int frame = 0; frame < std::ssize(logged.stations); ++frame) {
        const double share = std::clamp((time_of(frame) - start) / seconds, 0.0, 1.0);
        positions.push_back(
            logged.path.point_at(logged.stations[frame], offset * (1 - std::cos(pi * share)) / 2));
    }
    return positions;
}

std::vector<Vec2> stopped(const LoggedPath& logged, const Track& track, int start, double braking) {
    const double speed = track.states[start].speed;
    std::vector<Vec2> positions;
    for (int frame = 0; frame < std::ssize(logged.stations); ++frame) {
        const double time = std::min(time_of(frame - start), speed / braking);
        const double s = frame < start ? logged.stations[frame]
                                       : logged.stations[start] + (speed - braking * time / 2) * time;
        positions.push_back(logged.path.point_at(s));
    }
    return positions;
}

/// Random actions, up to the limits.
std::vector<Vec2> erratic(const Actor& actor, int frames, Random& random) {
    const Limits limits = limits_of(actor.type);
    const double top_speed = std::max(actor.start.speed, 7 * limits.creep);
    Body body{actor.start};
    Token token;
    std::vector<Vec2> positions;
    for (int frame = 0; frame < frames; ++frame) {
        positions.push_back(body.state.position);
        if (frame == 0 || random.chance(0.07)) token.acceleration = random.uniform(-0.9, 0.8);
        if (frame == 0 || random.chance(0.08)) token.steering = random.uniform(-0.9, 0.9);
        if (body.state.speed > top_speed) token.acceleration = std::min(token.acceleration, 0.0);
        body = advanced(body, action_of(token, body.state.speed, limits), limits);
    }
    return positions;
}

bool keeps_moving(const Track& track, int first, int last, double speed) {
    if (last >= std::ssize(track.states)) return false;
    return std::all_of(&track.states[first], &track.states[last],
                       [&](const ActorState& state) { return state.speed > speed; });
}

/// Even steps, with a slow wobble of the hand and a jitter of the pointer.
std::vector<Vec2> freehand(const Polyline& line, Random& random) {
    constexpr double step = 0.7;
    constexpr double wobble = 0.1;
    constexpr double jitter = 0.08;
    std::vector<Vec2> points = line.resampled(2 + static_cast<int>(line.length() / step)).points();
    Vec2 drift;
    for (Vec2& point : points) {
        drift = 0.95 * drift + (0.3 * wobble) * Vec2{random.normal(), random.normal()};
        point = point + drift + jitter * Vec2{random.normal(), random.normal()};
    }
    return points;
}

/// A click wherever a straight line from the last one would stray too far.
std::vector<Vec2> clicks(const std::vector<Vec2>& positions) {
    constexpr double stray = 0.4;
    std::vector<Vec2> points{positions.front()};
    for (std::size_t from = 0, to = 2; to < positions.size(); ++to) {
        const Polyline chord({positions[from], positions[to]});
        if (std::any_of(&positions[from], &positions[to],
                        [&](Vec2 point) { return chord.project(point).distance > stray; })) {
            from = to - 1;
            points.push_back(positions[from]);
        }
    }
    points.push_back(positions.back());
    return points;
}

}  // namespace

std::vector<Vec2> positions_for(SketchKind manoeuvre, const Actor& actor, const Track& track, int side,
                                Random& random) {
    constexpr double lane_width = 3.5;
    constexpr double verge = 9;
    const LoggedPath logged = logged_path_of(track, actor.type);
    const int start = random.integer(3, 25);
    const double brisk = 1.5 * limits_of(actor.type).creep;
    switch (manoeuvre) {
        case SketchKind::as_logged:
            return shifted(logged, 0, 0, 1);
        case SketchKind::cut_in:
            if (!keeps_moving(track, start, start + 30, brisk)) return {};
            return shifted(logged, side * lane_width, time_of(start), random.uniform(1.8, 3));
        case SketchKind::off_the_road:
            if (!keeps_moving(track, start, start + 30, brisk)) return {};
            return shifted(logged, side * verge, time_of(start), random.uniform(3, 4));
        case SketchKind::emergency_stop:
            if (!keeps_moving(track, 0, start + 30, brisk)) return {};
            return stopped(logged, track, start, random.uniform(0.65, 0.9) * limits_of(actor.type).braking);
        case SketchKind::erratic:
            return erratic(actor, static_cast<int>(track.states.size()), random);
    }
    return {};
}

Sketch drawn(const std::vector<Vec2>& positions, Drawing drawing, Random& random) {
    if (drawing == Drawing::freehand) return {freehand(Polyline(positions), random)};
    if (drawing == Drawing::clicks) return {clicks(positions)};
    Sketch sketch;
    const int stride = drawing == Drawing::timed_dense ? 1 : frames_per_second;
    for (int frame = 0; frame < std::ssize(positions); frame += stride) {
        sketch.points.push_back(positions[frame]);
        sketch.times.push_back(time_of(frame));
    }
    return sketch;
}

}  // namespace nearmiss::traffic
