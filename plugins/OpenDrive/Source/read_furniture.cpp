#include "plugins/OpenDrive/Source/read_furniture.h"

#include <map>
#include <set>

#include "plugins/OpenDrive/Source/layers.h"
#include "plugins/OpenDrive/Source/read_objects.h"
#include "runtime/io/opendrive/signal_types.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::opendrive {
namespace {

constexpr double holding_line_reach = 15;
constexpr double usual_crossing_width = 4;
constexpr double max_crossing_width = 8;

/// Version 1.9 can say that a sign is crossed out or covered.
bool is_invalidated(Element signal) {
    return signal.attribute("invalidated").as_bool();
}

Control control_of(Element signal) {
    if (is_invalidated(signal)) return Control::none;
    const std::string_view type = text(signal, "type");
    if (type == signal_type::light || type == signal_type::arrow_light) return Control::traffic_light;
    // The R codes are those of the United States.
    if (type == signal_type::stop || type == "R1-1") return Control::stop;
    if (type == signal_type::give_way || type == "R1-2") return Control::give_way;
    return Control::none;
}

/// The lowest and the highest lane of each <validity>.
std::vector<std::pair<int, int>> valid_ranges_of(Element placement) {
    std::vector<std::pair<int, int>> ranges;
    placement.read_each("validity", [&](Element range) {
        if (skips_temporary(range)) return;
        const int from = whole_number(range, "fromLane");
        const int to = whole_number(range, "toLane");
        ranges.emplace_back(std::min(from, to), std::max(from, to));
    });
    return ranges;
}

/// Maps often get one of validity and orientation wrong, so this takes the lanes that meet both, or else
/// the valid ones, or else those that face it. A mere post, whose references name its lanes, has none.
std::vector<int> governed_lanes(Element placement, const Road& road, bool may_be_mere_post) {
    const std::string_view orientation = text(placement, "orientation");
    const std::vector<std::pair<int, int>> ranges = valid_ranges_of(placement);
    std::vector<int> both;
    std::vector<int> valid;
    std::vector<int> facing;
    for (const Lane& lane : road.sections[section_at(road, number(placement, "s"))].lanes) {
        if (lane.type != LaneType::driving && lane.type != LaneType::biking) continue;
        const bool faces = orientation != (runs_along(road, lane) ? "-" : "+");
        const bool named = std::ranges::any_of(
            ranges, [&](auto range) { return range.first <= lane.id && lane.id <= range.second; });
        if (faces) facing.push_back(lane.id);
        if (named) valid.push_back(lane.id);
        if (faces && named) both.push_back(lane.id);
    }
    if (!both.empty()) return both;
    return !valid.empty() || (may_be_mere_post && placement.child("validity")) ? valid : facing;
}

/// A place along or across a road.
double coordinate(Element element, const char* name, std::optional<double> absent = std::nullopt) {
    constexpr double farthest = 1e6;
    const double metres = absent ? number(element, name, *absent) : number(element, name);
    if (std::abs(metres) > farthest) throw BadElement(element, "lies far from its road");
    return metres;
}

struct HoldingLine {
    Element element;
    double s = 0;
    bool is_used = false;
};

/// Traffic waits at a painted line near the signal, if there is one, and otherwise at the signal.
double stop_position(Element placement, std::vector<HoldingLine>& holding_lines) {
    const double s = coordinate(placement, "s");
    for (HoldingLine& line : holding_lines) {
        if (text(line.element, "orientation") == text(placement, "orientation") &&
            std::abs(line.s - s) <= holding_line_reach) {
            line.is_used = true;
            return line.s;
        }
    }
    return s;
}

struct SignalIndex {
    std::map<std::string_view, Control> controls;
    std::set<std::string_view> referenced;
};

SignalIndex index_signals(const std::vector<Element>& roads) {
    SignalIndex index;
    for (const Element road : roads) {
        for (const Element signal : road.child("signals").children("signal")) {
            index.controls.emplace(text(signal, "id"), control_of(signal));
        }
        for (const Element reference : road.child("signals").children("signalReference")) {
            index.referenced.insert(text(reference, "id"));
        }
    }
    return index;
}

Crossing zebra_crossing_of(Element signal) {
    const double value = number(signal, "value", 0);
    const double width = value > 0 && value <= max_crossing_width ? value : usual_crossing_width;
    const double onward = text(signal, "orientation") == "-" ? -1 : 1;
    return {coordinate(signal, "s") + onward * width / 2, width};
}

void read_signals(Element signals, const SignalIndex& index, Road& road) {
    std::vector<HoldingLine> holding_lines;
    signals.read_each("signal", [&](Element signal) {
        if (text(signal, "type") == signal_type::holding_line)
            holding_lines.push_back({signal, coordinate(signal, "s")});
    });
    const auto add = [&](Element placement, Control control, bool may_be_mere_post) {
        if (text(placement, "id").empty()) throw BadElement(placement, "has no id");
        road.signals.push_back({std::string(text(placement, "id")), control,
                                stop_position(placement, holding_lines), coordinate(placement, "t", 0),
                                governed_lanes(placement, road, may_be_mere_post)});
        if (road.signals.back().lanes.empty() && !may_be_mere_post && !placement.child("validity"))
            placement.list_as_simplified(phrase("signals that face no lane"));
    };
    signals.read_each("signal", [&](Element signal) {
        const std::string_view type = text(signal, "type");
        if (type == signal_type::arrow_light)
            signal.list_as_simplified(phrase("arrow lights, which govern every turn from their lanes"));
        if (is_invalidated(signal))
            signal.list_as_unread(phrase("signals that are invalidated"), type);
        else if (control_of(signal) != Control::none)
            add(signal, control_of(signal), index.referenced.contains(text(signal, "id")));
        else if (type == signal_type::zebra)
            road.crossings.push_back(zebra_crossing_of(signal));
        else if (type != signal_type::holding_line)
            signal.list_as_unread(phrase("signals other than vehicle lights, stop and give way"), type);
    });
    signals.read_each("signalReference", [&](Element reference) {
        const auto found = index.controls.find(text(reference, "id"));
        if (found == index.controls.end()) throw BadElement(reference, "names a signal that the map lacks");
        if (found->second == Control::none)
            reference.list_as_unread(phrase("references to signals that are not read"));
        else
            add(reference, found->second, false);
    });
    for (const HoldingLine& line : holding_lines) {
        if (line.is_used)
            line.element.close();
        else
            line.element.list_as_unread(phrase("holding lines at no light or sign"));
    }
}

/// An object's corners, with s as x and t as y.
std::vector<Vec2> corners_of(Element object) {
    const Pose road_from_object{{coordinate(object, "s"), coordinate(object, "t", 0)},
                                number(object, "hdg", 0)};
    const Vec2 half{number(object, "length", usual_crossing_width) / 2, number(object, "width", 0) / 2};
    const Element outline = (object.child("outlines") ? object.child("outlines") : object).child("outline");
    std::vector<Vec2> corners;
    for (const Element corner : outline.children("cornerRoad")) {
        corners.push_back({coordinate(corner, "s"), coordinate(corner, "t")});
    }
    for (const Element corner : outline.children("cornerLocal")) {
        corners.push_back(road_from_object * Vec2{coordinate(corner, "u"), coordinate(corner, "v")});
    }
    if (!corners.empty()) return corners;
    for (const Vec2 corner : {half, -half, Vec2{half.x, -half.y}, Vec2{-half.x, half.y}}) {
        corners.push_back(road_from_object * corner);
    }
    return corners;
}

/// Nothing for a crosswalk that runs beside the road and not over it.
std::optional<Crossing> crossing_of(Element object) {
    const auto [first, last] = std::ranges::minmax(corners_of(object), {}, &Vec2::x);
    const double width = last.x - first.x;
    if (width <= 0 || width > max_crossing_width) return std::nullopt;
    return Crossing{(first.x + last.x) / 2, width};
}

/// A crossing in the mouth of a junction spans the whole arm and not just one connecting road, so it
/// becomes the arm's, lying just past its end.
PlacedCrossing placed(const Crossing& crossing, const Road& road, const RoadsById& roads) {
    const bool near_start = crossing.s < road.length() / 2;
    const double inside = near_start ? crossing.s : road.length() - crossing.s;
    const auto& link = near_start ? road.predecessor : road.successor;
    if (road.junction.empty() || inside > max_crossing_width || !link || !link->contact ||
        !roads.contains(link->id))
        return {&road, crossing};
    const Road* arm = roads.at(link->id);
    return {arm, {link->contact == Contact::start ? -inside : arm->length() + inside, crossing.width}};
}

}  // namespace

