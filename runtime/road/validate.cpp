#include "runtime/road/validate.h"

#include <algorithm>
#include <set>

#include "runtime/core/error.h"
#include "runtime/geometry/polyline.h"
#include "runtime/road/reference_line.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss {
namespace {

constexpr std::size_t max_roads = 200'000;
constexpr std::size_t max_lanes_across = 100;
constexpr double max_road_length = 1e6;
/// Bounds the memory of whatever samples every lane.
constexpr double max_total_lane_length = 2e7;
constexpr double max_width = 1000;
/// Loose, since the very short pieces of real maps have huge coefficients.
constexpr double max_coefficient = 1e60;

// Written so that NaN fails.
bool within(std::initializer_list<double> values, double limit) {
    return std::ranges::all_of(values, [&](double value) { return std::abs(value) <= limit; });
}

template <class Piece>
void validate_order(const std::vector<Piece>& pieces, std::string_view what) {
    const auto placed = [](const Piece& piece) { return within({piece.s}, max_road_length); };
    if (!std::ranges::all_of(pieces, placed) || !std::ranges::is_sorted(pieces, {}, &Piece::s)) {
        throw Error("the s values of its {} are impossible or out of order", what);
    }
}

/// Four values pin a cubic down, so a piece that is sane at four places is sane between them.
void validate_profile(const Profile& profile, double length, double limit, std::string_view what) {
    validate_order(profile, what);
    for (std::size_t i = 0; i < profile.size(); ++i) {
        const Cubic& piece = profile[i];
        const double end = std::min(length, i + 1 < profile.size() ? profile[i + 1].s : length);
        const double span = std::max(0.0, end - piece.s);
        const auto at = [&](double share) { return evaluate(piece, piece.s + share * span); };
        if (!within({piece.b, piece.c, piece.d}, max_coefficient) ||
            !within({at(0), at(1.0 / 3), at(2.0 / 3), at(1)}, limit)) {
            throw Error("its {} from s = {} is not a number, or goes beyond {} m", what, piece.s, limit);
        }
    }
}

bool is_plausible(const Clothoid& clothoid) {
    return within({clothoid.start_curvature, clothoid.end_curvature}, max_coordinate);
}

bool is_plausible(const ParametricCubic& cubic) {
    const auto& [u, v] = cubic;
    return within({u[0], u[1], u[2], u[3], v[0], v[1], v[2], v[3]}, max_coordinate);
}

void validate_curve(const Curve& curve) {
    if (!(curve.length >= 0 && curve.s + curve.length <= max_road_length)) {
        throw Error("its curve at s = {} is {} m long; a road is between 0 and {} km long", curve.s,
                    curve.length, max_road_length / 1000);
    }
    if (!within({curve.start.position.x, curve.start.position.y, curve.start.heading}, max_coordinate) ||
        !std::visit([](const auto& shape) { return is_plausible(shape); }, curve.shape)) {
        throw Error("its curve at s = {} has an impossible position or shape", curve.s);
    }
}

void validate_section(const LaneSection& section, double length) {
    if (section.s < 0) throw Error("a lane section starts before the road, at s = {}", section.s);
    if (section.lanes.size() > max_lanes_across) {
        throw Error("it has {} lanes, and the limit is {}", section.lanes.size(), max_lanes_across);
    }
    if (std::ranges::adjacent_find(section.lanes, std::less_equal{}, &Lane::id) != section.lanes.end() ||
        std::ranges::count(section.lanes, 0, &Lane::id) > 0) {
        throw Error("its lanes at s = {} repeat an id, are out of order, or include lane 0", section.s);
    }
    validate_order(section.centre_marks, "road marks");
    for (const Lane& lane : section.lanes) {
        validate_profile(lane.width, length, max_width, "lane width");
        validate_order(lane.marks, "road marks");
        if (lane.speed_limit && !(*lane.speed_limit > 0 && std::isfinite(*lane.speed_limit))) {
            throw Error("lane {} has a speed limit of {} m/s", lane.id, *lane.speed_limit);
        }
    }
}

void validate_furniture(const Road& road) {
    for (const Signal& signal : road.signals) {
        if (signal.id.empty() || !within({signal.s, signal.t}, max_road_length)) {
            throw Error("signal \"{}\" has no id or an impossible position", signal.id);
        }
    }
    for (const Crossing& crossing : road.crossings) {
        if (!within({crossing.s}, max_road_length) || !(crossing.width > 0 && crossing.width <= max_width)) {
            throw Error("a crossing has an impossible position or width");
        }
    }
}

/// How much further the reference line goes than its curves say: by the jumps between them, and by cubics
/// that outrun their `length`. A lane's centre line covers that distance too.
double unstated_length(const Road& road) {
    double unstated = 0;
    for (std::size_t i = 0; i < road.curves.size(); ++i) {
        const Curve& curve = road.curves[i];
        double reach = curve.length;
        if (const auto* cubic = std::get_if<ParametricCubic>(&curve.shape))
            reach = std::max(reach, norm({cubic->u[0], cubic->v[0]}) + arc_length(*cubic));
        if (i + 1 < road.curves.size())
            reach = std::max(reach, distance(curve.start.position, road.curves[i + 1].start.position));
        unstated += reach - curve.length;
    }
    return unstated;
}

/// Returns the length of all its lanes.
double validate_road(const Road& road) {
    if (road.curves.empty()) throw Error("it has no reference line");
    if (road.sections.empty()) throw Error("it has no lane section");
    validate_order(road.curves, "curves");
    validate_order(road.sections, "lane sections");
    for (const Curve& curve : road.curves) validate_curve(curve);
    if (road.length() < 0) throw Error("it has no length");
    validate_profile(road.elevation, road.length(), max_coordinate, "elevation");
    validate_profile(road.lane_offset, road.length(), max_width, "lane offset");
    validate_profile(road.superelevation, road.length(), 2 * pi, "superelevation");
    validate_furniture(road);
    double lane_length = 0;
    double most_lanes = 1;
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        const double length = section_end(road, i) - road.sections[i].s;
        validate_section(road.sections[i], length);
        const auto lanes = static_cast<double>(std::max<std::size_t>(1, road.sections[i].lanes.size()));
        lane_length += length * lanes;
        most_lanes = std::max(most_lanes, lanes);
    }
    return lane_length + most_lanes * unstated_length(road);
}

