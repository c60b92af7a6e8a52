#include "plugins/Lanelet2/Source/rules.h"

#include <set>

namespace nearmiss::lanelet2 {
namespace {

const std::set<std::string_view> stop_signs{"stop_sign", "de206", "usR1-1"};
const std::set<std::string_view> give_way_signs{"de205", "usR1-2"};

/// "50", "50 km/h", "25 mph" or "13 m/s".
std::optional<double> speed_in(std::string_view text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789. ")),
                           unit = text.substr(digits.size());
    const auto number = xml::parse_number(digits);
    if (!number || *number <= 0) return std::nullopt;
    return *number * (unit == "mph" ? 0.44704 : unit == "m/s" || unit == "mps" ? 1 : 1 / 3.6);
}

Control control_of(const Osm& osm, Node rule, Node lanelet) {
    const std::string_view kind = tag_of(rule, "subtype");
    if (kind == "traffic_light") return Control::traffic_light;
    const auto shows = [&](const std::set<std::string_view>& codes) {
        return std::ranges::any_of(osm.members(rule, "refers"),
                                   [&](Node sign) { return codes.contains(tag_of(sign, "subtype")); });
    };
    if (kind == "traffic_sign")
        return shows(stop_signs) ? Control::stop : shows(give_way_signs) ? Control::give_way : Control::none;
    if (std::ranges::count(osm.members(rule, "yield"), lanelet) == 0) return Control::none;
    return kind == "all_way_stop" || shows(stop_signs) ? Control::stop : Control::give_way;
}

}  // namespace

void read_rules(const Osm& osm, Node lanelet, GraphLane& lane) {
    lane.speed_limit = speed_in(tag_of(lanelet, "speed_limit"));
    for (const Node rule : osm.members(lanelet, "regulatory_element")) {
        if (tag_of(rule, "subtype") == "speed_limit" && !lane.speed_limit)
            lane.speed_limit = speed_in(tag_of(rule, "sign_type"));
        StopLine line{lane.centre.length(), control_of(osm, rule, lanelet), rule.attribute("id").value()};
        if (line.control <= (lane.stop_line ? lane.stop_line->control : Control::none)) continue;
        double nearest = std::numeric_limits<double>::infinity();
        for (const Node way : osm.members(rule, "ref_line")) {
            const std::vector<Point> points = osm.points_of(way);
            const Projection on = lane.centre.project(lerp(points.front().place, points.back().place, 0.5));
            if (on.distance < nearest) std::tie(nearest, line.s) = std::pair(on.distance, on.s);
        }
        // One rule puts up a sign on each arm.
        if (line.control != Control::traffic_light) line.signal.clear();
        lane.stop_line = line;
    }
}

}  // namespace nearmiss::lanelet2
