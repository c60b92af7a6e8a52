#include "plugins/OpenDrive/Source/as_opened/nodes.h"

#include <map>

#include "runtime/road/origins.h"

namespace nearmiss::opendrive {
namespace {

constexpr double same_number = 1e-7;

/// The first child that the schema has after those called `name`. What it does not name comes last.
Node next_after(Node parent, std::string_view name) {
    static const std::map<std::string_view, std::vector<std::string_view>> orders{
        {"OpenDRIVE", {"header", "road", "controller", "junction"}},
        {"road",
         {"link", "type", "planView", "elevationProfile", "lateralProfile", "lanes", "objects", "signals"}},
        {"link", {"predecessor", "successor"}},
        {"planView", {"geometry"}},
        {"elevationProfile", {"elevation"}},
        {"lateralProfile", {"superelevation", "crossfall", "shape"}},
        {"lanes", {"laneOffset", "laneSection"}},
        {"laneSection", {"left", "center", "right"}},
        {"lane",
         {"link", "width", "border", "roadMark", "material", "visibility", "speed", "access", "height",
          "rule"}},
        {"objects", {"object", "objectReference", "tunnel", "bridge"}},
        {"object", {"repeat", "outline", "outlines"}},
        {"signals", {"signal", "signalReference"}},
        {"signal", {"validity"}},
        {"signalReference", {"validity"}},
        {"junction", {"connection"}}};
    const auto order = orders.find(parent.name());
    if (order == orders.end()) return {};
    const auto rank = [&](std::string_view each) { return std::ranges::find(order->second, each); };
    return parent.find_child(
        [&](Node child) { return child.type() == pugi::node_element && rank(child.name()) > rank(name); });
}

}  // namespace

std::vector<Node> children_of(Node parent) {
    return {parent.begin(), parent.end()};
}

void remove_children(Node parent, const char* name) {
    while (parent.remove_child(name)) continue;
}

Node insert_copy(Node parent, Node original) {
    const Node next = next_after(parent, original.name());
    return next ? parent.insert_copy_before(original, next) : parent.append_copy(original);
}

void insert_move(Node parent, Node moved) {
    if (moved.parent() == parent) return;
    const Node next = next_after(parent, moved.name());
    next ? parent.insert_move_before(moved, next) : parent.append_move(moved);
}

Node child_of(Node parent, const char* name) {
    if (const Node child = parent.child(name)) return child;
    const Node next = next_after(parent, name);
    return next ? parent.insert_child_before(name, next) : parent.append_child(name);
}

void take_children(Node parent, const char* name, Node other) {
    remove_children(parent, name);
    for (const Node child : other.children(name)) insert_copy(parent, child);
}

double number_in(Node element, const char* attribute) {
    return xml::parse_number(element.attribute(attribute).value()).value_or(0);
}

void set_number(Node element, const char* attribute, double value) {
    if (std::abs(number_in(element, attribute) - value) > same_number)
        set_text(element, attribute, fmt::format("{}", value));
}

void set_text(Node element, const char* attribute, std::string_view value) {
    pugi::xml_attribute own = element.attribute(attribute);
    (own ? own : element.append_attribute(attribute)).set_value(std::string(value).c_str());
}

void copy_records(Node parent, Node donor, const char* start, const RoadOrigin& origin) {
    constexpr double same_s = 1e-6;
    const RoadOrigin rising{origin.s, origin.end, "", std::min(origin.from, origin.to),
                            std::max(origin.from, origin.to)};
    std::map<std::string_view, double> in_force;
    for (const Node record : donor.children()) {
        if (const double s = number_in(record, start); record.attribute(start) && s <= rising.from + same_s)
            in_force[record.name()] = std::max(in_force[record.name()], s);
    }
    for (const Node record : donor.children()) {
        const double s = number_in(record, start);
        const double end = record.attribute("length") ? s + number_in(record, "length") : HUGE_VAL;
        if (!record.attribute(start) || s >= rising.to - same_s || end <= rising.from ||
            (end == HUGE_VAL && s < in_force[record.name()]))
            continue;
        const Node copy = insert_copy(parent, record);
        const double first = s_after(rising, std::max(s, rising.from));
        set_number(copy, start, first);
        if (end < HUGE_VAL) set_number(copy, "length", s_after(rising, std::min(end, rising.to)) - first);
    }
}

void remove_records(Node parent, const char* start) {
    for (const Node child : children_of(parent)) {
        if (child.attribute(start)) parent.remove_child(child);
    }
}

}  // namespace nearmiss::opendrive
