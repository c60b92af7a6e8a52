#include "runtime/geometry/convex.h"

#include <algorithm>
#include <vector>

namespace nearmiss {
namespace {

double reach_along(std::span<const Vec2> polygon, Vec2 direction) {
    double reach = -HUGE_VAL;
    for (const Vec2 corner : polygon) reach = std::max(reach, dot(corner, direction));
    return reach;
}

/// The part of the polygon on the left of a line: one step of Sutherland and Hodgman's clipping.
std::vector<Vec2> left_part(std::span<const Vec2> polygon, Vec2 from, Vec2 to) {
    std::vector<Vec2> part;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 corner = polygon[index], next = polygon[(index + 1) % polygon.size()];
        const double side = cross(to - from, corner - from), next_side = cross(to - from, next - from);
        if (side >= 0) part.push_back(corner);
        if (side * next_side < 0) part.push_back(lerp(corner, next, side / (side - next_side)));
    }
    return part;
}

}  // namespace

double gap_along(std::span<const Vec2> first, std::span<const Vec2> second, Vec2 direction) {
    return -reach_along(second, -direction) - reach_along(first, direction);
}

Separation separation_of(std::span<const Vec2> first, std::span<const Vec2> second) {
    Separation widest{{1, 0}, -HUGE_VAL};
    const auto try_edges = [&](std::span<const Vec2> polygon, double outwards) {
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            const Vec2 edge = polygon[(index + 1) % polygon.size()] - polygon[index];
            if (edge == Vec2{}) continue;
            const Vec2 normal = (-outwards / norm(edge)) * left_of(edge);
            if (const double gap = gap_along(first, second, normal); gap > widest.gap) widest = {normal, gap};
        }
    };
    try_edges(first, 1);
    try_edges(second, -1);
    return widest;
}

Vec2 centre_of_overlap(std::span<const Vec2> first, std::span<const Vec2> second) {
    std::vector<Vec2> overlap(first.begin(), first.end());
    for (std::size_t index = 0; index < second.size(); ++index)
        overlap = left_part(overlap, second[index], second[(index + 1) % second.size()]);
    // Rounding can leave nothing of a sliver.
    const Vec2 origin = overlap.empty() ? first.front() : overlap.front();
    double area = 0;
    Vec2 moment;
    for (std::size_t index = 2; index < overlap.size(); ++index) {
        const Vec2 a = overlap[index - 1] - origin, b = overlap[index] - origin;
        area += cross(a, b);
        moment = moment + (cross(a, b) / 3) * (a + b);
    }
    return area > 0 ? origin + (1 / area) * moment : origin;
}

}  // namespace nearmiss
