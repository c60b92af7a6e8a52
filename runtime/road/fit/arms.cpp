#include "runtime/road/fit/arms.h"

#include <algorithm>
#include <ranges>

#include "runtime/road/grow/slabs.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::fit {
namespace {

/// Holds the first value of `profile` for `metres` before it.
void hold_before(Profile& profile, double metres) {
    if (profile.empty()) return;
    for (Cubic& piece : profile) piece.s += metres;
    profile.insert(profile.begin(), {0, profile.front().a});
}

void hold_from(Profile& profile, double s) {
    if (!profile.empty()) profile.push_back({s, evaluate(profile, s)});
}

void extend_start(Road& road, double metres) {
    const Pose start = road.curves.front().start * Pose{{-metres, 0}, 0};
    for (Curve& curve : road.curves) curve.s += metres;
    road.curves.insert(road.curves.begin(), {0, start, metres});
    const double grade = road.elevation.front().b;
    hold_before(road.elevation, metres);
    // The slope levels off along the arm.
    road.elevation.front() = {0, road.elevation.front().a - grade * metres / 2, 0, grade / (2 * metres)};
    hold_before(road.lane_offset, metres);
    for (Lane& lane : road.sections.front().lanes) hold_before(lane.width, metres);
    for (LaneSection& section : road.sections | std::views::drop(1)) section.s += metres;
    for (Signal& signal : road.signals) signal.s += metres;
    for (Crossing& crossing : road.crossings) crossing.s += metres;
}

void extend_end(Road& road, double metres) {
    const double s = road.length();
    road.curves.push_back({s, pose_at(road, s), metres});
    const Cubic last = restarted_at(road.elevation.back(), s);
    road.elevation.push_back({s, last.a, last.b, -last.b / (2 * metres)});
    hold_from(road.lane_offset, s);
    for (Lane& lane : road.sections.back().lanes) hold_from(lane.width, s - road.sections.back().s);
}

}  // namespace

void extend_arms(RoadNetwork& network, double metres) {
    // The widest first, so that it is a ramp that stops short and not the motorway.
    std::vector<Road*> roads;
    for (Road& road : network.roads) roads.push_back(&road);
    std::ranges::stable_sort(roads, std::greater{},
                             [](const Road* road) { return road->sections.front().lanes.size(); });
    for (Road* road : roads) {
        if (road->predecessor && road->successor) continue;
        std::vector<Box> others;
        for (const Road* other : roads) {
            if (other != road) add_slabs(others, *other);
        }
        const auto room = [&](double s, double direction) {
            double free = 0;
            while (free < metres && !is_blocked(slab_at(*road, s, direction * (free + slab_length)), others))
                free += slab_length;
            return std::min(free, metres);
        };
        if (const double free = road->successor ? 0 : room(road->length(), 1); free > 0)
            extend_end(*road, free);
        if (const double free = road->predecessor ? 0 : room(0, -1); free > 0) extend_start(*road, free);
    }
}

}  // namespace nearmiss::fit
