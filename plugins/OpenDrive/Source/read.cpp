#include "plugins/OpenDrive/Source/read.h"

#include <set>

#include <fmt/ranges.h>

#include "plugins/OpenDrive/Source/read_furniture.h"
#include "plugins/OpenDrive/Source/read_lanes.h"
#include "runtime/core/phrase.h"
#include "runtime/road/reference_line.h"
#include "runtime/road/validate.h"
#include "runtime/scenario/signal_plan.h"

namespace nearmiss::opendrive {
namespace {

/// The cubic whose p runs from 0 to 1 where the given one's runs from 0 to `end`.
ParametricCubic normalised(ParametricCubic cubic, double end) {
    for (std::size_t power = 1; power < cubic.u.size(); ++power) {
        cubic.u[power] *= std::pow(end, power);
        cubic.v[power] *= std::pow(end, power);
    }
    return cubic;
}

std::array<double, 4> coefficients(Node shape, std::string_view suffix) {
    const auto named = [&](char letter) { return number(shape, (letter + std::string(suffix)).c_str(), 0); };
    return {named('a'), named('b'), named('c'), named('d')};
}

/// A poly3 is v(u), and ends at the u where its arc is `length` long, which bisection finds.
ParametricCubic read_poly3(Node shape, double length) {
    constexpr int halvings = 50;
    const ParametricCubic by_u{{0, 1, 0, 0}, coefficients(shape, "")};
    double low = 0;
    double high = length;
    for (int i = 0; i < halvings; ++i) {
        const double u = (low + high) / 2;
        (arc_length(by_u, u) < length ? low : high) = u;
    }
    return normalised(by_u, high);
}

std::variant<Clothoid, ParametricCubic> read_shape(Node geometry, double length) {
    if (geometry.child("line")) return Clothoid{};
    if (const Node arc = geometry.child("arc"))
        return Clothoid{number(arc, "curvature"), number(arc, "curvature")};
    if (const Node spiral = geometry.child("spiral")) {
        return Clothoid{number(spiral, "curvStart"), number(spiral, "curvEnd")};
    }
    if (const Node poly = geometry.child("poly3")) return read_poly3(poly, length);
    if (const Node poly = geometry.child("paramPoly3")) {
        return normalised({coefficients(poly, "U"), coefficients(poly, "V")},
                          text(poly, "pRange") == "arcLength" ? length : 1);
    }
    throw BadElement(geometry, "has no line, arc, spiral, poly3 or paramPoly3");
}

std::vector<Curve> read_curves(Node plan_view) {
    std::vector<Curve> curves;
    for (const Node geometry : plan_view.children("geometry")) {
        const Pose start{{number(geometry, "x"), number(geometry, "y")}, number(geometry, "hdg")};
        const double length = number(geometry, "length");
        curves.push_back({number(geometry, "s"), start, length, read_shape(geometry, length)});
    }
    sort_by_s(curves);
    return curves;
}

/// `usual` stands in for a contact point that the file leaves out.
std::optional<RoadLink> read_link(Node link, Contact usual) {
    const std::string id(text(link, "elementId"));
    if (id.empty()) return std::nullopt;
    if (text(link, "elementType") == "junction") return RoadLink{id, std::nullopt};
    return RoadLink{id, from_name<Contact>(text(link, "contactPoint")).value_or(usual)};
}

Road read_road(Node element) {
    const std::string_view junction = text(element, "junction");
    Road road{.id = std::string(text(element, "id")),
              .name = std::string(text(element, "name")),
              .junction = std::string(junction == "-1" ? "" : junction),
              .side = text(element, "rule") == "LHT" ? DrivingSide::left : DrivingSide::right,
              .curves = read_curves(element.child("planView")),
              .elevation = read_profile(element.child("elevationProfile"), "elevation", "s"),
              .lane_offset = read_profile(element.child("lanes"), "laneOffset", "s"),
              .predecessor = read_link(element.child("link").child("predecessor"), Contact::end),
              .successor = read_link(element.child("link").child("successor"), Contact::start)};
    road.superelevation = read_profile(element.child("lateralProfile"), "superelevation", "s");
    road.sections = read_sections(element, road.length());
    return road;
}

Junction read_junction(Node element) {
    Junction junction{std::string(text(element, "id")), text(element, "type") == "direct"};
    for (const Node entry : element.children("connection")) {
        Connection connection{
            std::string(text(entry, "incomingRoad")),
            std::string(text(entry, entry.attribute("linkedRoad") ? "linkedRoad" : "connectingRoad")),
            from_name<Contact>(text(entry, "contactPoint")).value_or(Contact::start)};
        for (const Node link : entry.children("laneLink")) {
            connection.lanes.push_back({whole_number(link, "from"), whole_number(link, "to")});
        }
        junction.connections.push_back(std::move(connection));
    }
    return junction;
}

GeoReference read_geo_reference(Node header) {
    const Node offset = header.child("offset");
    return {header.child("geoReference").text().get(),
            {{number(offset, "x", 0), number(offset, "y", 0)}, number(offset, "hdg", 0)}};
}

std::size_t count_dangling_links(const RoadNetwork& network) {
    std::set<std::string_view> roads;
    std::set<std::string_view> junctions;
    for (const Road& road : network.roads) roads.insert(road.id);
    for (const Junction& junction : network.junctions) junctions.insert(junction.id);
    const auto dangles = [&](const std::optional<RoadLink>& link) {
        return link && !(link->contact ? roads : junctions).contains(link->id);
    };
    return std::ranges::count_if(network.roads, dangles, &Road::predecessor) +
           std::ranges::count_if(network.roads, dangles, &Road::successor);
}

/// What the file holds and the road does not, such as "lane heights: 3".
std::vector<std::string> list_unread(Node root, const UnreadFurniture& furniture) {
    constexpr std::pair<const char*, const char*> kinds[] = {
        {phrase("cross-fall and lateral shapes"),
         "road/lateralProfile/*[name() != 'superelevation'][@a != 0 or @b != 0 or @c != 0 or @d != 0]"},
        {phrase("lane heights"), "road/lanes/laneSection/*/lane[height]"},
        {phrase("lane access rules"), "road/lanes/laneSection/*/lane[access]"},
        {phrase("tunnels and bridges"), "road/objects/tunnel | road/objects/bridge"},
        {phrase("surface data"), "road/surface/CRG"},
        {phrase("railway switches and stations"), "road/railroad/switch | station"},
        {phrase("signal controllers"), "controller"},
        {phrase("junction priorities"), "junction/priority"},
        {phrase("included files"), "include | road/include"}};
    std::vector<std::string> unread;
    const auto add = [&](std::string_view kind, std::size_t count) {
        if (count > 0) unread.push_back(fmt::format("{}: {}", kind, count));
    };
    add(phrase("objects other than crossings"), furniture.objects);
    add(phrase("signals other than vehicle lights, stop and give way"), furniture.signals);
    for (const auto& [kind, path] : kinds) add(kind, root.select_nodes(path).size());
    return unread;
}

Scenario read_root(Node root) {
    if (std::string_view(root.name()) != "OpenDRIVE") {
        throw Error("is not OpenDRIVE: its root element is <{}>", root.name());
    }
    Scenario scenario;
    RoadNetwork& network = scenario.road;
    for (const Node road : root.children("road")) network.roads.push_back(read_road(road));
    for (const Node junction : root.children("junction"))
        network.junctions.push_back(read_junction(junction));
    network.geo_reference = read_geo_reference(root.child("header"));
    if (network.roads.empty()) throw Error("has no roads");
    validate(network);

    Account& account = scenario.account;
    if (const auto unread = list_unread(root, read_furniture(root, network)); !unread.empty()) {
        account.not_done.push_back(fmt::format("Not read from the map, but kept in its OpenDRIVE export: {}.",
                                               fmt::join(unread, "; ")));
    }
    if (const std::size_t dangling = count_dangling_links(network)) {
        account.not_done.push_back(
            fmt::format("Links to roads or junctions that the map lacks lead nowhere ({}).", dangling));
    }
    scenario.signals = default_signal_programs(network);
    if (!scenario.signals.empty()) {
        account.assumed.emplace_back(
            "The map has no timings for its traffic lights, so the arms of each "
            "junction get green in turn.");
    }
    return scenario;
}

}  // namespace

Scenario read_scenario(std::string bytes) {
    Scenario scenario = xml::read_document(bytes, read_root);
    scenario.road.opendrive_source = std::move(bytes);
    return scenario;
}

}  // namespace nearmiss::opendrive
