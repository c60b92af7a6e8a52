#include "plugins/OpenDrive/Source/read_furniture.h"

#include <map>
#include <set>

#include "plugins/OpenDrive/Source/signal_types.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::opendrive {
namespace {

constexpr double holding_line_reach = 15;
constexpr double usual_crossing_width = 4;
constexpr double max_crossing_width = 8;

Control control_of(Node signal) {
    const std::string_view type = text(signal, "type");
    if (type == signal_type::light || type == signal_type::arrow_light) return Control::traffic_light;
    // The R codes are those of the United States.
    if (type == signal_type::stop || type == "R1-1") return Control::stop;
    if (type == signal_type::give_way || type == "R1-2") return Control::give_way;
    return Control::none;
}

bool is_valid_for(Node placement, int lane) {
    const auto ranges = placement.children("validity");
    return std::any_of(ranges.begin(), ranges.end(), [&](Node range) {
        const int from = whole_number(range, "fromLane");
        const int to = whole_number(range, "toLane");
        return std::min(from, to) <= lane && lane <= std::max(from, to);
    });
}

/// Maps often get one of validity and orientation wrong, so this takes the lanes that meet both, or else
/// the valid ones, or else those that face it. A mere post, whose references name its lanes, has none.
std::vector<int> governed_lanes(Node placement, const Road& road, bool may_be_mere_post) {
    const std::string_view orientation = text(placement, "orientation");
    std::vector<int> both;
    std::vector<int> valid;
    std::vector<int> facing;
    for (const Lane& lane : road.sections[section_at(road, number(placement, "s"))].lanes) {
        if (lane.type != LaneType::driving && lane.type != LaneType::biking) continue;
        const bool faces = orientation != (runs_along(road, lane) ? "-" : "+");
        const bool named = is_valid_for(placement, lane.id);
        if (faces) facing.push_back(lane.id);
        if (named) valid.push_back(lane.id);
        if (faces && named) both.push_back(lane.id);
    }
    if (!both.empty()) return both;
    return !valid.empty() || (may_be_mere_post && placement.child("validity")) ? valid : facing;
}

/// Traffic waits at a painted line near the signal, if there is one, and otherwise at the signal.
double stop_position(Node placement, const std::vector<Node>& holding_lines) {
    const double s = number(placement, "s");
    for (const Node line : holding_lines) {
        if (text(line, "orientation") == text(placement, "orientation") &&
            std::abs(number(line, "s") - s) <= holding_line_reach) {
            return number(line, "s");
        }
    }
    return s;
}

struct SignalIndex {
    std::map<std::string_view, Control> controls;
    std::set<std::string_view> referenced;
};

SignalIndex index_signals(Node root) {
    SignalIndex index;
    for (const Node road : root.children("road")) {
        for (const Node signal : road.child("signals").children("signal")) {
            index.controls.emplace(text(signal, "id"), control_of(signal));
        }
        for (const Node reference : road.child("signals").children("signalReference")) {
            index.referenced.insert(text(reference, "id"));
        }
    }
    return index;
}

/// Returns how many it passed over.
std::size_t read_signals(Node signals, const SignalIndex& index, Road& road) {
    std::vector<Node> holding_lines;
    for (const Node signal : signals.children("signal")) {
        if (text(signal, "type") == signal_type::holding_line) holding_lines.push_back(signal);
    }
    const auto add = [&](Node placement, Control control, bool may_be_mere_post) {
        road.signals.push_back({std::string(text(placement, "id")), control,
                                stop_position(placement, holding_lines), number(placement, "t", 0),
                                governed_lanes(placement, road, may_be_mere_post)});
    };
    std::size_t unread = 0;
    for (const Node signal : signals.children("signal")) {
        const std::string_view id = text(signal, "id");
        if (control_of(signal) != Control::none && !id.empty()) {
            add(signal, control_of(signal), index.referenced.contains(id));
        } else if (text(signal, "type") == signal_type::zebra) {
            const double value = number(signal, "value", 0);
            const double width = value > 0 && value <= max_crossing_width ? value : usual_crossing_width;
            const double onward = text(signal, "orientation") == "-" ? -1 : 1;
            road.crossings.push_back({number(signal, "s") + onward * width / 2, width});
        } else if (text(signal, "type") != signal_type::holding_line) {
            ++unread;
        }
    }
    for (const Node reference : signals.children("signalReference")) {
        const auto found = index.controls.find(text(reference, "id"));
        if (found != index.controls.end() && !found->first.empty() && found->second != Control::none) {
            add(reference, found->second, false);
        }
    }
    return unread;
}

/// An object's corners, with s as x and t as y.
std::vector<Vec2> corners_of(Node object) {
    const Pose road_from_object{{number(object, "s"), number(object, "t", 0)}, number(object, "hdg", 0)};
    const Node outline = (object.child("outlines") ? object.child("outlines") : object).child("outline");
    std::vector<Vec2> corners;
    for (const Node corner : outline.children("cornerRoad")) {
        corners.push_back({number(corner, "s"), number(corner, "t")});
    }
    for (const Node corner : outline.children("cornerLocal")) {
        corners.push_back(road_from_object * Vec2{number(corner, "u"), number(corner, "v")});
    }
    if (!corners.empty()) return corners;
    const Vec2 half{number(object, "length", usual_crossing_width) / 2, number(object, "width", 0) / 2};
    for (const Vec2 corner : {half, -half, Vec2{half.x, -half.y}, Vec2{-half.x, half.y}}) {
        corners.push_back(road_from_object * corner);
    }
    return corners;
}

/// Nothing for another object, or for a crosswalk that runs beside the road and not over it.
std::optional<Crossing> crossing_of(Node object) {
    if (text(object, "type") != "crosswalk") return std::nullopt;
    const auto [first, last] = std::ranges::minmax(corners_of(object), {}, &Vec2::x);
    const double width = last.x - first.x;
    if (width <= 0 || width > max_crossing_width) return std::nullopt;
    return Crossing{(first.x + last.x) / 2, width};
}

/// A crossing in the mouth of a junction spans the whole arm and not just one connecting road, so it
/// becomes the arm's, lying just past its end.
void place_crossing(const Crossing& crossing, Road& road, const std::map<std::string_view, Road*>& roads) {
    const bool near_start = crossing.s < road.length() / 2;
    const double inside = near_start ? crossing.s : road.length() - crossing.s;
    const auto& link = near_start ? road.predecessor : road.successor;
    if (road.junction.empty() || inside > max_crossing_width || !link || !link->contact ||
        !roads.contains(link->id)) {
        road.crossings.push_back(crossing);
        return;
    }
    Road& arm = *roads.at(link->id);
    arm.crossings.push_back(
        {link->contact == Contact::start ? -inside : arm.length() + inside, crossing.width});
}

}  // namespace

UnreadFurniture read_furniture(Node root, RoadNetwork& network) {
    std::map<std::string_view, Road*> roads;
    for (Road& road : network.roads) roads.emplace(road.id, &road);
    const SignalIndex index = index_signals(root);
    UnreadFurniture unread;
    for (const Node element : root.children("road")) {
        Road& road = *roads.at(text(element, "id"));
        unread.signals += read_signals(element.child("signals"), index, road);
        for (const Node object : element.child("objects").children("object")) {
            if (const auto crossing = crossing_of(object)) {
                place_crossing(*crossing, road, roads);
            } else {
                ++unread.objects;
            }
        }
    }
    return unread;
}

}  // namespace nearmiss::opendrive
