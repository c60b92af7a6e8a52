#include "plugins/OpenDrive/Source/read_lanes.h"

#include <map>
#include <set>

#include "plugins/OpenDrive/Source/layers.h"
#include "runtime/io/xml/speeds.h"
#include "runtime/road/profiles.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::opendrive {
namespace {

LaneType type_of_lane(Element lane) {
    static const std::set<std::string_view> driven{"entry",          "exit",          "onramp",   "offramp",
                                                   "connectingramp", "bidirectional", "sliplane", "mwyentry",
                                                   "mwyexit",        "shared"};
    static const std::set<std::string_view> reserved{"bus", "taxi", "hov"};
    static const std::set<std::string_view> verge{"none", "border", "curb", "restricted"};
    const std::string name = xml::keyword(text(lane, "type"));
    if (reserved.contains(name))
        lane.list_as_simplified(phrase("reserved lanes, which all traffic drives"), name);
    if (driven.contains(name) || reserved.contains(name)) return LaneType::driving;
    if (name == "walking") return LaneType::sidewalk;
    if (name == "stop") return LaneType::shoulder;
    const std::optional<LaneType> type = from_name<LaneType>(name);
    if (!type && !verge.contains(name))
        lane.list_as_simplified(phrase("lanes of other types, which became verge"), text(lane, "type"));
    return type.value_or(LaneType::other);
}

MarkType type_of_mark(Element mark) {
    const std::string name = xml::keyword(text(mark, "type"));
    if (name == "solid solid") return MarkType::double_solid;
    if (const auto type = from_name<MarkType>(name)) return *type;
    if (!name.empty()) mark.list_as_simplified(phrase("road marks that are drawn as another kind"), name);
    if (name == "solid broken" || name == "broken solid") return MarkType::double_solid;
    return name == "broken broken" || name == "botts dots" ? MarkType::broken : MarkType::none;
}

Mark read_mark(Element element) {
    const Mark mark{number(element, "sOffset", 0), type_of_mark(element),
                    keyword(element, "color", {"standard", "white", "yellow"}) == "yellow"};
    // Whether it may be crossed needs no note where its type implies the same.
    const bool may_cross = mark.type == MarkType::broken || mark.type == MarkType::none;
    if (xml::keyword(element.peek().attribute("laneChange").value()) == (may_cross ? "both" : "none"))
        element.attribute("laneChange");
    return mark;
}

std::vector<Mark> read_marks(Element lane) {
    std::vector<Mark> marks;
    lane.read_each("roadMark", [&](Element mark) { marks.push_back(read_mark(mark)); });
    sort_by_s(marks);
    return marks;
}

std::optional<double> read_speed(Element speed) {
    const std::string max = xml::keyword(text(speed, "max"));
    const auto unit = xml::speed_unit(text(speed, "unit"), 1);
    if (max.empty() || max == "no limit" || max == "undefined") return std::nullopt;
    if (!unit)
        throw BadElement(speed,
                         fmt::format("has the unit {}, which is not m/s, km/h or mph", text(speed, "unit")));
    const double limit = number(speed, "max") * *unit;
    return limit > 0 ? std::optional(limit) : std::nullopt;
}

/// A speed limit, or the lack of one, from `s` to the next record.
struct SpeedRecord {
    double s = 0;
    std::optional<double> limit;
    Element element;
};

std::vector<SpeedRecord> read_road_speeds(Element road) {
    std::vector<SpeedRecord> records;
    road.read_each("type", [&](Element type) {
        records.push_back({number(type, "s", 0), read_speed(type.child("speed")), type});
    });
    sort_by_s(records);
    return records;
}

std::vector<SpeedRecord> read_lane_speeds(Element lane) {
    std::vector<SpeedRecord> records;
    lane.read_each("speed", [&](Element speed) {
        records.push_back({number(speed, "sOffset", 0), read_speed(speed), speed});
    });
    sort_by_s(records);
    return records;
}

/// A lane has one limit in a section: the one that holds at its middle, or else `usual`.
std::optional<double> limit_between(const std::vector<SpeedRecord>& records, double from, double to,
                                    std::optional<double> usual) {
    constexpr double same_place = 0.01;
    const auto after = [&](double s) { return std::ranges::upper_bound(records, s, {}, &SpeedRecord::s); };
    const auto limit_before = [&](auto next) {
        return next == records.begin() ? usual : std::prev(next)->limit;
    };
    for (auto record = after(from + same_place); record != records.end() && record->s < to - same_place;
         ++record) {
        if (record->limit != limit_before(record))
            record->element.list_as_simplified(
                phrase("changes of speed limit within a lane section, which takes the limit at its middle"));
    }
    return limit_before(after((from + to) / 2));
}

/// A <border> is a lane's outer edge, and `inner` is how far out the lanes within it reach.
Profile width_from_border(Element lane, const Profile& inner, double length) {
    const Profile border = read_profile(lane, "border", "sOffset");
    if (border.empty()) return {};
    // Tools disagree on whether a border on the right is a negative t or a positive distance.
    const bool negative = evaluate(border, 0) + evaluate(border, length / 2) + evaluate(border, length) < 0;
    return sum(sum({}, negative ? -1 : 1, border), -1, inner);
}

Flow flow_of(Element lane) {
    const std::string direction = keyword(lane, "direction", {"standard", "reversed", "both"});
    if (xml::keyword(text(lane, "type")) == "bidirectional") return Flow::both;
    return from_name<Flow>(direction).value_or(Flow::usual);
}

Lane read_lane(Element element, double length, std::optional<double> road_limit) {
    Lane lane{.id = whole_number(element, "id"),
              .type = type_of_lane(element),
              .width = read_profile(element, "width", "sOffset"),
              .marks = read_marks(element),
              .speed_limit = limit_between(read_lane_speeds(element), 0, length, road_limit),
              .flow = flow_of(element)};
    const Element links = element.child("link");
    const auto read_links = [&](const char* name, std::vector<int>& ids) {
        links.read_each(name, [&](Element link) {
            if (!skips_temporary(link)) ids.push_back(whole_number(link, "id"));
        });
    };
    read_links("predecessor", lane.predecessors);
    read_links("successor", lane.successors);
    return lane;
}

std::vector<Lane> read_side(Element side, double length, std::optional<double> road_limit) {
    std::map<int, Element> outwards;
    side.read_each("lane", [&](Element lane) {
        const int id = whole_number(lane, "id");
        if (id == 0 || !outwards.emplace(std::abs(id), lane).second)
            throw BadElement(lane, "has the id of another lane of its section");
        if ((id > 0) != (side.name() == std::string_view("left")))
            lane.list_as_simplified(phrase("lanes under the wrong side, which lie where their ids say"));
    });
    const bool has_borders =
        side.find_child([](pugi::xml_node lane) { return !lane.child("border").empty(); });
    std::vector<Lane> lanes;
    Profile inner;
    for (const auto& [rank, element] : outwards) {
        Lane& lane = lanes.emplace_back(read_lane(element, length, road_limit));
        if (lane.width.empty()) lane.width = width_from_border(element, inner, length);
        if (lane.width.empty() && lane.type == LaneType::driving)
            element.list_as_simplified(phrase("driving lanes without a width, which nobody drives"));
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

std::vector<LaneSection> read_sections(Element road, double length) {
    std::multimap<double, Element> in_order;
    for (const pugi::xml_node layer : road.peek().children("lanes")) {
        if (layer != permanent_lanes(road)) skips_temporary(road.visit(layer));
    }
    road.visit(permanent_lanes(road)).read_each("laneSection", [&](Element section) {
        in_order.emplace(std::max(0.0, number(section, "s")), section);
    });
    const std::vector<SpeedRecord> speeds = read_road_speeds(road);
    std::vector<LaneSection> sections;
    for (auto entry = in_order.begin(); entry != in_order.end(); ++entry) {
        const auto& [start, element] = *entry;
        const double end = std::next(entry) == in_order.end() ? length : std::next(entry)->first;
        const auto limit = limit_between(speeds, start, end, std::nullopt);
        const Element centre = element.child("center").child("lane");
        // The centre lane has no width and no traffic, so these say nothing.
        centre.attribute("type");
        for (const char* link : {"predecessor", "successor"}) centre.child("link").children(link);
        LaneSection section{start, read_marks(centre)};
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
