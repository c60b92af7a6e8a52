#include "plugins/Corpus/Source/roads/plain_network.h"

#include <map>

#include <fmt/ranges.h>

#include "plugins/Corpus/Source/sumo/tools.h"

namespace nearmiss::corpus {
namespace {

struct VergeLane {
    const char* users;  ///< As `type_of` reads them back.
    double width;
};

const std::map<LaneType, VergeLane> verge_lanes{{LaneType::sidewalk, {"pedestrian", 2.2}},
                                                {LaneType::biking, {"bicycle", 1.6}},
                                                {LaneType::parking, {"custom1", 2.3}},
                                                {LaneType::shoulder, {"emergency", 2.8}}};

/// The line moved to its left.
std::vector<Vec2> shifted(const std::vector<Vec2>& line, double offset) {
    std::vector<Vec2> moved;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Vec2 along = line[std::min(i + 1, line.size() - 1)] - line[i > 0 ? i - 1 : 0];
        moved.push_back(line[i] + offset / norm(along) * left_of(along));
    }
    return moved;
}

}  // namespace

PlainNetwork::PlainNetwork() {
    nodes_.append_child("nodes");
    edges_.append_child("edges");
    connections_.append_child("connections");
}

std::string PlainNetwork::add_node(Vec2 position, const char* type, double radius) {
    std::string id = fmt::format("n{}", next_id_++);
    const Vec2 at = origin_ + position;
    const auto node =
        add_element(nodes_.first_child(), "node", {{"id", id}, {"x", at.x}, {"y", at.y}, {"type", type}});
    if (radius > 0) set(node, {"radius", radius});
    return id;
}

std::string PlainNetwork::add_edge(const std::string& from, const std::string& to,
                                   const std::vector<Vec2>& shape, const Carriageway& carriageway) {
    std::string id = fmt::format("e{}", next_id_++);
    std::vector<std::string> points;
    for (const Vec2 point : shifted(shape, -carriageway.median / 2)) {
        points.push_back(fmt::format("{:.3f},{:.3f}", origin_.x + point.x, origin_.y + point.y));
    }
    const auto edge = add_element(edges_.first_child(), "edge",
                                  {{"id", id},
                                   {"from", from},
                                   {"to", to},
                                   {"numLanes", carriageway.lanes + carriageway.verge.size()},
                                   {"width", carriageway.lane_width},
                                   {"speed", carriageway.speed_limit},
                                   {"priority", carriageway.priority},
                                   {"disallow", "pedestrian"},
                                   {"shape", fmt::to_string(fmt::join(points, " "))}});
    for (std::size_t i = 0; i < carriageway.verge.size(); ++i) {
        const VergeLane& lane = verge_lanes.at(carriageway.verge[i]);
        add_element(edge, "lane", {{"index", i}, {"allow", lane.users}, {"width", lane.width}});
    }
    return id;
}

void PlainNetwork::connect(const std::string& from, int from_lane, const std::string& to, int to_lane) {
    add_element(connections_.first_child(), "connection",
                {{"from", from}, {"to", to}, {"fromLane", from_lane}, {"toLane", to_lane}});
}

void PlainNetwork::add_crossing(const std::string& node, const std::vector<std::string>& edges, bool zebra) {
    add_element(connections_.first_child(), "crossing",
                {{"node", node},
                 {"edges", fmt::to_string(fmt::join(edges, " "))},
                 {"priority", zebra},
                 {"width", 3}});
}

void PlainNetwork::add_roundabout(const std::vector<std::string>& edges) {
    add_element(edges_.first_child(), "roundabout", {{"edges", fmt::to_string(fmt::join(edges, " "))}});
}

std::vector<std::string> PlainNetwork::save(const std::filesystem::path& folder) const {
    save_xml(nodes_, folder / "nodes.xml");
    save_xml(edges_, folder / "edges.xml");
    save_xml(connections_, folder / "connections.xml");
    return {"--node-files",       folder / "nodes.xml", "--edge-files",
            folder / "edges.xml", "--connection-files", folder / "connections.xml"};
}

}  // namespace nearmiss::corpus
