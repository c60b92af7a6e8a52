#include "plugins/Events/Source/layout/measures.h"

#include <algorithm>

namespace nearmiss::scene {
namespace {

/// Half of the box's extent in that direction.
double reach_of(const Sample& sample, const Size& size, Vec2 direction) {
    return (size.length * std::abs(dot(sample.forward, direction)) +
            size.width * std::abs(cross(sample.forward, direction))) /
           2;
}

double first_touch(const Trace& a, const Trace& b, int frame) {
    constexpr int halvings = 14;
    double apart = time_of(frame - 1), touching = time_of(frame);
    for (int step = 0; step < halvings && frame > 0; ++step) {
        const double time = (apart + touching) / 2;
        (separation(a.at(time), a.size, b.at(time), b.size) > 0 ? apart : touching) = time;
    }
    return touching;
}

int last_frame_of(const Trace& a, const Trace& b, double until) {
    return static_cast<int>(
        std::min<double>(std::max(a.last_frame(), b.last_frame()), std::floor(until * frames_per_second)));
}

}  // namespace

double separation(const Sample& a, const Size& a_size, const Sample& b, const Size& b_size) {
    double widest = -HUGE_VAL;
    for (const Vec2 axis : {a.forward, left_of(a.forward), b.forward, left_of(b.forward)})
        widest = std::max(widest, std::abs(dot(b.position - a.position, axis)) - reach_of(a, a_size, axis) -
                                      reach_of(b, b_size, axis));
    return widest;
}

Approach approach_of(const Trace& a, const Trace& b, double until) {
    // Beyond this the exact distance does not matter.
    constexpr double near = 6;
    const double radii = (norm({a.size.length, a.size.width}) + norm({b.size.length, b.size.width})) / 2;
    Approach approach;
    bool has_touched = false;
    for (int frame = 0; frame <= last_frame_of(a, b, until); ++frame) {
        const Sample &own = a[frame], &other = b[frame];
        if (distance(own.position, other.position) - radii >= approach.least) continue;
        double apart = separation(own, a.size, other, b.size);
        if (apart > 0 && apart < std::min(near, approach.least))
            apart = clearance({{own.position, own.heading}, a.size.length, a.size.width},
                              {{other.position, other.heading}, b.size.length, b.size.width});
        if (apart >= approach.least) continue;
        approach.least = apart;
        if (!has_touched) approach.time = apart > 0 ? time_of(frame) : first_touch(a, b, frame);
        has_touched = apart <= 0;
    }
    return approach;
}

Vec2 place_on(const Trace& own, const Trace& other, double time) {
    const Sample here = own.at(time), there = other.at(time);
    const auto middle = [&](Vec2 axis, double half) {
        const double centre = dot(there.position - here.position, axis),
                     reach = reach_of(there, other.size, axis);
        return (std::max(centre - reach, -half) + std::min(centre + reach, half)) / (2 * half);
    };
    return {middle(here.forward, own.size.length / 2), middle(left_of(here.forward), own.size.width / 2)};
}

Along along(const Course& course, const Trace& own, const Trace& other, double time) {
    Along result;
    for (const Trace* trace : {&own, &other}) {
        const Sample sample = trace->at(time);
        const double s = course.project(sample.position).s;
        const Vec2 forward = course.at(s).forward;
        result.lead += trace == &own ? -s : s;
        result.lengths += reach_of(sample, trace->size, forward);
        (trace == &own ? result.own_speed : result.other_speed) = dot(sample.velocity(), forward);
    }
    return result;
}

Visit visit_of(const Trace& trace, const Corridor& corridor) {
    const auto outside_at = [&](int frame) {
        const Sample& sample = trace[frame];
        const Projection place = corridor.course->project(sample.position);
        return std::abs(place.offset - corridor.offset) - corridor.half_width -
               reach_of(sample, trace.size, left_of(corridor.course->at(place.s).forward));
    };
    Visit visit;
    double least = HUGE_VAL, before = 0;
    for (int frame = 0; frame <= trace.last_frame(); ++frame) {
        const double outside = outside_at(frame);
        const auto crossing = [&] {
            return frame == 0 ? 0 : time_of(frame) - frame_seconds * outside / (outside - before);
        };
        if (visit.is_made) {
            visit.leaves = outside > 0 ? crossing() : time_of(frame);
            if (outside > 0) break;
        } else if (outside <= 0) {
            visit = {crossing(), time_of(frame), true};
        } else if (outside < least) {
            least = outside;
            visit = {time_of(frame), time_of(frame)};
        }
        before = outside;
    }
    return visit;
}

double lack_of_cover(const Trace& screen, const Trace& viewer, const Trace& hidden, int frames,
                     double until) {
    std::vector<double> misses;
    for (int frame = 0; frame <= last_frame_of(viewer, hidden, until); ++frame) {
        const Vec2 from = viewer[frame].position, to = hidden[frame].position;
        const double length = std::max(distance(from, to), 1e-3);
        // The line of sight as a box without width.
        misses.push_back(separation({lerp(from, to, 0.5), (1 / length) * (to - from)}, {length, 0},
                                    screen[frame], screen.size));
    }
    if (misses.empty()) return 0;
    const auto nth = misses.begin() + std::min<std::ptrdiff_t>(frames, std::ssize(misses)) - 1;
    std::ranges::nth_element(misses, nth);
    return *nth;
}

}  // namespace nearmiss::scene
