#include "plugins/OpenDrive/Source/read_lanes.h"

#include <map>
#include <set>

#include "runtime/road/reference_line.h"

namespace nearmiss::opendrive {
namespace {

LaneType lane_type_of(std::string_view name) {
    static const std::set<std::string_view> driven{"entry",          "exit",          "onRamp",   "offRamp",
                                                   "connectingRamp", "bidirectional", "slipLane", "mwyEntry",
                                                   "mwyExit",        "bus",           "taxi",     "HOV"};
    if (driven.contains(name)) return LaneType::driving;
    if (name == "walking") return LaneType::sidewalk;
    if (name == "stop") return LaneType::shoulder;
    return from_name<LaneType>(name).value_or(LaneType::other);
}

MarkType mark_type_of(std::string_view name) {
    if (name == "solid solid" || name == "solid broken" || name == "broken solid")
        return MarkType::double_solid;
    if (name == "broken broken" || name == "botts dots") return MarkType::broken;
    return from_name<MarkType>(name).value_or(MarkType::none);
}

std::vector<Mark> read_marks(Node lane) {
    std::vector<Mark> marks;
    for (const Node mark : lane.children("roadMark")) {
        marks.push_back(
            {number(mark, "sOffset", 0), mark_type_of(text(mark, "type")), text(mark, "color") == "yellow"});
    }
    sort_by_s(marks);
    return marks;
}

std::optional<double> read_speed(Node speed) {
    const std::string_view max = text(speed, "max");
    if (max.empty() || max == "no limit" || max == "undefined") return std::nullopt;
    constexpr double kmh = 1 / 3.6;
    constexpr double mph = 0.44704;
    const std::string_view unit = text(speed, "unit");
    const double limit = number(speed, "max") * (unit == "km/h" ? kmh : unit == "mph" ? mph : 1);
    return limit > 0 ? std::optional(limit) : std::nullopt;
}

/// The last of the children called `child` that starts at or before `s`.
Node child_at(Node parent, const char* child, const char* start, double s) {
    Node found;
    for (const Node record : parent.children(child)) {
        if (number(record, start, 0) <= s) found = record;
    }
    return found;
}

/// a + scale·b
Profile sum(const Profile& a, double scale, const Profile& b) {
    std::set<double> starts;
    for (const Cubic& piece : a) starts.insert(piece.s);
    for (const Cubic& piece : b) starts.insert(piece.s);
    const auto piece_from = [](const Profile& profile, double s) {
        const auto after = std::ranges::upper_bound(profile, s, {}, &Cubic::s);
        return after == profile.begin() ? Cubic{s} : restarted_at(*std::prev(after), s);
    };
    Profile total;
    for (const double s : starts) {
        const Cubic p = piece_from(a, s);
        const Cubic q = piece_from(b, s);
        total.push_back({s, p.a + scale * q.a, p.b + scale * q.b, p.c + scale * q.c, p.d + scale * q.d});
    }
    return total;
}

/// A <border> is a lane's outer edge, and `inner` is how far out the lanes within it reach.
Profile width_from_border(Node lane, const Profile& inner, double length) {
    const Profile border = read_profile(lane, "border", "sOffset");
    if (border.empty()) return {};
    // Tools disagree on whether a border on the right is a negative t or a positive distance.
    const bool negative = evaluate(border, 0) + evaluate(border, length / 2) + evaluate(border, length) < 0;
    return sum(sum({}, negative ? -1 : 1, border), -1, inner);
}

Lane read_lane(Node element, double length, std::optional<double> road_limit) {
    const std::string_view type = text(element, "type");
    Lane lane{.id = whole_number(element, "id"),
              .type = lane_type_of(type),
              .width = read_profile(element, "width", "sOffset"),
              .marks = read_marks(element),
              .flow = type == "bidirectional"
                          ? Flow::both
                          : from_name<Flow>(text(element, "direction")).value_or(Flow::usual)};
    for (const Node link : element.child("link").children("predecessor")) {
        lane.predecessors.push_back(whole_number(link, "id"));
    }
    for (const Node link : element.child("link").children("successor")) {
        lane.successors.push_back(whole_number(link, "id"));
    }
    const Node own_limit = child_at(element, "speed", "sOffset", length / 2);
    lane.speed_limit = own_limit ? read_speed(own_limit) : road_limit;
    return lane;
}

std::vector<Lane> read_side(Node side, double length, std::optional<double> road_limit) {
    std::multimap<int, Node> outwards;
    for (const Node lane : side.children("lane")) outwards.emplace(std::abs(whole_number(lane, "id")), lane);
    const bool has_borders = side.find_child([](Node lane) { return !lane.child("border").empty(); });
    std::vector<Lane> lanes;
    Profile inner;
    for (const auto& [rank, element] : outwards) {
        Lane& lane = lanes.emplace_back(read_lane(element, length, road_limit));
        if (lane.width.empty()) lane.width = width_from_border(element, inner, length);
        if (has_borders) inner = sum(inner, 1, lane.width);
    }
    return lanes;
}

/// A `singleSide` section describes one side of the road; the other side goes on as it was.
void continue_other_side(LaneSection& before, LaneSection& section) {
    const double passed = section.s - before.s;
    const std::vector<Lane> given = section.lanes;
    for (Lane& earlier : before.lanes) {
        if (std::ranges::any_of(given, [&](const Lane& lane) { return (lane.id > 0) == (earlier.id > 0); }))
            continue;
        Lane& lane = section.lanes.emplace_back(earlier);
        lane.predecessors = earlier.successors = {lane.id};
        for (Cubic& piece : lane.width) {
            if (piece.s < passed) piece = restarted_at(piece, passed);
            piece.s -= passed;
        }
        for (Mark& mark : lane.marks) mark.s = std::max(0.0, mark.s - passed);
    }
}

}  // namespace

std::vector<LaneSection> read_sections(Node road, double length) {
    std::multimap<double, Node> in_order;
    for (const Node section : road.child("lanes").children("laneSection")) {
        in_order.emplace(std::max(0.0, number(section, "s")), section);
    }
    std::vector<LaneSection> sections;
    for (auto entry = in_order.begin(); entry != in_order.end(); ++entry) {
        const auto& [start, element] = *entry;
        const double end = std::next(entry) == in_order.end() ? length : std::next(entry)->first;
        const auto limit = read_speed(child_at(road, "type", "s", (start + end) / 2).child("speed"));
        LaneSection section{start, read_marks(element.child("center").child("lane"))};
        for (const char* side : {"left", "right"}) {
            std::ranges::move(read_side(element.child(side), end - start, limit),
                              std::back_inserter(section.lanes));
        }
        if (element.attribute("singleSide").as_bool() && !sections.empty()) {
            continue_other_side(sections.back(), section);
        }
        std::ranges::sort(section.lanes, std::greater{}, &Lane::id);
        sections.push_back(std::move(section));
    }
    return sections;
}

}  // namespace nearmiss::opendrive
