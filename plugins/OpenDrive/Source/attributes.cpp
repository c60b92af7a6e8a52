#include "plugins/OpenDrive/Source/attributes.h"

namespace nearmiss::opendrive {

std::string_view text(Node element, const char* name) {
    return element.attribute(name).value();
}

double number(Node element, const char* name) {
    if (!element.attribute(name)) throw BadElement(element, fmt::format("has no {}", name));
    if (const auto value = xml::parse_number(text(element, name))) return *value;
    throw BadElement(element, fmt::format("has {}=\"{}\", which is not a number such as -1.75", name,
                                          text(element, name)));
}

double number(Node element, const char* name, double absent) {
    return text(element, name).empty() ? absent : number(element, name);
}

int whole_number(Node element, const char* name) {
    constexpr double limit = 1e9;
    const double value = number(element, name);
    if (value != std::round(value) || std::abs(value) > limit) {
        throw BadElement(element, fmt::format("has {}=\"{}\", which is not a small whole number", name,
                                              text(element, name)));
    }
    return static_cast<int>(value);
}

Profile read_profile(Node parent, const char* child, const char* start) {
    Profile profile;
    for (const Node piece : parent.children(child)) {
        profile.push_back({number(piece, start), number(piece, "a"), number(piece, "b", 0),
                           number(piece, "c", 0), number(piece, "d", 0)});
    }
    sort_by_s(profile);
    return profile;
}

}  // namespace nearmiss::opendrive
