#include "plugins/Corpus/Source/traffic/tracks.h"

#include "plugins/Corpus/Source/smoothing.h"
#include "runtime/geometry/polyline.h"

namespace nearmiss::corpus {
namespace {

constexpr double path_spacing = 0.25;

struct Smoothing {
    int frames;
    double metres;
};
constexpr Smoothing on_wheels{.frames = 11, .metres = 4.5};
constexpr Smoothing on_foot{.frames = 18, .metres = 1.5};

/// Bounded, since a glitch in a log can make a path thousands of kilometres long.
int point_count(const Polyline& path) {
    constexpr double most_points = 1e6;
    return 2 + static_cast<int>(std::min(path.length() / path_spacing, most_points));
}

/// A path with its corners rounded, addressed by the stations of the path that it was made from.
class RoundedPath {
public:
    RoundedPath(const Polyline& path, double reach)
        : points_(
              smoothed(path.resampled(point_count(path)).points(), static_cast<int>(reach / path_spacing))),
          spacing_(path.length() / (points_.size() - 1.0)) {}

    Pose pose_at(double s) const {
        return {point_at(s), heading_of(point_at(s + path_spacing) - point_at(s - path_spacing))};
    }

private:
    Vec2 point_at(double s) const {
        const double index = s / spacing_;
        const int from = std::clamp(static_cast<int>(index), 0, static_cast<int>(points_.size()) - 2);
        return lerp(points_[from], points_[from + 1], index - from);
    }

    std::vector<Vec2> points_;
    double spacing_;
};

}  // namespace

std::vector<ActorState> smooth_states(const RawTrack& raw, ActorType type) {
    const Smoothing smoothing = type == ActorType::pedestrian ? on_foot : on_wheels;
    // The lead-in gives the centre somewhere to be, and an actor that never moves its heading.
    const double lead_in = raw.setback + 2 * path_spacing;
    std::vector<Vec2> points = smoothed(raw.points, smoothing.frames);
    points.insert(points.begin(), points.front() - lead_in * direction_of(raw.first_heading));
    const Polyline path(std::move(points));
    const RoundedPath rounded(path, smoothing.metres);

    std::vector<ActorState> states;
    double heading = raw.first_heading;
    for (const double z : smoothed(raw.z, smoothing.frames)) {
        const Pose pose = rounded.pose_at(path.stations()[states.size() + 1] - raw.setback);
        heading += wrap_angle(pose.heading - heading);
        states.push_back({.position = pose.position, .z = z, .heading = heading});
    }
    derive_speeds(states);
    return states;
}

void derive_speeds(std::vector<ActorState>& states) {
    const int last = static_cast<int>(states.size()) - 1;
    for (int i = 0; i <= last && last > 0; ++i) {
        const int before = std::max(i - 1, 0);
        const int after = std::min(i + 1, last);
        states[i].speed = distance(states[before].position, states[after].position) / time_of(after - before);
    }
}

double acceleration_between(const ActorState& from, const ActorState& to) {
    return (to.speed - from.speed) / frame_seconds;
}

double lateral_acceleration_between(const ActorState& from, const ActorState& to) {
    return to.speed * wrap_angle(to.heading - from.heading) / frame_seconds;
}

bool is_plausible(const Track& track, ActorType type) {
    constexpr double max_acceleration = 5.5;
    constexpr double max_braking = 9.5;
    constexpr double max_lateral = 7.5;
    constexpr double min_radius = 2.5;
    constexpr double heading_noise = 0.002;
    const auto impossible = [&](const ActorState& from, const ActorState& to) {
        const double acceleration = acceleration_between(from, to);
        const double max_turn = distance(from.position, to.position) / min_radius + heading_noise;
        return acceleration > max_acceleration || acceleration < -max_braking ||
               std::abs(lateral_acceleration_between(from, to)) > max_lateral ||
               (is_motor_vehicle(type) && std::abs(wrap_angle(to.heading - from.heading)) > max_turn);
    };
    return std::ranges::adjacent_find(track.states, impossible) == track.states.end();
}

}  // namespace nearmiss::corpus
