#pragma once

#include <vector>

#include "plugins/Shared/xml_reading.h"
#include "runtime/geometry/vector.h"

namespace nearmiss::commonroad {

using xml::BadElement;
using xml::Node;

inline Node required(Node parent, const char* name) {
    const Node child = parent.child(name);
    if (!child) throw BadElement(parent, fmt::format("has no <{}>", name));
    return child;
}

/// The text of a child, without the white space around it. Empty if there is no such child.
inline std::string_view word(Node parent, const char* name) {
    std::string_view text = parent.child_value(name);
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

inline double number(Node parent, const char* name) {
    const Node child = required(parent, name);
    const auto value = xml::parse_number(child.child_value());
    if (!value)
        throw BadElement(
            child, fmt::format("holds \"{}\", which is not a number such as -1.75", child.child_value()));
    return *value;
}

inline double number(Node parent, const char* name, double absent) {
    return parent.child(name) ? number(parent, name) : absent;
}

inline Vec2 point_of(Node point) {
    return {number(point, "x"), number(point, "y")};
}

inline std::vector<Vec2> points_of(Node parent) {
    std::vector<Vec2> points;
    for (const Node point : parent.children("point")) points.push_back(point_of(point));
    return points;
}

}  // namespace nearmiss::commonroad
