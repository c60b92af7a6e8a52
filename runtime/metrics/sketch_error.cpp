#include "runtime/metrics/sketch_error.h"

#include <numeric>

#include "runtime/geometry/polyline.h"

namespace nearmiss {
namespace {

std::vector<double> timed_errors(const Sketch& sketch, const Track& track) {
    std::vector<double> errors;
    const auto last = static_cast<double>(track.states.size() - 1);
    for (std::size_t i = 0; i < sketch.points.size(); ++i) {
        const double frame = sketch.times[i] * frames_per_second - track.first_frame;
        if (frame < -1e-6 || frame > last + 1e-6) continue;
        const double within = std::clamp(frame, 0.0, last);
        const Vec2 before = track.states[static_cast<std::size_t>(within)].position;
        const Vec2 after = track.states[static_cast<std::size_t>(std::ceil(within))].position;
        errors.push_back(distance(sketch.points[i], lerp(before, after, within - std::floor(within))));
    }
    return errors;
}

std::vector<double> untimed_errors(const Sketch& sketch, const Track& track) {
    std::vector<Vec2> positions;
    for (const ActorState& state : track.states) positions.push_back(state.position);
    const Polyline driven(std::move(positions));
    std::vector<Projection> nearest;
    for (const Vec2 point : sketch.points) nearest.push_back(driven.project(point));

    const Polyline drawn(sketch.points);
    const double joined = drawn.project(driven.points().front()).s;
    const double left = drawn.project(driven.points().back()).s;
    std::vector<double> errors;
    for (std::size_t i = 0; i < nearest.size(); ++i) {
        const bool behind = nearest[i].s <= 0 && drawn.stations()[i] < joined;
        const bool unreached = nearest[i].s >= driven.length() && drawn.stations()[i] >= left;
        if (unreached && !errors.empty()) break;
        if (!behind && !unreached) errors.push_back(nearest[i].distance);
    }
    return errors;
}

}  // namespace

SketchError sketch_error(const Sketch& sketch, const Track& track) {
    const auto errors = sketch.times.empty() ? untimed_errors(sketch, track) : timed_errors(sketch, track);
    if (errors.empty()) return {};
    const auto count = static_cast<int>(errors.size());
    return {count, std::reduce(errors.begin(), errors.end()) / count, std::ranges::max(errors)};
}

}  // namespace nearmiss