/// Returns the length of its line or outline.
double validate_object(const SceneryObject& object) {
    if (!(object.width >= 0 && object.width <= max_scenery_size && object.height > 0 &&
          object.height <= max_scenery_size))
        throw Error("scenery \"{}\" needs a height and a width of up to {} m", object.id, max_scenery_size);
    if (object.points.size() < (object.width > 0 ? 1 : 3))
        throw Error("scenery \"{}\" needs three corners, or a point and a width", object.id);
    if (object.width == 0 && object.points.size() > max_footprint_corners)
        throw Error("scenery \"{}\" has more than {} corners", object.id, max_footprint_corners);
    if (!object.rises.empty() && object.rises.size() != object.points.size())
        throw Error("scenery \"{}\" needs one rise for each point, or none", object.id);
    double length = 0;
    for (std::size_t i = 0; i < object.points.size(); ++i) {
        if (!within({object.points[i].x, object.points[i].y, object.foot_at(i)}, max_coordinate))
            throw Error("scenery \"{}\" has an impossible position", object.id);
        if (i == 0) continue;
        // A slope is built of steps, so a metre of rise costs as much as many of length.
        constexpr double cost_of_rise = 10;
        length += distance(object.points[i - 1], object.points[i]) +
                  cost_of_rise * std::abs(object.foot_at(i) - object.foot_at(i - 1));
    }
    return length;
}

void validate_scenery(const std::vector<SceneryObject>& scenery) {
    std::set<std::string_view> ids;
    std::size_t points = 0;
    double length = 0;
    for (const SceneryObject& object : scenery) {
        if (object.id.empty() || !ids.insert(object.id).second)
            throw Error("each piece of scenery needs an id of its own, and \"{}\" is none", object.id);
        length += validate_object(object);
        points += object.points.size();
    }
    if (points > max_scenery_points || length > max_scenery_length)
        throw Error("the scenery has more than {} points, or is more than {} km long", max_scenery_points,
                    max_scenery_length / 1000);
}

template <class Item>
void validate_ids(const std::vector<Item>& items, std::string_view what) {
    std::set<std::string_view> ids;
    for (const Item& item : items) {
        if (item.id.empty()) throw Error("a {} has no id", what);
        if (!ids.insert(item.id).second) throw Error("two {}s have the id \"{}\"", what, item.id);
    }
}

}  // namespace

void validate(const RoadNetwork& network) {
    if (network.roads.size() > max_roads) {
        throw Error("there are {} roads, and the limit is {}", network.roads.size(), max_roads);
    }
    validate_scenery(network.scenery);
    validate_ids(network.roads, "road");
    validate_ids(network.junctions, "junction");
    double lane_length = 0;
    for (const Road& road : network.roads) {
        try {
            lane_length += validate_road(road);
        } catch (const Error& error) {
            throw Error("road {}: {}", road.id, error.what());
        }
    }
    if (lane_length > max_total_lane_length) {
        throw Error("there are {:.0f} km of lanes, and the limit is {} km", lane_length / 1000,
                    max_total_lane_length / 1000);
    }
}

}  // namespace nearmiss
