#include "plugins/OpenStreetMap/Source/roads/layout.h"

#include <algorithm>

namespace nearmiss::osm {

int Half::driving_lanes() const {
    return static_cast<int>(std::ranges::count(lanes, Use::driving, &LaneLayout::use));
}

double Half::width() const {
    return carriageway_width() + (has(Use::pavement) ? lanes.back().width : 0);
}

double Half::width_before(Use use) const {
    double sum = 0;
    for (const LaneLayout& lane : lanes) sum += lane.use < use ? lane.width : 0;
    return sum;
}

bool Half::has(Use use) const {
    return std::ranges::count(lanes, use, &LaneLayout::use) > 0;
}

int Half::far_turn_lanes() const {
    const auto goes_elsewhere = [](const Arrows& own) { return own.empty() || std::ranges::min(own) <= 0; };
    return static_cast<int>(std::ranges::find_if(arrows, goes_elsewhere) - arrows.begin());
}

Layout Layout::reversed() const {
    Layout turned = *this;
    std::swap(turned.forward, turned.backward);
    turned.offset = -offset;
    return turned;
}

bool Layout::looks_like(const Layout& other) const {
    const auto look = [](const Layout& own) {
        return std::tie(own.forward.lanes, own.backward.lanes, own.forward.speed_limit,
                        own.backward.speed_limit, own.offset, own.is_marked, own.forbids_overtaking);
    };
    return look(*this) == look(other);
}

}  // namespace nearmiss::osm
