#include "plugins/Lanelet2/Source/write/document.h"

#include "runtime/io/map_projection.h"
#include "runtime/io/xml/writing.h"

namespace nearmiss::lanelet2 {
namespace {

void add_tag(pugi::xml_node element, std::string_view key, const std::string& value) {
    xml::add(element, "tag", {{"k", key}, {"v", value}});
}

/// Whether two references put the surroundings of the origin in the same place.
bool agree(const GeoReference& a, const GeoReference& b) {
    constexpr double reach = 1000, tolerance = 0.005;
    const MapProjection first(a), second(b);
    return std::ranges::all_of(
        std::array{Vec2{reach, 0}, Vec2{0, reach}, Vec2{-reach, -reach}},
        [&](Vec2 point) { return distance(second.on_map(first.degrees_at(point)), point) < tolerance; });
}

}  // namespace

int Document::add(Element element) {
    elements_.push_back(std::move(element));
    return static_cast<int>(elements_.size());
}

int Document::add_node(Vec3 position, Tags tags) {
    return add({.kind = "node", .position = position, .tags = std::move(tags)});
}

int Document::add_way(std::vector<int> nodes, Tags tags) {
    return add({.kind = "way", .nodes = std::move(nodes), .tags = std::move(tags)});
}

int Document::add_way(std::initializer_list<Vec3> points, Tags tags) {
    std::vector<int> nodes;
    for (const Vec3 point : points) nodes.push_back(add_node(point));
    return add_way(std::move(nodes), std::move(tags));
}

int Document::add_relation(std::vector<Member> members, Tags tags) {
    return add({.kind = "relation", .members = std::move(members), .tags = std::move(tags)});
}

std::string Document::bytes(const RoadNetwork& network) const {
    pugi::xml_document document;
    const pugi::xml_node root = xml::add(document, "osm", {{"version", "0.6"}, {"generator", "Nearmiss"}});
    const pugi::xml_node meta = xml::add(root, "MetaInfo", {{"format_version", 1}, {"map_version", 1}});
    if (const auto& [projection, origin] = network.geo_reference; !projection.empty()) {
        xml::set(meta, {"projection", projection});
        xml::set(meta, {"origin_x", origin.position.x});
        xml::set(meta, {"origin_y", origin.position.y});
        xml::set(meta, {"origin_heading", origin.heading});
    }
    if (!network.credit.empty()) xml::set(meta, {"credit", network.credit});

    // The library needs a latitude and a longitude, so a map of no place lies at 0°, 0°, as those of data
    // sets do.
    const MapProjection projection(network.geo_reference.projection.empty() ? utm_frame_about({})
                                                                            : network.geo_reference);
    for (const char* kind : {"node", "way", "relation"}) {
        for (int id = 0; const Element& element : elements_) {
            ++id;
            if (element.kind != kind) continue;
            const pugi::xml_node written = xml::add(root, kind, {{"id", id}, {"version", 1}});
            if (element.kind == "node") {
                const auto [x, y, z] = element.position;
                const Vec2 degrees = projection.degrees_at({x, y});
                if (!is_on_the_globe(degrees))
                    throw Error("the road at x = {:.0f}, y = {:.0f} has no latitude and longitude", x, y);
                xml::set(written, {"lat", fmt::format("{:.10f}", degrees.y)});
                xml::set(written, {"lon", fmt::format("{:.10f}", degrees.x)});
                for (const auto& [key, value] : {std::pair("local_x", x), {"local_y", y}, {"ele", z}})
                    add_tag(written, key, fmt::format("{:.4f}", value));
            }
            for (const int node : element.nodes) xml::add(written, "nd", {{"ref", node}});
            for (const auto& [role, member] : element.members)
                xml::add(written, "member",
                         {{"type", elements_[member - 1].kind}, {"ref", member}, {"role", role}});
            for (const auto& [key, value] : element.tags) add_tag(written, key, value);
        }
    }
    return xml::bytes_of(document);
}

std::string projector_info(const GeoReference& reference) {
    const Vec2 origin =
        reference.projection.empty() ? Vec2{NAN, NAN} : MapProjection(reference).degrees_at({});
    if (is_on_the_globe(origin)) {
        const std::string place = fmt::format(
            "vertical_datum: WGS84\nmap_origin:\n  latitude: {:.10f}\n  longitude: {:.10f}\n  altitude: "
            "0.0\n",
            origin.y, origin.x);
        if (agree(reference, {local_projection(origin)}))
            return "projector_type: TransverseMercator\n" + place + "scale_factor: 1.0\n";
        if (agree(reference, utm_frame_about(origin))) return "projector_type: LocalCartesianUTM\n" + place;
    }
    return "projector_type: Local\n";
}

}  // namespace nearmiss::lanelet2
