#include "plugins/OpenDrive/Source/write.h"

#include <set>

#include "plugins/OpenDrive/Source/write_objects.h"
#include "runtime/core/error.h"
#include "runtime/io/opendrive/numbering.h"
#include "runtime/io/opendrive/seal.h"
#include "runtime/io/opendrive/signal_types.h"
#include "runtime/io/xml/writing.h"
#include "runtime/road/reference_line.h"
#include "runtime/road/validate.h"

namespace nearmiss::opendrive {
namespace {

using Node = pugi::xml_node;
using xml::add;

constexpr double mark_width = 0.15;

void write_profile(Node parent, const char* name, const char* start, const Profile& profile) {
    for (const Cubic& given : profile) {
        const Cubic piece = given.s < 0 ? restarted_at(given, 0) : given;
        add(parent, name, {{start, piece.s}, {"a", piece.a}, {"b", piece.b}, {"c", piece.c}, {"d", piece.d}});
    }
}

void write_shape(Node geometry, const Clothoid& clothoid) {
    const auto [start, end] = clothoid;
    if (start != end) {
        add(geometry, "spiral", {{"curvStart", start}, {"curvEnd", end}});
    } else if (start != 0) {
        add(geometry, "arc", {{"curvature", start}});
    } else {
        add(geometry, "line");
    }
}

void write_shape(Node geometry, const ParametricCubic& cubic) {
    const auto& [u, v] = cubic;
    const Node shape = add(geometry, "paramPoly3", {{"pRange", "normalized"}});
    for (std::size_t power = 0; power < u.size(); ++power) {
        const std::string letter(1, "abcd"[power]);
        xml::set(shape, {(letter + "U").c_str(), u[power]});
        xml::set(shape, {(letter + "V").c_str(), v[power]});
    }
}

void write_curves(Node plan_view, const Road& road) {
    for (const auto& [s, start, length, shape] : road.curves) {
        if (length <= 0) continue;
        const Node geometry = add(plan_view, "geometry",
                                  {{"s", s},
                                   {"x", start.position.x},
                                   {"y", start.position.y},
                                   {"hdg", start.heading},
                                   {"length", length}});
        std::visit([&](const auto& kind) { write_shape(geometry, kind); }, shape);
    }
}

void write_marks(Node lane, const std::vector<Mark>& marks) {
    for (const Mark& mark : marks) {
        const bool may_cross = mark.type == MarkType::broken || mark.type == MarkType::none;
        add(lane, "roadMark",
            {{"sOffset", std::max(0.0, mark.s)},
             {"type", mark.type == MarkType::double_solid ? "solid solid" : name_of(mark.type)},
             {"weight", "standard"},
             {"color", mark.yellow ? "yellow" : "standard"},
             {"width", mark_width},
             {"laneChange", may_cross ? "both" : "none"}});
    }
}

std::string_view type_name(const Lane& lane) {
    // Version 1.7 cannot reverse a lane; a two-way lane at least allows its traffic.
    if (lane.type == LaneType::driving && lane.flow != Flow::usual) return "bidirectional";
    return lane.type == LaneType::other ? "none" : name_of(lane.type);
}

/// Which ends of a section have lane links. Where a road meets a junction, the junction has them instead.
struct LinkedEnds {
    bool start = false;
    bool end = false;
};

void write_lane(Node side, const Lane& lane, LinkedEnds linked) {
    const Node element = add(side, "lane", {{"id", lane.id}, {"type", type_name(lane)}, {"level", "false"}});
    const Node link = add(element, "link");
    if (linked.start) {
        for (const int id : lane.predecessors) add(link, "predecessor", {{"id", id}});
    }
    if (linked.end) {
        for (const int id : lane.successors) add(link, "successor", {{"id", id}});
    }
    write_profile(element, "width", "sOffset", lane.width.empty() ? Profile(1) : lane.width);
    write_marks(element, lane.marks);
    if (lane.speed_limit)
        add(element, "speed", {{"sOffset", 0}, {"max", *lane.speed_limit}, {"unit", "m/s"}});
}

void write_section(Node lanes, const LaneSection& section, LinkedEnds linked) {
    const Node element = add(lanes, "laneSection", {{"s", section.s}});
    const auto write_side = [&](const char* name, bool is_left) {
        for (const Lane& lane : section.lanes) {
            if ((lane.id > 0) == is_left)
                write_lane(element.child(name) ? element.child(name) : add(element, name), lane, linked);
        }
    };
    write_side("left", true);
    write_marks(add(add(element, "center"), "lane", {{"id", 0}, {"type", "none"}, {"level", "false"}}),
                section.centre_marks);
    write_side("right", false);
}

/// "+" governs traffic towards rising s, "-" the opposite, and "none" both.
std::string_view orientation_of(const Road& road, const Signal& signal) {
    bool along = false;
    bool against = false;
    for (const Lane& lane : road.sections[section_at(road, signal.s)].lanes) {
        if (std::ranges::count(signal.lanes, lane.id) > 0) (runs_along(road, lane) ? along : against) = true;
    }
    return along == against ? "none" : along ? "+" : "-";
}

void describe_signal(Node element, const Signal& signal) {
    const bool light = signal.control == Control::traffic_light;
    const std::string_view sign = signal.control == Control::stop ? signal_type::stop : signal_type::give_way;
    for (const xml::Attribute& attribute : {xml::Attribute{"name", signal.id},
                                            {"dynamic", light ? "yes" : "no"},
                                            {"country", light ? "OpenDRIVE" : "DE"},
                                            {"type", light ? signal_type::light : sign},
                                            {"subtype", -1},
                                            {"zOffset", 2.2},
                                            {"height", 0.9},
                                            {"width", light ? 0.35 : 0.9}}) {
        xml::set(element, attribute);
    }
}

/// CARLA sees a crossing only by an <outline> directly in the object, whose last corner is its first.
void write_outline(Node object, double length, double width) {
    const Node outline = add(object, "outline");
    for (const Vec2 side : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}})
        add(outline, "cornerLocal",
            {{"u", side.x * length / 2}, {"v", side.y * width / 2}, {"z", 0}, {"height", 0}});
}

