#include "runtime/road/edit/stations.h"

#include <algorithm>
#include <limits>

#include "runtime/road/origins.h"
#include "runtime/road/profiles.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

constexpr double same_s = 1e-6;
constexpr double endless = std::numeric_limits<double>::infinity();
constexpr std::array profiles_of_road{&Road::elevation, &Road::lane_offset, &Road::superelevation};

/// The p at which `share` of the curve's length lies behind.
double parameter_at(const ParametricCubic& cubic, double share) {
    constexpr int halvings = 50;
    const double wanted = share * arc_length(cubic);
    double low = 0, high = 1;
    for (int i = 0; i < halvings; ++i) {
        const double p = (low + high) / 2;
        (arc_length(cubic, p) < wanted ? low : high) = p;
    }
    return high;
}

Curve curve_between(const Curve& curve, double from, double to) {
    if (from <= 0 && to >= curve.length) return curve;
    Curve part{0, pose_at(curve, from), to - from};
    if (const auto* clothoid = std::get_if<Clothoid>(&curve.shape)) {
        const auto at = [&](double s) {
            return std::lerp(clothoid->start_curvature, clothoid->end_curvature, s / curve.length);
        };
        part.shape = Clothoid{at(from), at(to)};
        return part;
    }
    const auto& whole = std::get<ParametricCubic>(curve.shape);
    const double first = parameter_at(whole, from / curve.length);
    const double span = parameter_at(whole, to / curve.length) - first;
    const auto restarted = [&](const std::array<double, 4>& k) {
        const Cubic piece = restarted_at({0, k[0], k[1], k[2], k[3]}, first);
        return std::array{0.0, piece.b * span, piece.c * span * span, piece.d * span * span * span};
    };
    ParametricCubic cubic{restarted(whole.u), restarted(whole.v)};
    for (std::size_t power = 1; power < cubic.u.size(); ++power) {
        const Vec2 local =
            rotated({cubic.u[power], cubic.v[power]}, curve.start.heading - part.start.heading);
        cubic.u[power] = local.x;
        cubic.v[power] = power == 1 ? 0 : local.y;
    }
    part.shape = cubic;
    return part;
}

std::vector<Curve> curves_between(const Road& road, double from, double to) {
    std::vector<Curve> curves;
    for (const Curve& curve : road.curves) {
        const double first = std::max(0.0, from - curve.s);
        const double last = to >= curve.s + curve.length - same_s ? curve.length : to - curve.s;
        if (last - first < same_s) continue;
        curves.push_back(curve_between(curve, first, last));
        curves.back().s = std::max(0.0, curve.s - from);
    }
    return curves;
}

void append(std::vector<Curve>& curves, double s, const std::vector<Curve>& rest) {
    for (const Curve& curve : rest) curves.emplace_back(curve).s += s;
}

std::vector<RoadOrigin> origins_between(const Road& road, double from, double to) {
    std::vector<RoadOrigin> origins;
    for (const RoadOrigin& origin : road.origins) {
        const double first = std::max(from, origin.s), last = std::min(to, origin.end);
        if (last - first >= same_s)
            origins.push_back({first, last, origin.road, s_before(origin, first), s_before(origin, last)});
    }
    return origins;
}

/// The stretch from `from` to `to` becomes `factor` times as long, and what follows moves up.
struct Stretching {
    double from = 0;
    double to = 0;
    double factor = 1;

    double operator()(double s) const { return s + (factor - 1) * (std::clamp(s, from, to) - from); }

    Profile operator()(const Profile& profile) const {
        if (to <= from) return profile;
        Profile result = profile;
        splice(result, from, stretched(slice(profile, from, to), factor));
        splice(result, (*this)(to), slice(profile, to, endless));
        return result;
    }

    /// For what counts its s from the start of a section.
    Stretching within(double start, double end) const {
        return {std::clamp(from, start, end) - start, std::clamp(to, start, end) - start, factor};
    }
};

}  // namespace

double snapped(const Road& road, double s) {
    constexpr double shortest_section = 0.5;
    if (s < shortest_section) return 0;
    if (s > road.length() - shortest_section) return road.length();
    const auto nearest = std::ranges::min_element(
        road.sections, {}, [&](const LaneSection& each) { return std::abs(each.s - s); });
    return std::abs(nearest->s - s) < shortest_section ? nearest->s : s;
}

