#include <catch2/catch_all.hpp>

#include "runtime/core/random.h"
#include "runtime/geometry/box.h"
#include "runtime/geometry/polyline.h"

using namespace nearmiss;
using Catch::Matchers::WithinAbs;

namespace {

Box random_box(Random& random) {
    return {{{random.uniform(-4, 4), random.uniform(-4, 4)}, random.uniform(-pi, pi)},
            random.uniform(1, 8),
            random.uniform(1, 3)};
}

/// Whether any point of a fine grid over `a` lies in `b`.
bool share_a_point(const Box& a, const Box& b) {
    constexpr int cells = 20;
    for (int i = -cells; i <= cells; ++i) {
        for (int j = -cells; j <= cells; ++j) {
            if (contains(b, a.centre * Vec2{a.length * i / (2 * cells), a.width * j / (2 * cells)}))
                return true;
        }
    }
    return false;
}

}  // namespace

TEST_CASE("Poses chain and invert") {
    const Pose world_from_car{{10, 5}, pi / 2};
    CHECK_THAT(distance(world_from_car * Vec2{2, 1}, {9, 7}), WithinAbs(0, 1e-12));
    CHECK_THAT(distance(inverse(world_from_car) * Vec2{9, 7}, {2, 1}), WithinAbs(0, 1e-12));
}

TEST_CASE("A polyline is measured along and across, repeated points or not") {
    const Polyline line({{0, 0}, {0, 0}, {10, 0}, {10, 5}, {10, 5}});
    CHECK(line.length() == 15);
    CHECK(line.pose_at(-1) == Pose{{0, 0}, 0});
    CHECK(line.pose_at(99) == Pose{{10, 5}, pi / 2});
    const Projection beside = line.project({11, 2});
    CHECK(beside.s == 12);
    CHECK(beside.offset == -1);
    CHECK(line.resampled(4).points()[1] == Vec2{5, 0});
}

TEST_CASE("Clearance is measured between boxes, not centres") {
    CHECK(clearance({{{0, 0}, 0}, 4, 2}, {{{24, 0}, 0}, 4, 2}) == 20);
    CHECK_THAT(clearance({{{0, 0}, 0}, 4, 2}, {{{6, 7}, pi / 2}, 4, 2}), WithinAbs(5, 1e-12));
}

TEST_CASE("Box overlap agrees with sampling") {
    Random random(7);
    for (int round = 0; round < 200; ++round) {
        const Box a = random_box(random);
        const Box b = random_box(random);
        if (overlap(a, b)) {
            CHECK(share_a_point(a, {b.centre, b.length + 0.3, b.width + 0.3}));
        } else {
            CHECK_FALSE(share_a_point(a, b));
        }
    }
}