template <class Item>
std::vector<std::string> ids_of(const std::vector<Item>& items) {
    std::vector<std::string> ids;
    for (const Item& item : items) ids.push_back(item.id);
    return ids;
}

std::vector<std::string> signal_ids(const RoadNetwork& network) {
    std::vector<std::string> ids;
    for (const Road& road : network.roads) std::ranges::move(ids_of(road.signals), std::back_inserter(ids));
    return ids;
}

/// How ids are spelled in the file.
class WrittenIds {
public:
    WrittenIds(const std::vector<std::string>& ids, bool are_kept) : numbers_(ids), are_kept_(are_kept) {}

    std::optional<std::string> find(const std::string& id) const {
        return numbers_.find(id) ? std::optional((*this)[id]) : std::nullopt;
    }
    std::string operator[](const std::string& id) const {
        return are_kept_ ? id : std::to_string(numbers_[id]);
    }

private:
    Numbering numbers_;
    bool are_kept_;
};

class NetworkWriter {
public:
    explicit NetworkWriter(const RoadNetwork& network, bool keeps_ids = false)
        : roads_(ids_of(network.roads), keeps_ids),
          junctions_(ids_of(network.junctions), keeps_ids),
          signals_(signal_ids(network), keeps_ids) {}

    void write_road(Node root, const Road& road) {
        if (road.length() <= 0) throw Error("road {} has no length", road.id);
        const Node element = add(root, "road",
                                 {{"id", roads_[road.id]},
                                  {"name", road.name},
                                  {"junction", junctions_.find(road.junction).value_or("-1")},
                                  {"length", road.length()},
                                  {"rule", road.side == DrivingSide::left ? "LHT" : "RHT"}});
        const Node link = add(element, "link");
        const LinkedEnds to_roads{write_link(link, "predecessor", road.predecessor),
                                  write_link(link, "successor", road.successor)};
        write_curves(add(element, "planView"), road);
        write_profile(add(element, "elevationProfile"), "elevation", "s",
                      road.elevation.empty() ? Profile(1) : road.elevation);
        if (!road.superelevation.empty())
            write_profile(add(element, "lateralProfile"), "superelevation", "s", road.superelevation);
        const Node lanes = add(element, "lanes");
        write_profile(lanes, "laneOffset", "s", road.lane_offset);
        for (std::size_t i = 0; i < road.sections.size(); ++i) {
            write_section(lanes, road.sections[i],
                          {i > 0 || to_roads.start, i + 1 < road.sections.size() || to_roads.end});
        }
        if (!road.crossings.empty()) write_crossings(add(element, "objects"), road);
        if (!road.signals.empty()) write_signals(add(element, "signals"), road);
    }

