#include "tests/kernels/cases.h"

#include <algorithm>

#include "runtime/core/random.h"

namespace nearmiss::kernels {
namespace {

/// No kernel gives this, so a result that was never written shows.
constexpr int unwritten = -2;

Point random_point(const Case& sizes, double side, Random& random) {
    return {sizes.origin + side * random.uniform(-0.5, 0.5), sizes.origin + side * random.uniform(-0.5, 0.5)};
}

double random_heading(Random& random) {
    return random.uniform(-std::numbers::pi, std::numbers::pi);
}

}  // namespace

NeighbourCase::NeighbourCase(const Case& sizes) {
    Random random = Random(1).keyed(sizes.name);
    // Whole metres make many ties, and put some points exactly on a radius.
    const auto lattice_point = [&] {
        const Point point = random_point(sizes, 40, random);
        return random.chance(0.5) ? Point{std::round(point.x), std::round(point.y)} : point;
    };
    std::generate_n(std::back_inserter(points), sizes.items, lattice_point);
    for (int i = 0; i < sizes.queries; ++i) {
        const int first = random.integer(0, sizes.items);
        const int end = std::min(sizes.items, first + random.integer(0, 150));
        queries.push_back(
            {lattice_point(), 1.0 * random.integer(0, 40), first, end, random.integer(first - 1, end)});
    }
}

std::vector<int> NeighbourCase::run(int k) const {
    std::vector nearest(queries.size() * k, unwritten);
    for (std::size_t i = 0; i < queries.size(); ++i)
        find_neighbours(points.data(), queries[i], k, &nearest[i * k]);
    return nearest;
}

OverlapCase::OverlapCase(const Case& sizes) {
    Random random = Random(2).keyed(sizes.name);
    for (int i = 0; i < sizes.items; ++i) {
        const Point centre = random_point(sizes, 25, random);
        const double heading = random_heading(random);
        boxes.push_back({centre.x, centre.y, std::cos(heading), std::sin(heading), random.uniform(0.2, 6),
                         random.uniform(0.2, 1.3)});
    }
    for (int i = 0; i < sizes.queries; ++i) {
        const int steps = random.integer(0, std::min(sizes.items, 16));
        pairs.push_back(
            {random.integer(0, sizes.items - steps), random.integer(0, sizes.items - steps), steps});
    }
}

std::vector<int> OverlapCase::run() const {
    std::vector<int> first;
    for (const SweepPair& pair : pairs)
        first.push_back(first_overlap(boxes.data() + pair.a, boxes.data() + pair.b, pair.steps));
    return first;
}

RoadCase::RoadCase(const Case& sizes) {
    Random random = Random(3).keyed(sizes.name);
    const double side = 5 * std::sqrt(sizes.items + 1);
    const auto level = [&] { return random.uniform(-1, 1) + (random.chance(0.2) ? 6 : 0); };
    std::vector<RoadSegment> segments;
    for (int i = 0; i < sizes.items; ++i) {
        const Point start = random_point(sizes, side, random);
        const double heading = random_heading(random);
        segments.push_back({start.x, start.y, level(), std::cos(heading), std::sin(heading),
                            random.uniform(-0.1, 0.1), random.uniform(0.1, 12), random.uniform(0.5, 2.5),
                            1U << random.integer(0, 2)});
    }
    grid = make_road_grid(std::move(segments));
    for (int i = 0; i < sizes.queries; ++i) {
        const Point point = random_point(sizes, side + 20, random);
        const double heading = random_heading(random);
        const double weight = random.chance(0.5) ? 7 : 0;
        queries.push_back({point.x, point.y, level(), static_cast<std::uint32_t>(random.integer(1, 7)),
                           weight * std::cos(heading), weight * std::sin(heading)});
    }
}

std::vector<RoadHit> RoadCase::run() const {
    std::vector<RoadHit> hits;
    for (const RoadQuery& query : queries) hits.push_back(find_road(grid.view(), query));
    return hits;
}

}  // namespace nearmiss::kernels
