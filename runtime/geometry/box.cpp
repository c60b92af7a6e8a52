#include "runtime/geometry/box.h"

#include "kernels/closeness.h"

namespace nearmiss {

std::array<Vec2, 4> corners_of(const Box& box) {
    const Vec2 forward = direction_of(box.centre.heading);
    const Vec2 front = (box.length / 2) * forward;
    const Vec2 left = (box.width / 2) * left_of(forward);
    const Vec2 centre = box.centre.position;
    return {centre + front + left, centre - front + left, centre - front - left, centre + front - left};
}

bool contains(const Box& box, Vec2 point) {
    const Vec2 local = inverse(box.centre) * point;
    return std::abs(local.x) <= box.length / 2 && std::abs(local.y) <= box.width / 2;
}

bool overlap(const Box& a, const Box& b) {
    return kernels::boxes_overlap(oriented(a), oriented(b));
}

double clearance(const Box& a, const Box& b) {
    return kernels::clearance_of(oriented(a), oriented(b));
}

}  // namespace nearmiss
