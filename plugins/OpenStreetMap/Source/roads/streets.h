#pragma once

#include "plugins/OpenStreetMap/Source/roads/way_tags.h"
#include "runtime/geometry/polyline.h"
#include "runtime/road/reference_line.h"

// The ways as a graph: a street runs from one node where roads meet or end to the next, through any number of
// ways.

namespace nearmiss::osm {

/// The part of a street that one way covers, from `s` to the next stretch.
struct Stretch {
    double s = 0;
    Id way = 0;
    Layout layout;  ///< In the street's direction.
};

/// A node with tags inside a street.
struct TaggedNode {
    double s = 0;
    Id node = 0;
    bool is_way_reversed = false;  ///< Its way runs against the street.
};

/// Traffic on a one-way street runs towards rising s.
struct Street {
    std::array<Id, 2> nodes{};  ///< At its start and its end.
    std::vector<Curve> curves;
    Polyline line;
    std::vector<Stretch> stretches;
    std::vector<TaggedNode> tagged_nodes;

    /// How much of each end lies in a junction.
    std::array<double, 2> trims{};
    /// At each end, the index of its junction; -1 where it leads nowhere.
    std::array<int, 2> junctions{-1, -1};
    /// The index of its road; -1 if it lies wholly in a junction.
    int road = -1;

    double length() const { return line.length(); }
    const Stretch& stretch_at(double s) const;
    const Layout& layout_at(double s) const { return stretch_at(s).layout; }
    bool is_one_way() const { return stretches.front().layout.backward.driving_lanes() == 0; }
};

/// One end of a street. It also stands for travel along the street, away from that end.
struct StreetEnd {
    int street = 0;
    int end = 0;  ///< 0 for its start, and 1 for its end.

    StreetEnd other() const { return {street, 1 - end}; }
    auto operator<=>(const StreetEnd&) const = default;
};

struct StreetGraph {
    DrivingSide side = DrivingSide::right;
    std::vector<Street> streets;
    std::map<Id, std::vector<StreetEnd>> ends_at;  ///< By node.
    /// The nodes at which a road only divides or comes together, so that nobody crosses or waits.
    std::set<Id> splits;

    Id node_at(StreetEnd end) const { return streets[end.street].nodes[end.end]; }
    /// The station that lies so far from that end.
    double station(StreetEnd from, double distance) const;
    /// These look away from that end.
    Pose pose_at(StreetEnd from, double distance) const;
    Layout layout_at(StreetEnd from, double distance) const;
    /// Whether traffic may drive away from that end.
    bool is_open(StreetEnd from) const { return from.end == 0 || !streets[from.street].is_one_way(); }
    double trim_at(StreetEnd end) const { return streets[end.street].trims[end.end]; }
    /// The t, to the left of the line, of the edges of the lanes for wheeled traffic.
    Span carriageway_of(const Layout& layout) const;
};

/// Which ways become streets.
struct Selection {
    RoadChoice choice = RoadChoice::streets;
    std::optional<double> radius;  ///< About the origin. Ways end at its circle.
    std::set<Id> left_out;
};

/// Of an extract in metres.
StreetGraph streets_of(const Extract& extract, const Region& region, const Selection& selection,
                       Notes& notes);

}  // namespace nearmiss::osm
