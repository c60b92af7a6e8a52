#include "plugins/OpenDrive/Source/read.h"

#include <map>
#include <set>

#include "plugins/OpenDrive/Source/dangling_links.h"
#include "plugins/OpenDrive/Source/layers.h"
#include "plugins/OpenDrive/Source/read_furniture.h"
#include "plugins/OpenDrive/Source/read_lanes.h"
#include "runtime/core/phrase.h"
#include "runtime/io/opendrive/seal.h"
#include "runtime/io/xml/notes.h"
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

std::array<double, 4> coefficients(Element shape, std::string_view suffix) {
    const auto named = [&](char letter) { return number(shape, (letter + std::string(suffix)).c_str(), 0); };
    return {named('a'), named('b'), named('c'), named('d')};
}

/// A poly3 is v(u), and ends at the u where its arc is `length` long, which bisection finds.
ParametricCubic read_poly3(Element shape, double length) {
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

/// Without a pRange, p runs to 1, unless only running to `length` gives the curve that length.
ParametricCubic read_param_poly3(Element shape, double length) {
    const ParametricCubic given{coefficients(shape, "U"), coefficients(shape, "V")};
    const ParametricCubic by_length = normalised(given, length);
    const std::string range = keyword(shape, "pRange", {"arclength", "normalized"});
    const auto miss = [&](const ParametricCubic& cubic) { return std::abs(arc_length(cubic) - length); };
    return range == "arclength" || (range.empty() && miss(by_length) < miss(given) / 2) ? by_length : given;
}

std::variant<Clothoid, ParametricCubic> read_shape(Element geometry, double length) {
    if (geometry.child("line")) return Clothoid{};
    if (const Element arc = geometry.child("arc"))
        return Clothoid{number(arc, "curvature"), number(arc, "curvature")};
    if (const Element spiral = geometry.child("spiral")) {
        return Clothoid{number(spiral, "curvStart"), number(spiral, "curvEnd")};
    }
    if (const Element poly = geometry.child("poly3")) return read_poly3(poly, length);
    if (const Element poly = geometry.child("paramPoly3")) return read_param_poly3(poly, length);
    throw BadElement(geometry, "has no line, arc, spiral, poly3 or paramPoly3");
}

/// Editors leave pieces of next to no length, with any curvature. As lines they keep their road and its
/// links.
Curve read_curve(Element geometry) {
    constexpr double negligible_length = 1e-3;
    Curve curve{number(geometry, "s"),
                {{number(geometry, "x"), number(geometry, "y")}, number(geometry, "hdg")},
                number(geometry, "length")};
    const bool is_negligible = std::abs(curve.length) < negligible_length;
    if (is_negligible) curve.length = std::max(0.0, curve.length);
    try {
        curve.shape = read_shape(geometry, curve.length);
        if (is_negligible)
            validate(RoadNetwork{
                .roads = {{.id = "0", .curves = {{0, {}, curve.length, curve.shape}}, .sections = {{}}}}});
    } catch (const Error&) {
        if (!is_negligible) throw;
        curve.shape = Clothoid{};
        geometry.close();
        geometry.list_as_simplified(phrase("impossible curves under 1 mm long, which became lines"),
                                    fmt::format(phrase("road {}"), text(geometry.parent().parent(), "id")));
    }
    return curve;
}

/// A bad curve costs its road, which would have a hole without it.
std::vector<Curve> read_curves(Element plan_view) {
    std::vector<Curve> curves;
    for (const Element geometry : plan_view.children("geometry")) curves.push_back(read_curve(geometry));
    sort_by_s(curves);
    return curves;
}

/// `usual` stands in for a contact point that the file leaves out.
Contact contact_of(Element element, Contact usual) {
    return from_name<Contact>(keyword(element, "contactPoint", {"start", "end"})).value_or(usual);
}

std::optional<RoadLink> read_link(Element element, Contact usual) {
    std::optional<RoadLink> link;
    if (!element) return link;
    element.try_reading([&] {
        if (text(element, "elementId").empty()) throw BadElement(element, "has no elementId");
        link = RoadLink{std::string(text(element, "elementId")), contact_of(element, usual)};
        if (keyword(element, "elementType", {"road", "junction"}) == "junction") link->contact.reset();
    });
    return link;
}

/// Records whose coefficients are all 0 describe a flat road, which is what is read without them.
void close_flat_records(Element road) {
    const auto is_zero = [](pugi::xml_attribute value) {
        return std::string_view("abcd").find(value.name()) == std::string_view::npos ||
               xml::parse_number(value.value()) == 0;
    };
    for (const char* name : {"shape", "crossfall"}) {
        for (const pugi::xml_node record : road.peek().child("lateralProfile").children(name)) {
            if (std::ranges::all_of(record.attributes(), is_zero)) road.visit(record).close();
        }
    }
}

/// Whether a curve begins well away from the end of the one before, in place or in s.
bool has_gap(const Road& road) {
    constexpr double widest_gap = 0.5;
    const auto are_apart = [](const Curve& curve, const Curve& next) {
        return distance(pose_at(curve, curve.length).position, next.start.position) > widest_gap ||
               std::abs(curve.s + curve.length - next.s) > widest_gap;
    };
    return std::ranges::adjacent_find(road.curves, are_apart) != road.curves.end();
}

Road read_road(Element element) {
    const std::string_view junction = text(element, "junction");
    Road road{
        .id = std::string(text(element, "id")),
        .name = std::string(text(element, "name")),
        .junction = std::string(junction == "-1" ? "" : junction),
        .side = keyword(element, "rule", {"rht", "lht"}) == "lht" ? DrivingSide::left : DrivingSide::right,
        .curves = read_curves(element.child("planView")),
        .elevation = read_profile(element.child("elevationProfile"), "elevation", "s"),
        .lane_offset = read_profile(element.visit(permanent_lanes(element)), "laneOffset", "s"),
        .predecessor = read_link(element.child("link").child("predecessor"), Contact::end),
        .successor = read_link(element.child("link").child("successor"), Contact::start)};
    road.superelevation = read_profile(element.child("lateralProfile"), "superelevation", "s");
    close_flat_records(element);
    road.sections = read_sections(element, road.length());
    element.require([&] { validate(RoadNetwork{.roads = {road}}); });

    constexpr double same_length = 0.05;
    if (std::abs(xml::parse_number(text(element, "length")).value_or(road.length()) - road.length()) >
        same_length)
        element.list_as_simplified(phrase("roads that are as long as their curves, and not as they say"),
                                   road.id);
    if (has_gap(road))
        element.list_as_simplified(phrase("roads whose curves do not meet, so that their lanes jump"),
                                   road.id);
    return road;
}

/// Returns the elements of the roads that it added.
std::vector<Element> read_roads(Element root, RoadNetwork& network) {
    std::vector<Element> elements;
    std::set<std::string> ids;
    root.read_each("road", [&](Element element) {
        Road road = read_road(element);
        if (!ids.insert(road.id).second) throw BadElement(element, "has the id of another road");
        network.roads.push_back(std::move(road));
        elements.push_back(element);
    });
    return elements;
}

Connection read_connection(Element element) {
    Connection connection{
        std::string(text(element, "incomingRoad")),
        std::string(text(element, element.attribute("linkedRoad") ? "linkedRoad" : "connectingRoad")),
        contact_of(element, Contact::start)};
    element.read_each("laneLink", [&](Element link) {
        if (!skips_temporary(link))
            connection.lanes.push_back({whole_number(link, "from"), whole_number(link, "to")});
    });
    return connection;
}

void read_junctions(Element root, RoadNetwork& network) {
    std::map<std::string, std::size_t> indices;
    root.read_each("junction", [&](Element element) {
        const std::string id(text(element, "id"));
        if (id.empty()) throw BadElement(element, "has no id");
        const bool is_direct = keyword(element, "type", {"default", "direct"}) == "direct";
        const auto [index, is_new] = indices.emplace(id, network.junctions.size());
        if (is_new)
            network.junctions.push_back({id, is_direct});
        else
            element.list_as_simplified(phrase("junctions with the id of another, which were merged with it"),
                                       id);
        for (const Element connection : element.children("connection"))
            network.junctions[index->second].connections.push_back(read_connection(connection));
    });
}

GeoReference read_geo_reference(Element header) {
    const Element offset = header.child("offset");
    return {header.child("geoReference").text().get(),
            {{number(offset, "x", 0), number(offset, "y", 0)}, number(offset, "hdg", 0)}};
}

const xml::Vocabulary vocabulary{
    .needs_no_note =
        {// Names, versions and bounds.
         "header@revMajor", "header@revMinor", "header@name", "header@version", "header@date",
         "header@vendor", "header@north", "header@south", "header@east", "header@west", "header@maxRoad",
         "header@maxJunc", "header@maxPrg", "junction@name", "connection@id", "lane@id", "predecessor@id",
         "successor@id", "type@type", "signal@name", "signal@dynamic", "object@id", "object@name",
         "outline@id", "outline@fillType", "object@dynamic=no", "object@validLength=0", "cornerLocal@id",
         "cornerRoad@id",
         // Containers.
         "road/surface", "road/railroad",
         // Defaults.
         "offset@z=0", "lane@level=false", "lane@level=0", "connection@type=default",
         "roadMark@weight=standard", "roadMark@material=standard", "roadMark@height=0", "signal@subtype=-1",
         "signal@value=-1", "signal@country=OpenDRIVE", "signal@hOffset=0", "signal@pitch=0", "signal@roll=0",
         "object@zOffset=0", "object@pitch=0", "object@roll=0", "object@height=0", "object@orientation=none",
         "cornerLocal@z=0", "cornerLocal@height=0", "cornerRoad@dz=0", "cornerRoad@height=0",
         "outline@closed=true", "lanes@layer=permanent", "predecessor@layer=permanent",
         "successor@layer=permanent", "validity@layer=permanent", "laneLink@fromLayer=permanent",
         "laneLink@toLayer=permanent", "signal@temporary=false", "object@temporary=false",
         "object@invalidated=false"},
    .unread_sentence = phrase("Not read from the map, but kept in its OpenDRIVE export: {}.")};

Scenario read_root(Element root) {
    if (std::string_view(root.name()) != "OpenDRIVE") {
        throw Error("is not OpenDRIVE: its root element is <{}>", root.name());
    }
    Scenario scenario;
    RoadNetwork& network = scenario.road;
    const std::vector<Element> roads = read_roads(root, network);
    if (roads.empty()) {
        root.throw_first_fault("road");
        throw Error("has no roads");
    }
    read_junctions(root, network);
    const Element header = root.child("header");
    header.try_reading([&] { network.geo_reference = read_geo_reference(header); });
    const Element credit = header.visit(header.find_child_by_attribute("userData", "code", "credit"));
    credit.close();
    network.credit = credit.attribute("value").value();
    validate(network);
    read_furniture(roads, network);
    validate(RoadNetwork{.scenery = network.scenery});

    Account& account = scenario.account;
    note_dangling_links(network, account);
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
    Scenario scenario = xml::read_with_notes(bytes, vocabulary, [&](Element root) {
        // What Nearmiss writes beyond what it reads, such as the sizes of signs, is never more than its
        // defaults.
        if (is_sealed(bytes)) root.close();
        return read_root(root);
    });
    scenario.road.opendrive_source = std::move(bytes);
    return scenario;
}

}  // namespace nearmiss::opendrive
