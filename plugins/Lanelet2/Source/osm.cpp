#include "plugins/Lanelet2/Source/osm.h"

#include <memory>

#include <proj.h>

namespace nearmiss::lanelet2 {
namespace {

using xml::BadElement;

/// Longitude and latitude.
std::optional<Vec2> degrees_of(Node node) {
    const auto east = xml::parse_number(node.attribute("lon").value()),
               north = xml::parse_number(node.attribute("lat").value());
    return east && north && std::abs(*east) <= 180 && std::abs(*north) <= 90
               ? std::optional(Vec2{*east, *north})
               : std::nullopt;
}

/// Autoware's maps give these, and Autoware uses them.
std::optional<Vec2> local_place_of(Node node) {
    const auto x = xml::parse_number(tag_of(node, "local_x")), y = xml::parse_number(tag_of(node, "local_y"));
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

class MapProjection {
public:
    explicit MapProjection(const std::string& definition)
        : context_(proj_context_create(), proj_context_destroy), projection_(nullptr, proj_destroy) {
        proj_log_level(context_.get(), PJ_LOG_NONE);
        proj_context_set_enable_network(context_.get(), 0);
        projection_.reset(proj_create(context_.get(), definition.c_str()));
        if (!projection_) throw Error("PROJ does not accept \"{}\"", definition);
    }

    Vec2 operator()(Vec2 degrees) const {
        const PJ_XY metres = proj_trans(projection_.get(), PJ_FWD,
                                        proj_coord(proj_torad(degrees.x), proj_torad(degrees.y), 0, 0))
                                 .xy;
        return {metres.x, metres.y};
    }

private:
    std::unique_ptr<PJ_CONTEXT, decltype(&proj_context_destroy)> context_;
    std::unique_ptr<PJ, decltype(&proj_destroy)> projection_;
};

/// Known if the local coordinates are those of a square of the military grid, which is UTM less whole 100 km.
GeoReference grid_square_of(Node node) {
    constexpr double square = 100'000;
    const auto degrees = degrees_of(node);
    if (!degrees) return {};
    const std::string utm = fmt::format("+proj=utm +zone={}{} +ellps=WGS84 +units=m",
                                        std::min(static_cast<int>(degrees->x + 180) / 6 + 1, 60),
                                        degrees->y < 0 ? " +south" : "");
    const Vec2 origin = MapProjection(utm)(*degrees) - local_place_of(node).value_or(Vec2());
    const Vec2 corner{square * std::round(origin.x / square), square * std::round(origin.y / square)};
    return distance(origin, corner) < 1 ? GeoReference{utm, {corner}} : GeoReference();
}

}  // namespace

std::string_view tag_of(Node element, const char* key) {
    return element.find_child_by_attribute("tag", "k", key).attribute("v").value();
}

Osm::Osm(Node root) {
    if (root.name() != std::string_view("osm"))
        throw Error("is not Lanelet2: its root element is <{}>", root.name());
    std::vector<Node> nodes;
    for (const Node element : root.children()) {
        // JOSM keeps what was deleted until it is uploaded.
        if (element.attribute("action").value() == std::string_view("delete")) continue;
        const std::string_view kind = element.name();
        elements_[{kind, element.attribute("id").value()}] = element;
        if (kind == "node" || kind == "relation") (kind == "node" ? nodes : relations_).push_back(element);
    }
    if (nodes.empty()) return;
    if (std::ranges::all_of(nodes, [](Node node) { return local_place_of(node).has_value(); })) {
        for (const Node node : nodes) places_[node] = local_place_of(node).value_or(Vec2());
        geo_reference_ = grid_square_of(nodes.front());
        return;
    }
    const auto degrees = [](Node node) {
        if (const auto given = degrees_of(node)) return *given;
        throw BadElement(node, phrase("has no lat and lon in degrees"));
    };
    const Vec2 origin = degrees(nodes.front());
    geo_reference_.projection =
        fmt::format("+proj=tmerc +lat_0={:.3f} +lon_0={:.3f} +k=1 +x_0=0 +y_0=0 +ellps=WGS84 +units=m",
                    origin.y, origin.x);
    const MapProjection project(geo_reference_.projection);
    for (const Node node : nodes) places_[node] = project(degrees(node));
}

Node Osm::named_by(Node reference, std::string_view kind) const {
    const std::string_view id = reference.attribute("ref").value();
    const auto found = elements_.find({kind, id});
    if (found == elements_.end())
        throw BadElement(reference, fmt::format(phrase("names {}, which the file does not have"), id));
    return found->second;
}

std::vector<Node> Osm::members(Node relation, std::string_view role) const {
    std::vector<Node> found;
    for (const Node member : relation.children("member")) {
        if (member.attribute("role").value() == role)
            found.push_back(named_by(member, member.attribute("type").value()));
    }
    return found;
}

std::vector<Point> Osm::points_of(Node way) const {
    std::vector<Point> points;
    for (const Node reference : way.children("nd")) {
        const Node node = named_by(reference, "node");
        points.push_back({node, places_.at(node), xml::parse_number(tag_of(node, "ele")).value_or(0)});
    }
    if (points.size() < 2) throw BadElement(way, phrase("has fewer than two points"));
    return points;
}

}  // namespace nearmiss::lanelet2
