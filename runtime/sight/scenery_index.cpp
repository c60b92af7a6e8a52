#include "runtime/sight/scenery_index.h"

#include <algorithm>

namespace nearmiss {
namespace {

constexpr std::size_t parts_per_leaf = 8;

double highest_foot_of(const SceneryObject& object) {
    return object.z + (object.rises.empty() ? 0 : std::ranges::max(object.rises));
}

}  // namespace

SceneryIndex::SceneryIndex(std::vector<SceneryObject> objects) : objects_(std::move(objects)) {
    for (const SceneryObject& object : objects_) {
        const double foot = highest_foot_of(object);
        for (Prism& prism : solids_of(object)) {
            const Extent extent = Extent::of(prism.footprint);
            const bool stands_on_ground = prism.bottom <= foot;
            parts_.push_back({std::move(prism), extent, &object, stands_on_ground});
        }
    }
    if (!parts_.empty()) add_node(0, parts_.size());
}

void SceneryIndex::add_node(std::size_t first, std::size_t end) {
    const std::span<Part> parts = std::span(parts_).subspan(first, end - first);
    Extent extent;
    for (const Part& part : parts) {
        extent.add(part.extent.low);
        extent.add(part.extent.high);
    }
    const std::size_t node = nodes_.size();
    const bool is_leaf = parts.size() <= parts_per_leaf;
    nodes_.push_back({extent, first, is_leaf ? end : first});
    if (!is_leaf) {
        const Vec2 size = extent.high - extent.low, axis = size.x > size.y ? Vec2{1, 0} : Vec2{0, 1};
        const std::size_t half = parts.size() / 2;
        std::ranges::nth_element(parts, parts.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [&](const Part& part) { return dot(part.extent.centre(), axis); });
        add_node(first, first + half);
        add_node(first + half, end);
    }
    nodes_[node].after = nodes_.size();
}

std::vector<const SceneryIndex::Part*> SceneryIndex::near(const Extent& area) const {
    std::vector<const Part*> found;
    for (std::size_t index = 0; index < nodes_.size();) {
        const Node& node = nodes_[index];
        if (!node.extent.meets(area)) {
            index = node.after;
            continue;
        }
        for (std::size_t part = node.first; part < node.end; ++part) {
            if (parts_[part].extent.meets(area)) found.push_back(&parts_[part]);
        }
        ++index;
    }
    return found;
}

}  // namespace nearmiss
