#include "runtime/lanes/section_lanes.h"

#include <algorithm>

#include "runtime/road/reference_line.h"

namespace nearmiss {

SectionLanes::SectionLanes(const RoadNetwork& network, std::span<const LaneJoint> joints)
    : firsts_(network.roads.size()) {
    // A lane stops this far short of the next section, whose lanes have other ids.
    constexpr double inset = 2e-9;
    for (std::size_t road = 0; road < network.roads.size(); ++road) {
        const std::vector<LaneSection>& sections = network.roads[road].sections;
        for (std::size_t section = 0; section < sections.size(); ++section) {
            firsts_[road].push_back(static_cast<int>(lanes_.size()));
            const double start = sections[section].s,
                         end = std::max(start, section_end(network.roads[road], section) - inset);
            for (std::size_t lane = 0; lane <= sections[section].lanes.size(); ++lane) {
                for (const bool rising : {true, false})
                    lanes_.push_back({{road, section, lane}, rising, rising ? start : end, end - start});
            }
        }
    }
    for (const auto& [a, b] : joints) {
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
            std::vector<int>& links = lanes_[index_of(from.place, from.contact == Contact::end)].links;
            const int next = index_of(to.place, to.contact == Contact::start);
            if (std::ranges::count(links, next) == 0) links.push_back(next);
        }
    }
}

int SectionLanes::index_of(const LaneIndex& place, bool rising) const {
    return firsts_[place.road][place.section] + 2 * static_cast<int>(place.lane) + (rising ? 0 : 1);
}

}  // namespace nearmiss