    void write_junction(Node root, const Junction& junction) const {
        const Node element =
            add(root, "junction",
                {{"id", junctions_[junction.id]}, {"type", junction.direct ? "direct" : "default"}});
        int count = 0;
        for (const Connection& connection : junction.connections) {
            if (!roads_.find(connection.incoming) || !roads_.find(connection.connecting)) continue;
            const Node entry =
                add(element, "connection",
                    {{"id", count++},
                     {"incomingRoad", roads_[connection.incoming]},
                     {junction.direct ? "linkedRoad" : "connectingRoad", roads_[connection.connecting]},
                     {"contactPoint", name_of(connection.contact)}});
            for (const LaneLink& link : connection.lanes)
                add(entry, "laneLink", {{"from", link.from}, {"to", link.to}});
        }
    }

private:
    /// Returns whether it leads to a road.
    bool write_link(Node parent, const char* name, const std::optional<RoadLink>& link) const {
        const auto target = link ? (link->contact ? roads_ : junctions_).find(link->id) : std::nullopt;
        if (!target) return false;
        const Node element =
            add(parent, name, {{"elementType", link->contact ? "road" : "junction"}, {"elementId", *target}});
        if (link->contact) xml::set(element, {"contactPoint", name_of(*link->contact)});
        return link->contact.has_value();
    }

    void write_crossings(Node objects, const Road& road) {
        for (const Crossing& crossing : road.crossings) {
            const double s = std::clamp(crossing.s, 0.0, road.length());
            const auto [right, left] = carriageway_at(road, s);
            const Node object = add(objects, "object",
                                    {{"id", ++object_count_},
                                     {"type", "crosswalk"},
                                     {"s", s},
                                     {"t", (left + right) / 2},
                                     {"zOffset", 0},
                                     {"hdg", 0},
                                     {"orientation", "none"},
                                     {"length", crossing.width},
                                     {"width", left - right}});
            write_outline(object, crossing.width, left - right);
        }
    }

    /// The first use of an id is the signal, and later ones refer to it. The schema wants those last.
    void write_signals(Node signals, const Road& road) {
        Node last_signal;
        for (const Signal& signal : road.signals) {
            if (signal.control == Control::none) continue;
            const bool first = written_signals_.insert(signal.id).second;
            Node element = add(signals, first ? "signal" : "signalReference",
                               {{"id", signals_[signal.id]},
                                {"s", std::clamp(signal.s, 0.0, road.length())},
                                {"t", signal.t},
                                {"orientation", orientation_of(road, signal)}});
            for (const int lane : signal.lanes.empty() ? std::vector{0} : signal.lanes) {
                add(element, "validity", {{"fromLane", lane}, {"toLane", lane}});
            }
            if (!first) continue;
            describe_signal(element, signal);
            last_signal =
                last_signal ? signals.insert_move_after(element, last_signal) : signals.prepend_move(element);
        }
    }

    WrittenIds roads_;
    WrittenIds junctions_;
    WrittenIds signals_;
    std::set<std::string> written_signals_;
    int object_count_ = 0;
};

}  // namespace

void write_with_own_ids(Node root, const RoadNetwork& network, std::span<const Road* const> roads) {
    NetworkWriter writer(network, true);
    for (const Road* road : roads) writer.write_road(root, *road);
    for (const Junction& junction : network.junctions) writer.write_junction(root, junction);
}

std::string write_network(const RoadNetwork& network) {
    if (network.roads.empty()) throw Error("the scenario has no road to write");
    validate(network);
    pugi::xml_document document;
    const Node root = add(document, "OpenDRIVE");
    const Node header = add(root, "header", {{"revMajor", 1}, {"revMinor", 7}, {"vendor", "Nearmiss"}});
    if (const auto& [projection, origin] = network.geo_reference; !projection.empty()) {
        add(header, "geoReference").append_child(pugi::node_cdata).set_value(projection.c_str());
        if (origin != Pose())
            add(header, "offset",
                {{"x", origin.position.x}, {"y", origin.position.y}, {"z", 0}, {"hdg", origin.heading}});
    }
    if (!network.credit.empty()) add(header, "userData", {{"code", "credit"}, {"value", network.credit}});
    NetworkWriter writer(network);
    for (const Road& road : network.roads) writer.write_road(root, road);
    for (const Junction& junction : network.junctions) writer.write_junction(root, junction);
    write_scenery(root, network.scenery);
    const std::string bytes = xml::bytes_of(document);
    return bytes + seal_for(bytes);
}

}  // namespace nearmiss::opendrive
