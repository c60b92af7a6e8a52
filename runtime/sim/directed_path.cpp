#include "runtime/sim/directed_path.h"

#include "runtime/lanes/onward.h"
#include "runtime/scenario/manoeuvre.h"

namespace nearmiss {
namespace {

/// Chaikin's corner cutting, by a few metres at most. No vehicle can follow the corner between two clicks.
std::vector<Vec2> rounded(std::vector<Vec2> points) {
    for (const double longest_cut : {3.0, 1.5, 0.75}) {
        std::vector<Vec2> cut{points.front()};
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            for (const Vec2 neighbour : {points[i - 1], points[i + 1]})
                cut.push_back(lerp(points[i], neighbour,
                                   longest_cut / std::max(distance(points[i], neighbour), 4 * longest_cut)));
        }
        cut.push_back(points.back());
        points = std::move(cut);
    }
    return points;
}

}  // namespace

Polyline directed_path_of(const RoadMap& map, const Actor& actor, double metres) {
    std::vector<ActorState> told{actor.start};
    const bool is_from_start = actor.direction_frame <= actor.first_frame;
    if (const auto* manoeuvre = std::get_if<Manoeuvre>(&actor.direction); manoeuvre && is_from_start)
        told = laid_out(*manoeuvre, actor.start, 0).states;
    if (const auto* sketch = std::get_if<Sketch>(&actor.direction)) {
        for (const Vec2 point : rounded(sketch->points)) {
            if (distance(point, told.back().position) > 1)
                told.push_back({point, actor.start.z, heading_of(point - told.back().position)});
        }
    }
    return way_of(map, told, metres);
}

}  // namespace nearmiss
