#include "plugins/Sketching/Source/path_edits.h"

#include <utility>

#include "runtime/geometry/polyline.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::editor {
namespace {

constexpr double shortest_stroke = 0.5;
constexpr double least_step = 0.1;
constexpr double point_spacing = 1.5;
constexpr int least_points = 6;
constexpr int most_points = 2000;
constexpr int smoothing_passes = 4;

constexpr double acceleration = 2.5;
constexpr double deceleration = 4;
constexpr double least_speed = 0.05;
constexpr double greatest_speed = 100;
constexpr double least_interval = 1e-3;

double seconds_to_cover(double metres, double from_speed, double to_speed) {
    const double rate = to_speed > from_speed ? acceleration : -deceleration;
    const double ramp = std::min(metres, (to_speed * to_speed - from_speed * from_speed) / (2 * rate));
    const double reached = std::sqrt(std::max(from_speed * from_speed + 2 * rate * ramp, 0.0));
    return (reached - from_speed) / rate + (metres - ramp) / to_speed;
}

}  // namespace

std::vector<Vec2> path_of_stroke(std::vector<Vec2> stroke) {
    const Polyline line(std::move(stroke));
    if (line.length() < shortest_stroke) return {};
    const int count =
        static_cast<int>(std::clamp<double>(line.length() / point_spacing, least_points, most_points));
    std::vector<Vec2> points = line.resampled(count).points();
    for (int pass = 0; pass < smoothing_passes; ++pass) {
        const std::vector<Vec2> rough = points;
        for (int i = 1; i + 1 < count; ++i)
            points[i] = lerp(rough[i], lerp(rough[i - 1], rough[i + 1], 0.5), 0.5);
    }
    points.erase(points.begin());
    return points;
}

std::vector<Vec2> bent(std::vector<Vec2> points, std::size_t index, Vec2 shift, double reach) {
    const std::vector<double> stations = Polyline(points).stations();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double share = std::abs(stations[i] - stations[index]) / reach;
        if (share < 1) points[i] = points[i] + ((1 + std::cos(pi * share)) / 2) * shift;
    }
    return points;
}

std::vector<double> times_at_speed(const Actor& actor, const std::vector<Vec2>& points, double speed) {
    const double start = time_of(actor.first_frame);
    std::vector<double> times;
    double metres = 0;
    Vec2 last = actor.start.position;
    for (const Vec2 point : points) {
        metres += distance(std::exchange(last, point), point);
        const double time =
            start + seconds_to_cover(metres, std::abs(actor.start.speed), std::max(speed, least_speed));
        times.push_back(std::max(time, (times.empty() ? start : times.back()) + least_interval));
    }
    return times;
}

std::vector<double> times_over(const Actor& actor, const std::vector<Vec2>& points, double seconds) {
    constexpr int halvings = 40;
    const double start = time_of(actor.first_frame);
    double slow = least_speed;
    double fast = greatest_speed;
    for (int i = 0; i < halvings; ++i) {
        const double speed = (slow + fast) / 2;
        (times_at_speed(actor, points, speed).back() > start + seconds ? slow : fast) = speed;
    }
    // Where no gentle change of speed arrives on time, the time that was asked for still holds.
    std::vector<double> times = times_at_speed(actor, points, fast);
    const double taken = times.back() - start;
    for (double& time : times) time = start + seconds * ((time - start) / taken);
    return times;
}

Sketch stopping_sketch(const Actor& actor, const std::vector<Vec2>& points, double braking, double until) {
    constexpr double least_approach_speed = 1.4;
    constexpr double least_standing_seconds = 1;
    // Between a few clicks there are too few times to say when braking starts.
    Sketch sketch;
    std::vector<double> stations;
    Vec2 last = actor.start.position;
    for (const Vec2 point : points) {
        const double gap = distance(last, point);
        if (gap < least_step) continue;
        const int parts = gap > 2 * point_spacing
                              ? static_cast<int>(std::min<double>(gap / point_spacing, most_points))
                              : 1;
        for (int part = 1; part <= parts; ++part) {
            sketch.points.push_back(part == parts ? point
                                                  : lerp(last, point, static_cast<double>(part) / parts));
            stations.push_back((stations.empty() ? 0 : stations.back()) + gap / parts);
        }
        last = point;
    }
    const double start = time_of(actor.first_frame);
    if (!stations.empty()) {
        const double length = stations.back();
        const double speed = std::max(actor.start.speed, least_approach_speed);
        const double rate = std::max(braking, speed * speed / (2 * length));
        const double onset = length - speed * speed / (2 * rate);
        const double stop = start + onset / speed + speed / rate;
        for (const double s : stations) {
            sketch.times.push_back(s < onset ? start + s / speed : stop - std::sqrt(2 * (length - s) / rate));
        }
    }
    sketch.points.push_back(last);
    sketch.times.push_back(
        std::max(until, (sketch.times.empty() ? start : sketch.times.back()) + least_standing_seconds));
    return sketch;
}

std::optional<double> braking_of(const Sketch& sketch) {
    const std::size_t count = sketch.times.size();
    if (count < 3 || sketch.points[count - 1] != sketch.points[count - 2]) return {};
    const double seconds = sketch.times[count - 2] - sketch.times[count - 3];
    return 2 * distance(sketch.points[count - 2], sketch.points[count - 3]) / (seconds * seconds);
}

}  // namespace nearmiss::editor
