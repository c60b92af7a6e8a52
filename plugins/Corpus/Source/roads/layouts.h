#pragma once

#include <array>

#include "plugins/Corpus/Source/roads/plain_network.h"
#include "runtime/core/random.h"

namespace nearmiss::corpus {

enum class Layout { straight, bend, motorway, merge, lane_drop, t_junction, crossroads, roundabout };
constexpr auto names_of(Layout) {
    return std::to_array<std::string_view>(
        {"straight", "bend", "motorway", "merge", "lane_drop", "t_junction", "crossroads", "roundabout"});
}

/// No layout reaches farther than this from its centre.
inline constexpr double layout_reach = 500;

/// Adds a random road of that kind, for right-hand traffic, with its centre at the origin and its main road
/// along x. Returns the radius of the site that it is good for.
double add_layout(PlainNetwork& network, Layout layout, Random random);

}  // namespace nearmiss::corpus
