#include "runtime/road/grow/slabs.h"

#include <algorithm>
#include <numeric>

#include "runtime/road/reference_line.h"

namespace nearmiss {

Box slab_at(const Road& road, double s, double beyond) {
    const std::size_t section = section_at(road, s);
    const CrossSection cut = cross_section(road, section, s);
    const auto& lanes = road.sections[section].lanes;
    const double left = cut.edges[lanes.front().type == LaneType::sidewalk ? 1 : 0];
    const double right = cut.edges[lanes.size() - (lanes.back().type == LaneType::sidewalk ? 1 : 0)];
    return {cut.reference * Pose{{beyond, std::midpoint(left, right)}, 0}, slab_length,
            std::max(left - right - 1, 0.0)};
}

void add_slabs(std::vector<Box>& slabs, const Road& road) {
    if (!road.junction.empty()) return;
    for (int i = 0; i * slab_length < road.length(); ++i) {
        if (!road.sections[section_at(road, i * slab_length)].lanes.empty())
            slabs.push_back(slab_at(road, i * slab_length));
    }
}

bool is_blocked(const Box& slab, const std::vector<Box>& others) {
    return std::ranges::any_of(others, [&](const Box& other) {
        const Vec2 between = other.centre.position - slab.centre.position;
        const double reach = slab_length + slab.width + other.width;
        return dot(between, between) < reach * reach && overlap(slab, other);
    });
}

}  // namespace nearmiss
