#pragma once

#include <optional>
#include <string>
#include <vector>

// The lanes across a road. So that one rule serves both driving sides, nothing here is left or right: the
// kerb side is the one that traffic keeps to, and the far side is the other.

namespace nearmiss::osm {

/// In their order from the middle of the road to the kerb. Only a one-way road has the first three.
enum class Use {
    far_parking,
    far_shoulder,
    far_cycle_lane,
    centre_turn,
    driving,
    cycle_lane,
    shoulder,
    parking,
    cycle_track,
    pavement
};

struct LaneLayout {
    Use use = Use::driving;
    double width = 0;

    bool operator==(const LaneLayout&) const = default;
};

/// The arrows on a lane, as angles that are positive towards the far side.
using Arrows = std::vector<double>;

/// The lanes of one direction, from the middle of the road outwards.
struct Half {
    std::vector<LaneLayout> lanes;
    std::vector<Arrows> arrows;  ///< One for each driving lane, or none at all.
    double speed_limit = 0;

    int driving_lanes() const;
    double width() const;
    /// From the middle of the road to the first lane of that use or a later one.
    double width_before(Use use) const;
    double carriageway_width() const { return width_before(Use::pavement); }
    bool has(Use use) const;
    /// How many lanes, from the middle on, have only arrows to the far side.
    int far_turn_lanes() const;
};

/// By rising importance.
enum class RoadClass {
    service,
    living_street,
    residential,
    unclassified,
    tertiary,
    secondary,
    primary,
    trunk,
    motorway
};

struct Layout {
    Half forward;
    Half backward;
    /// From the way's line to where the halves meet, towards the backward half.
    double offset = 0;
    bool is_placed = false;  ///< The offset is tagged.
    bool is_marked = false;
    bool forbids_overtaking = false;
    RoadClass road_class = RoadClass::residential;
    bool is_link = false;
    bool is_roundabout = false;
    int layer = 0;
    std::string name;

    /// As seen from the road's other end.
    Layout reversed() const;
    /// Whether one lane section can hold both.
    bool looks_like(const Layout& other) const;
};

}  // namespace nearmiss::osm
