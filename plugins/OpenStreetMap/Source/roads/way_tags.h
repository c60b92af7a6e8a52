#pragma once

#include "plugins/OpenStreetMap/Source/data/notes.h"
#include "plugins/OpenStreetMap/Source/data/region.h"
#include "plugins/OpenStreetMap/Source/roads/layout.h"

namespace nearmiss::osm {

/// Which ways become roads. `streets` are all but driveways, parking aisles, tracks and private service
/// roads.
enum class RoadChoice { main, streets, all };
constexpr auto names_of(RoadChoice) {
    return std::to_array<std::string_view>({"main", "streets", "all"});
}

/// Nothing if the way does not become a road.
std::optional<RoadClass> road_class_of(const Tags& tags, RoadChoice choice);

/// Reads the lanes of ways. Where a tag is missing, it takes what the same street has elsewhere in the
/// extract, or else what is usual, and notes that.
class LayoutReader {
public:
    LayoutReader(const Extract& extract, const Region& region, Notes& notes);

    /// In the direction of the way's nodes.
    Layout layout_of(Id way, RoadClass road_class) const;

private:
    struct LaneCounts {
        int forward = 0;
        int backward = 0;
        int centre = 0;
    };
    /// How many ways have each value.
    using Tally = std::map<double, int>;
    using Street = std::pair<std::string_view, std::string_view>;  ///< Its class and its name.

    LaneCounts lane_counts(Id way, const Layout& layout) const;
    void add_driving_lanes(Id way, LaneCounts counts, Layout& layout) const;
    std::optional<double> limit_in(std::string_view text) const;
    double limit_of(Id way, const Layout& layout, std::string_view direction) const;
    void add_pavements(Id way, Layout& layout) const;

    const Extract& extract_;
    const Region& region_;
    Notes& notes_;
    bool is_built_up_ = false;
    std::map<Street, Tally> limits_;                  ///< Under an empty name, those of the whole class.
    std::map<std::pair<Street, bool>, Tally> lanes_;  ///< Also by whether it is one-way.
};

}  // namespace nearmiss::osm
