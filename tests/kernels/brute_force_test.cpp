#include <algorithm>
#include <complex>

#include <catch2/catch_test_macros.hpp>

#include "tests/kernels/cases.h"

// The kernels against slow methods that share none of their code.

namespace nearmiss::kernels {
namespace {

using Complex = std::complex<double>;

/// About 300 queries of a case, from its whole range.
std::size_t stride_of(const Case& sizes) {
    return 1 + sizes.queries / 302;
}

std::vector<int> neighbours_by_sorting(const std::vector<Point>& points, const NeighbourQuery& query, int k) {
    std::vector<std::pair<double, int>> near;
    for (int i = query.first; i < query.end; ++i) {
        const double square =
            std::pow(points[i].x - query.centre.x, 2) + std::pow(points[i].y - query.centre.y, 2);
        if (i != query.skip && square <= query.radius * query.radius) near.emplace_back(square, i);
    }
    std::ranges::sort(near);
    near.resize(k, {0, -1});
    std::vector<int> indices;
    for (const auto& [square, index] : near) indices.push_back(index);
    return indices;
}

/// Clips one outline by the four sides of the other box, and sees whether anything is left.
bool overlap_by_clipping(const OrientedBox& a, const OrientedBox& b) {
    std::vector<Complex> outline;
    for (const Complex corner : {Complex(1, 1), Complex(-1, 1), Complex(-1, -1), Complex(1, -1)}) {
        const Complex in_b(corner.real() * b.half_length, corner.imag() * b.half_width);
        outline.push_back((Complex(b.x - a.x, b.y - a.y) + in_b * Complex(b.cos, b.sin)) /
                          Complex(a.cos, a.sin));
    }
    for (const double limit : {a.half_length, a.half_width, a.half_length, a.half_width}) {
        std::vector<Complex> kept;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Complex from = outline[i];
            const Complex to = outline[(i + 1) % outline.size()];
            if (from.real() < limit) kept.push_back(from);
            if ((from.real() < limit) != (to.real() < limit))
                kept.push_back(from + (to - from) * (limit - from.real()) / (to.real() - from.real()));
        }
        for (Complex& point : kept) point *= Complex(0, 1);
        outline = kept;
    }
    return !outline.empty();
}

RoadHit road_by_scanning(const std::vector<RoadSegment>& segments, const RoadQuery& query) {
    const Complex heading(query.heading_x, query.heading_y);
    RoadHit best;
    double least = INFINITY;
    for (int i = 0; i < std::ssize(segments); ++i) {
        const RoadSegment& segment = segments[i];
        const Complex forward(segment.cos, segment.sin);
        const Complex local = Complex(query.x - segment.x, query.y - segment.y) / forward;
        const double along = std::clamp(local.real(), 0.0, segment.length);
        const double outside = std::abs(local - along) - segment.half_width;
        if (!(segment.kind & query.kinds) || outside > road_reach) continue;
        const double turn = std::abs(heading) * std::sqrt(1 - std::cos(std::arg(heading / forward)));
        const double above = std::abs(query.z - segment.z - along * segment.slope);
        const double cost = (heading == 0.0 ? outside : std::abs(local - along) + turn) +
                            (above > road_level_height ? 1000 + above : 0);
        if (cost < least) best = {i, along, outside};
        least = std::min(least, cost);
    }
    return best;
}

}  // namespace

TEST_CASE("Nearest neighbours are those that sorting finds") {
    int full = 0;
    for (const Case& sizes : cases) {
        const NeighbourCase inputs(sizes);
        for (const int k : {1, 11, max_neighbours}) {
            const std::vector<int> nearest = inputs.run(k);
            for (std::size_t i = 0; i < inputs.queries.size(); i += stride_of(sizes)) {
                CAPTURE(sizes.name, k, i);
                const std::vector found(nearest.begin() + i * k, nearest.begin() + (i + 1) * k);
                REQUIRE(found == neighbours_by_sorting(inputs.points, inputs.queries[i], k));
                full += k == max_neighbours && found.back() >= 0;
            }
        }
    }
    CHECK(full > 20);
}

TEST_CASE("The first overlap is the one that clipping finds") {
    int late = 0;
    for (const Case& sizes : cases) {
        const OverlapCase inputs(sizes);
        const std::vector<int> first = inputs.run();
        for (std::size_t i = 0; i < inputs.pairs.size(); i += stride_of(sizes)) {
            CAPTURE(sizes.name, i);
            const SweepPair& pair = inputs.pairs[i];
            int expected = -1;
            for (int step = pair.steps - 1; step >= 0; --step) {
                if (overlap_by_clipping(inputs.boxes[pair.a + step], inputs.boxes[pair.b + step]))
                    expected = step;
            }
            REQUIRE(first[i] == expected);
            late += expected > 0;
        }
    }
    CHECK(late > 100);
}

TEST_CASE("What overlaps one of some boxes overlaps their hull") {
    const OverlapCase inputs(cases[cases.size() - 2]);
    int hits = 0;
    for (std::size_t first = 0; first + 4 < inputs.boxes.size(); ++first) {
        Hull hull(inputs.boxes[first]);
        for (const std::size_t more : {1, 2}) hull.add(inputs.boxes[first + more]);
        if (!boxes_overlap(inputs.boxes[first + 2], inputs.boxes[first + 3])) continue;
        ++hits;
        REQUIRE(overlap_by_clipping(hull.box(), inputs.boxes[first + 3]));
    }
    CHECK(hits > 100);
}

TEST_CASE("Boxes that only touch do not overlap") {
    const OrientedBox car{.half_length = 2, .half_width = 1};
    CHECK_FALSE(boxes_overlap(car, {.x = 4, .half_length = 2, .half_width = 1}));
    CHECK(boxes_overlap(car, {.x = 3.999, .half_length = 2, .half_width = 1}));
}

TEST_CASE("The road grid finds the lane that scanning every segment finds") {
    int on_road = 0;
    int off_road = 0;
    for (const Case& sizes : cases) {
        const RoadCase inputs(sizes);
        const std::vector<RoadHit> hits = inputs.run();
        for (std::size_t i = 0; i < inputs.queries.size(); i += stride_of(sizes)) {
            CAPTURE(sizes.name, i);
            const RoadHit expected = road_by_scanning(inputs.grid.segments, inputs.queries[i]);
            REQUIRE(hits[i].segment == expected.segment);
            REQUIRE(std::abs(hits[i].along - expected.along) < 1e-9);
            REQUIRE(std::abs(hits[i].outside - expected.outside) < 1e-9);
            ++(expected.segment < 0 ? off_road : on_road);
        }
    }
    CHECK(on_road > 200);
    CHECK(off_road > 50);
}

}  // namespace nearmiss::kernels
