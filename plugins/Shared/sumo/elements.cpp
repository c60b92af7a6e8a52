#include "plugins/Shared/sumo/elements.h"

#include <ranges>

#include "plugins/Shared/xml_reading.h"

namespace nearmiss::sumo {

std::string_view text_of(pugi::xml_node node, const char* attribute) {
    return node.attribute(attribute).value();
}

double to_number(std::string_view text) {
    if (const auto value = xml::parse_number(text)) return *value;
    throw Error("has \"{}\" where a number belongs", text.substr(0, 40));
}

double number_of(pugi::xml_node node, const char* attribute, double absent) {
    const std::string_view text = text_of(node, attribute);
    return text.empty() ? absent : to_number(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (const auto part : std::views::split(text, separator)) parts.emplace_back(part.begin(), part.end());
    return parts;
}

bool allows(pugi::xml_node lane, std::string_view vehicle_class) {
    const auto lists = [&](const char* attribute) {
        return std::ranges::any_of(split(text_of(lane, attribute), ' '), [&](std::string_view word) {
            return word == vehicle_class || word == "all";
        });
    };
    return lane.attribute("allow") ? lists("allow") : !lists("disallow");
}

LaneType type_of(pugi::xml_node lane) {
    // netconvert lets traffic drive on OpenDRIVE's parking lanes, but keeps their type.
    if (text_of(lane, "type") == "parking") return LaneType::parking;
    if (allows(lane, "passenger") || allows(lane, "bus")) return LaneType::driving;
    if (allows(lane, "pedestrian")) return LaneType::sidewalk;
    if (allows(lane, "bicycle")) return LaneType::biking;
    if (allows(lane, "emergency")) return LaneType::shoulder;
    return allows(lane, "custom1") ? LaneType::parking : LaneType::other;
}

Shape shape_of(std::span<const pugi::xml_node> lanes) {
    Shape shape;
    for (const pugi::xml_node lane : lanes) {
        for (const std::string_view point : split(text_of(lane, "shape"), ' ')) {
            if (point.empty()) continue;
            const auto numbers = split(point, ',');
            if (numbers.size() < 2)
                throw xml::BadElement(lane, phrase("has a shape that is not made of x,y pairs"));
            shape.points.push_back({to_number(numbers[0]), to_number(numbers[1])});
            shape.z.push_back(numbers.size() > 2 ? to_number(numbers[2]) : 0);
        }
        if (shape.points.empty())
            throw xml::BadElement(lane, phrase("has a shape that is not made of x,y pairs"));
    }
    return shape;
}

std::string lane_id(pugi::xml_node connection, const char* edge, const char* lane) {
    return fmt::format("{}_{}", text_of(connection, edge), text_of(connection, lane));
}

}  // namespace nearmiss::sumo
