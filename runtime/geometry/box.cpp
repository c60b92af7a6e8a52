#include "runtime/geometry/box.h"

#include <algorithm>
#include <limits>

namespace nearmiss {
namespace {

double distance_to(const Box& box, Vec2 point) {
    const Vec2 local = inverse(box.centre) * point;
    return norm({std::max(std::abs(local.x) - box.length / 2, 0.0),
                 std::max(std::abs(local.y) - box.width / 2, 0.0)});
}

bool an_edge_separates(const Box& box, const Box& other) {
    const Pose local = inverse(box.centre) * other.centre;
    const double along = std::abs(std::cos(local.heading));
    const double across = std::abs(std::sin(local.heading));
    return 2 * std::abs(local.position.x) >= box.length + other.length * along + other.width * across ||
           2 * std::abs(local.position.y) >= box.width + other.length * across + other.width * along;
}

}  // namespace

std::array<Vec2, 4> corners_of(const Box& box) {
    const Vec2 forward = direction_of(box.centre.heading);
    const Vec2 front = (box.length / 2) * forward;
    const Vec2 left = (box.width / 2) * left_of(forward);
    const Vec2 centre = box.centre.position;
    return {centre + front + left, centre - front + left, centre - front - left, centre + front - left};
}

bool contains(const Box& box, Vec2 point) {
    return distance_to(box, point) == 0;
}

bool overlap(const Box& a, const Box& b) {
    return !an_edge_separates(a, b) && !an_edge_separates(b, a);
}

double clearance(const Box& a, const Box& b) {
    if (overlap(a, b)) return 0;
    double least = std::numeric_limits<double>::infinity();
    for (const Vec2 corner : corners_of(a)) least = std::min(least, distance_to(b, corner));
    for (const Vec2 corner : corners_of(b)) least = std::min(least, distance_to(a, corner));
    return least;
}

}  // namespace nearmiss
