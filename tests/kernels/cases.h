#pragma once

#include <array>
#include <vector>

#include "kernels/neighbours.h"
#include "kernels/overlap.h"
#include "kernels/road_lookup.h"

// One list of seeded cases, for the checks against brute force.

namespace nearmiss::kernels {

struct Case {
    const char* name;
    int items;
    int queries;
    double origin = 0;
};

inline constexpr auto cases = std::to_array<Case>({{"empty", 0, 0},
                                                   {"no queries", 5, 0},
                                                   {"no items", 0, 5},
                                                   {"one of each", 1, 1},
                                                   {"odd", 37, 63},
                                                   {"far from the origin", 211, 301, -5'400'000},
                                                   {"large", 3001, 20'011},
                                                   {"small after large", 7, 3}});

// The inputs of a case for each kernel; `run` gives its results.

struct NeighbourCase {
    std::vector<Point> points;
    std::vector<NeighbourQuery> queries;

    explicit NeighbourCase(const Case& sizes);
    std::vector<int> run(int k) const;
};

/// Two runs of `steps` boxes each, which start at `a` and `b`.
struct SweepPair {
    int a = 0;
    int b = 0;
    int steps = 1;
};

struct OverlapCase {
    std::vector<OrientedBox> boxes;
    std::vector<SweepPair> pairs;

    explicit OverlapCase(const Case& sizes);
    std::vector<int> run() const;
};

struct RoadCase {
    RoadGrid grid;
    std::vector<RoadQuery> queries;

    explicit RoadCase(const Case& sizes);
    std::vector<RoadHit> run() const;
};

}  // namespace nearmiss::kernels
