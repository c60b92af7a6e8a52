#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <pugixml.hpp>

#include "runtime/road/lane_graph.h"

namespace nearmiss::corpus {

/// One direction of a road, from its middle to its kerb.
struct Carriageway {
    int lanes = 1;
    double lane_width = 3.5;
    double speed_limit = 13.9;
    int priority = 1;
    double median = 0;            ///< The whole gap between the two directions.
    std::vector<LaneType> verge;  ///< The lanes beside the driving lanes, from the outside in.
};

/// Nodes and edges in SUMO's plain XML, from which netconvert works out junctions, turns and right of way.
class PlainNetwork {
public:
    PlainNetwork();

    /// Later positions are relative to this.
    void move_to(Vec2 origin) { origin_ = origin; }

    /// `type` is one of SUMO's node types, and `radius` that of the kerbs. Returns the id.
    std::string add_node(Vec2 position, const char* type = "priority", double radius = 0);
    /// The lanes lie to the right of `shape`. Returns the id.
    std::string add_edge(const std::string& from, const std::string& to, const std::vector<Vec2>& shape,
                         const Carriageway& carriageway);
    /// Lanes are counted from the right. An edge with no stated connection gets netconvert's guess.
    void connect(const std::string& from, int from_lane, const std::string& to, int to_lane);
    void add_crossing(const std::string& node, const std::vector<std::string>& edges, bool zebra);
    void add_roundabout(const std::vector<std::string>& edges);

    /// Returns the options with which netconvert reads the files.
    std::vector<std::string> save(const std::filesystem::path& folder) const;

private:
    pugi::xml_document nodes_;
    pugi::xml_document edges_;
    pugi::xml_document connections_;
    Vec2 origin_;
    int next_id_ = 0;
};

}  // namespace nearmiss::corpus