bool may_govern(Element element) {
    return element.name() == std::string_view("signalReference") || control_of(element) != Control::none;
}

std::optional<PlacedCrossing> crossing_read_from(Element element, const Road& road, const RoadsById& roads) {
    try {
        if (text(element, "type") == signal_type::zebra && !is_invalidated(element))
            return PlacedCrossing{&road, zebra_crossing_of(element)};
        const auto crossing =
            xml::keyword(text(element, "type")) == "crosswalk" ? crossing_of(element) : std::nullopt;
        return crossing ? std::optional(placed(*crossing, road, roads)) : std::nullopt;
    } catch (const BadElement&) {
        return std::nullopt;
    }
}

void read_furniture(const std::vector<Element>& elements, RoadNetwork& network) {
    RoadsById roads;
    for (const Road& road : network.roads) roads.emplace(road.id, &road);
    const auto writable = [&](const Road* road) -> Road& {
        return network.roads[road - network.roads.data()];
    };
    const auto add_crossing = [&](const PlacedCrossing& found) {
        writable(found.road).crossings.push_back(found.crossing);
    };
    const SignalIndex index = index_signals(elements);
    SceneryReader scenery;
    const auto read_scenery = [&](Element object, const Road& road) {
        std::vector<SceneryObject> found = scenery.read(object, road);
        if (found.empty())
            object.list_as_unread(phrase("objects other than crossings and scenery"), text(object, "type"));
        std::ranges::move(found, std::back_inserter(network.scenery));
    };
    for (const Element element : elements) {
        Road& road = writable(roads.at(text(element, "id")));
        read_signals(element.child("signals"), index, road);
        element.child("objects").read_each("object", [&](Element object) {
            if (xml::keyword(text(object, "type")) != "crosswalk")
                read_scenery(object, road);
            else if (const auto crossing = crossing_of(object))
                add_crossing(placed(*crossing, road, roads));
            else
                object.list_as_unread(phrase("crosswalks that do not lie across their road"));
        });
    }
}

}  // namespace nearmiss::opendrive