std::size_t split_section(Road& road, double s) {
    if (s <= 0) return 0;
    if (s >= road.length() - same_s) return road.sections.size();
    const std::size_t index = section_at(road, s + same_s);
    LaneSection& first = road.sections[index];
    const double passed = s - first.s;
    if (passed < same_s) return index;
    LaneSection second{s, marks_between(first.centre_marks, passed, endless), first.lanes};
    first.centre_marks = marks_between(first.centre_marks, 0, passed);
    for (Lane& lane : second.lanes) {
        lane.width = slice(lane.width, passed, endless);
        lane.marks = marks_between(lane.marks, passed, endless);
        lane.predecessors = {lane.id};
    }
    for (Lane& lane : first.lanes) {
        lane.width = slice(lane.width, 0, passed);
        lane.marks = marks_between(lane.marks, 0, passed);
        lane.successors = {lane.id};
    }
    road.sections.insert(road.sections.begin() + static_cast<std::ptrdiff_t>(index) + 1, std::move(second));
    return index + 1;
}

std::vector<Mark> marks_between(const std::vector<Mark>& marks, double from, double to) {
    std::vector<Mark> part;
    for (const Mark& mark : marks) {
        if (mark.s <= from + same_s) part.clear();
        if (mark.s < to - same_s) part.emplace_back(mark).s = mark.s <= from + same_s ? 0 : mark.s - from;
    }
    return part;
}

void splice(std::vector<Mark>& marks, double s, const std::vector<Mark>& rest) {
    std::erase_if(marks, [&](const Mark& mark) { return mark.s >= s - same_s; });
    const auto push = [&](const Mark& mark) {
        const Mark last = marks.empty() ? Mark() : marks.back();
        if (mark.type != last.type || mark.yellow != last.yellow) marks.emplace_back(mark).s += s;
    };
    if (rest.empty() || rest.front().s > 0) push({});
    std::ranges::for_each(rest, push);
}

Road part_of(Road road, double from, double to) {
    // What stands past an end, as a crossing in a junction's mouth does, stays with that end.
    const double least = from > 0 ? from : -endless, most = to < road.length() ? to : endless;
    const auto keep_own = [&](auto& items) {
        std::erase_if(items, [&](const auto& item) { return item.s < least || item.s >= most; });
        for (auto& item : items) item.s -= from;
    };
    keep_own(road.signals);
    keep_own(road.crossings);

    const auto first = static_cast<std::ptrdiff_t>(split_section(road, from));
    road.sections.resize(split_section(road, to));
    road.sections.erase(road.sections.begin(), road.sections.begin() + first);
    for (LaneSection& section : road.sections) section.s -= from;
    road.sections.front().s = 0;

    for (const auto profile : profiles_of_road) road.*profile = slice(road.*profile, from, to);
    road.origins = origins_between(road, from, to);
    for (RoadOrigin& origin : road.origins) {
        origin.s -= from;
        origin.end -= from;
    }
    road.curves = curves_between(road, from, to);
    return road;
}

void append(Road& first, Road second) {
    const double s = first.length();
    const auto take = [s](auto& own, auto& theirs) {
        for (auto& item : theirs) own.emplace_back(std::move(item)).s += s;
    };
    for (RoadOrigin& origin : second.origins) origin.end += s;
    for (const auto profile : profiles_of_road) splice(first.*profile, s, second.*profile);
    take(first.curves, second.curves);
    take(first.sections, second.sections);
    take(first.signals, second.signals);
    take(first.crossings, second.crossings);
    take(first.origins, second.origins);
    first.successor = second.successor;
}

void replace_curves(Road& road, double from, double to, const std::vector<Curve>& curves) {
    const double length = road.length();
    const Stretching moved{from, to, (curves.back().s + curves.back().length) / (to - from)};
    for (const auto profile : profiles_of_road) road.*profile = slice(moved(road.*profile), 0, moved(length));
    for (Signal& signal : road.signals) signal.s = moved(signal.s);
    for (Crossing& crossing : road.crossings) crossing.s = moved(crossing.s);
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        LaneSection& section = road.sections[i];
        const double end = section_end(road, i);
        const Stretching inside = moved.within(section.s, end);
        for (Mark& mark : section.centre_marks) mark.s = inside(mark.s);
        for (Lane& lane : section.lanes) {
            lane.width = slice(inside(lane.width), 0, inside(end - section.s));
            for (Mark& mark : lane.marks) mark.s = inside(mark.s);
        }
        section.s = moved(section.s);
    }

    std::vector<RoadOrigin> origins;
    for (const auto& [first, last] : {std::pair(0.0, from), {from, to}, {to, length}}) {
        for (const RoadOrigin& origin : origins_between(road, first, last))
            origins.push_back({moved(origin.s), moved(origin.end), origin.road, origin.from, origin.to});
    }
    road.origins = std::move(origins);

    std::vector<Curve> line = curves_between(road, 0, from);
    append(line, from, curves);
    append(line, moved(to), curves_between(road, to, length));
    road.curves = std::move(line);
}

}  // namespace nearmiss::road_edit
