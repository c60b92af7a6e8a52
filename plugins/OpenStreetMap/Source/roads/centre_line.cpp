#include "plugins/OpenStreetMap/Source/roads/centre_line.h"

#include "runtime/geometry/simplify.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::osm {
namespace {

/// Nodes are traced from aerial pictures, to about this.
constexpr double tracing_noise = 0.15;
constexpr double usual_corner_cut = 0.5;
constexpr double shortest_curve = 1e-3;

double turn_at(const std::vector<Vec2>& points, std::size_t i) {
    if (i == 0 || i + 1 == points.size()) return 0;
    return wrap_angle(heading_of(points[i + 1] - points[i]) - heading_of(points[i] - points[i - 1]));
}

/// How far before and after its corner an arc of that radius begins and ends.
double tangent_at(const std::vector<Vec2>& points, std::size_t i, double radius) {
    return radius * std::tan(std::abs(turn_at(points, i)) / 2);
}

/// Moves and merges corners until each leg has room for the arcs at its ends.
void make_room(std::vector<Vec2>& points, double radius) {
    constexpr double step = 1;
    constexpr int most_steps = 8;
    int steps = 0;
    for (std::size_t i = 0; i + 1 < points.size() && points.size() > 2;) {
        const double leg = distance(points[i], points[i + 1]);
        if (leg > shortest_curve &&
            tangent_at(points, i, radius) + tangent_at(points, i + 1, radius) <= leg) {
            ++i;
            continue;
        }
        const bool is_first = i == 0, is_last = i + 2 == points.size();
        const std::size_t corner = is_first ? 1 : i;
        if (is_first || is_last) {
            // The ends stay, so the corner slides away along its other leg.
            const Vec2 away = points[is_first ? 2 : i - 1] - points[corner];
            if (norm(away) > 2 * step && ++steps <= most_steps) {
                points[corner] = points[corner] + (step / norm(away)) * away;
                i -= std::min<std::size_t>(i, 1);
                continue;
            }
        } else {
            points[i + 1] = lerp(points[i], points[i + 1], 0.5);
        }
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(corner));
        steps = 0;
        i -= std::min<std::size_t>(i, 2);
    }
}

/// For each point, the length of its arc's tangents.
std::vector<double> tangents_of(const std::vector<Vec2>& points, double least_radius) {
    std::vector<double> tangents(points.size());
    // The corner's own least tangent, and its share of what both corners of the leg leave.
    const auto room = [&](std::size_t own, std::size_t other) {
        const double least = tangent_at(points, own, least_radius),
                     others = tangent_at(points, other, least_radius);
        const bool is_end = other == 0 || other + 1 == points.size();
        return least + (distance(points[own], points[other]) - least - others) * (is_end ? 1 : 0.5);
    };
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const double wanted = usual_corner_cut / std::tan(std::abs(turn_at(points, i)) / 4);
        tangents[i] =
            std::max(tangent_at(points, i, least_radius), std::min({wanted, room(i, i - 1), room(i, i + 1)}));
    }
    return tangents;
}

}  // namespace

std::vector<Curve> rounded(const std::vector<Vec2>& points, double least_radius) {
    std::vector<Vec2> corners;
    for (const std::size_t index : simplified(points, tracing_noise)) corners.push_back(points[index]);
    make_room(corners, least_radius);
    const std::vector<double> tangents = tangents_of(corners, least_radius);

    std::vector<Curve> curves;
    const auto add = [&](Pose start, double length, double turn) {
        if (length < shortest_curve) return;
        const double s = curves.empty() ? 0 : curves.back().s + curves.back().length;
        curves.push_back({s, start, length, Clothoid{turn / length, turn / length}});
    };
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
        const Pose leg{corners[i], heading_of(corners[i + 1] - corners[i])};
        const double end = distance(corners[i], corners[i + 1]) - tangents[i + 1],
                     turn = turn_at(corners, i + 1);
        add(leg * Pose{{tangents[i], 0}}, end - tangents[i], 0);
        add(leg * Pose{{end, 0}},
            turn == 0 ? 2 * tangents[i + 1] : tangents[i + 1] * turn / std::tan(turn / 2), turn);
    }
    return curves;
}

std::vector<Curve> part_of(const std::vector<Curve>& curves, double from, double to) {
    std::vector<Curve> part;
    double s = 0;
    for (const Curve& curve : curves) {
        const double start = std::max(from, curve.s), length = std::min(to, curve.s + curve.length) - start;
        if (length < shortest_curve) continue;
        part.push_back({s, pose_at(curve, start - curve.s), length, curve.shape});
        s += length;
    }
    return part;
}

Polyline line_along(const std::vector<Curve>& curves) {
    constexpr double radians_per_point = 0.04;
    std::vector<Vec2> points{curves.front().start.position};
    for (const Curve& curve : curves) {
        const double turn = std::abs(std::get<Clothoid>(curve.shape).start_curvature) * curve.length;
        const int steps = 1 + static_cast<int>(turn / radians_per_point);
        for (int step = 1; step <= steps; ++step)
            points.push_back(pose_at(curve, curve.length * step / steps).position);
    }
    return Polyline(std::move(points));
}

std::vector<Vec2> points_between(const Polyline& line, double from, double to) {
    const double low = std::min(from, to), high = std::max(from, to);
    const std::vector<double>& stations = line.stations();
    std::vector<Vec2> points{line.point_at(low)};
    for (auto station = std::ranges::upper_bound(stations, low); station != stations.end() && *station < high;
         ++station)
        points.push_back(line.points()[station - stations.begin()]);
    points.push_back(line.point_at(high));
    if (to < from) std::ranges::reverse(points);
    return points;
}

}  // namespace nearmiss::osm
