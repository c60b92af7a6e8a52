#include "runtime/road/scenery_solids.h"

#include <algorithm>
#include <cmath>

#include "runtime/geometry/polyline.h"

namespace nearmiss {
namespace {

using Polygon = std::vector<Vec2>;

constexpr double least_area = 1e-6;
constexpr double same_point = 1e-4;
constexpr int round_corners = 8;
/// A mitre at a sharp corner is cut to this many half widths.
constexpr double longest_mitre = 2;
/// A sloping line becomes steps of this height, up to so many between two points.
constexpr double highest_step = 0.1, most_steps = 200;

// A street tree's stem is kept clear to about 2.5 m, so that people pass under the crown.
constexpr double clear_stem = 2.5, most_stem_share = 0.45, trunk_share = 0.08;
constexpr double panel_thickness = 0.08, roof_thickness = 0.12;
// A 4.5 m car in a parallel bay of 6 m.
constexpr double car_length = 4.5, bay_length = 6;
constexpr double body_share = 0.62, cabin_length_share = 0.55, cabin_width_share = 0.88;

/// Positive if the corners run anticlockwise.
double area_of(std::span<const Vec2> polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return twice / 2;
}

Polygon without_repeats(std::span<const Vec2> points) {
    Polygon kept;
    for (const Vec2 point : points)
        if (kept.empty() || distance(kept.back(), point) > same_point) kept.push_back(point);
    return kept;
}

double turn_at(Vec2 before, Vec2 corner, Vec2 after) {
    return cross(corner - before, after - corner);
}

/// A polygon from which convex pieces are cut, as a ring of its remaining corners.
class Ring {
public:
    explicit Ring(Polygon corners) : corners_(std::move(corners)), left_(corners_.size()) {
        for (std::size_t i = 0; i < left_; ++i) {
            next_.push_back((i + 1) % left_);
            previous_.push_back((i + left_ - 1) % left_);
        }
        for (std::size_t i = 0; i < left_; ++i)
            if (turn(i) <= 0) reflex_.push_back(i);
    }

    /// Ear clipping, in which an ear grows along the ring for as long as it stays convex.
    std::vector<Polygon> split() {
        std::vector<Polygon> parts;
        std::size_t apex = 0, tried = 0;
        while (left_ >= 3) {
            // Only a polygon that crosses itself has no ear. A corner is then cut off regardless.
            if (!is_ear(next_[apex]) && ++tried <= left_) {
                apex = next_[apex];
                continue;
            }
            tried = 0;
            Polygon part{corners_[apex], corners_[next_[apex]]};
            do {
                remove(next_[apex]);
                part.push_back(corners_[next_[apex]]);
            } while (left_ >= 3 && is_ear(next_[apex]) && stays_convex(part, corners_[next_[next_[apex]]]));
            if (area_of(part) < 0) std::ranges::reverse(part);
            if (area_of(part) > least_area) parts.push_back(std::move(part));
        }
        return parts;
    }

private:
    double turn(std::size_t i) const {
        return turn_at(corners_[previous_[i]], corners_[i], corners_[next_[i]]);
    }

    bool is_ear(std::size_t i) const {
        if (turn(i) < 0) return false;
        const Vec2 a = corners_[previous_[i]], b = corners_[i], c = corners_[next_[i]];
        return turn(i) == 0 || std::ranges::none_of(reflex_, [&](std::size_t other) {
                   const Vec2 p = corners_[other];
                   return p != a && p != b && p != c && turn_at(a, b, p) >= 0 && turn_at(b, c, p) >= 0 &&
                          turn_at(c, a, p) >= 0;
               });
    }

    static bool stays_convex(const Polygon& part, Vec2 added) {
        return turn_at(part[part.size() - 2], part.back(), added) >= 0 &&
               turn_at(part.back(), added, part[0]) >= 0 && turn_at(added, part[0], part[1]) >= 0;
    }

    void remove(std::size_t i) {
        next_[previous_[i]] = next_[i];
        previous_[next_[i]] = previous_[i];
        std::erase(reflex_, i);
        --left_;
    }

    Polygon corners_;
    std::size_t left_;
    std::vector<std::size_t> next_, previous_, reflex_;
};

Polygon round_footprint(Vec2 centre, double diameter) {
    Polygon corners;
    for (int i = 0; i < round_corners; ++i)
        corners.push_back(centre + (diameter / 2) * direction_of(2 * pi * i / round_corners));
    return corners;
}

Polygon footprint_of(const Box& box) {
    const auto corners = corners_of(box);
    return {corners.begin(), corners.end()};
}

/// The points without repeats, each with the ground under it.
struct GroundLine {
    explicit GroundLine(const SceneryObject& object) {
        for (std::size_t i = 0; i < object.points.size(); ++i) {
            if (i > 0 && distance(points.back(), object.points[i]) <= same_point) continue;
            points.push_back(object.points[i]);
            feet.push_back(object.foot_at(i));
        }
    }

    Polygon points;
    std::vector<double> feet;
};

/// From a point of a line to its left edge at an offset of 1, for the segment that ends at `segment`.
Vec2 mitre_at(const Polygon& line, std::size_t point, std::size_t segment) {
    const auto normal = [&](std::size_t to) {
        return left_of((1 / distance(line[to], line[to - 1])) * (line[to] - line[to - 1]));
    };
    if (point == 0 || point + 1 == line.size()) return normal(segment);
    const Vec2 sum = normal(point) + normal(point + 1);
    return norm(sum) < 2 / longest_mitre ? normal(segment) : (2 / dot(sum, sum)) * sum;
}

/// The band between two offsets to the left of a line, and two heights above its ground. It is mitred, so
/// that nothing is seen through a corner, and stepped on a slope.
void add_band(std::vector<Prism>& solids, const GroundLine& ground, double right, double left, double low,
              double high) {
    const Polygon& line = ground.points;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 from = mitre_at(line, i - 1, i), to = mitre_at(line, i, i);
        const auto edge = [&](double offset, double share) {
            return lerp(line[i - 1] + offset * from, line[i] + offset * to, share);
        };
        const double rise = ground.feet[i] - ground.feet[i - 1];
        const int steps =
            static_cast<int>(std::clamp(std::ceil(std::abs(rise) / highest_step), 1.0, most_steps));
        for (int step = 0; step < steps; ++step) {
            const double start = 1.0 * step / steps, end = (step + 1.0) / steps;
            const double foot = ground.feet[i - 1] + rise * (start + end) / 2;
            const Polygon corners{edge(right, start), edge(right, end), edge(left, end), edge(left, start)};
            for (Polygon& part : convex_parts_of(corners))
                solids.push_back({std::move(part), foot + low - std::abs(rise) / steps / 2, foot + high});
        }
    }
}

void add_round(std::vector<Prism>& solids, const SceneryObject& object, Vec2 centre, double foot) {
    double bottom = foot;
    if (object.kind == SceneryKind::tree) {
        bottom += std::min(clear_stem, most_stem_share * object.height);
        solids.push_back({round_footprint(centre, trunk_share * object.width), foot, bottom});
    }
    solids.push_back({round_footprint(centre, object.width), bottom, foot + object.height});
}

void add_shelter(std::vector<Prism>& solids, const SceneryObject& object, const GroundLine& ground) {
    const double half = object.width / 2;
    const double eaves = object.height - std::min(roof_thickness, object.height / 2);
    add_band(solids, ground, -half, half, eaves, object.height);
    add_band(solids, ground, half - std::min(panel_thickness, half), half, 0, eaves);
    const Polyline along(ground.points);
    for (const double s : {panel_thickness / 2, along.length() - panel_thickness / 2}) {
        const double foot = along.value_at(ground.feet, s);
        solids.push_back(
            {footprint_of({along.pose_at(s), panel_thickness, object.width}), foot, foot + eaves});
    }
}

void add_parked_cars(std::vector<Prism>& solids, const SceneryObject& row) {
    for (const auto& [car, foot] : parked_cars_of(row)) {
        const double waist = foot + body_share * row.height;
        solids.push_back({footprint_of(car), foot, waist});
        const Box cabin{car.centre, cabin_length_share * car.length, cabin_width_share * car.width};
        solids.push_back({footprint_of(cabin), waist, foot + row.height});
    }
}

}  // namespace

SceneryTraits traits_of(SceneryKind kind) {
    using enum SceneryForm;
    switch (kind) {
        case SceneryKind::building:
            return {area, 10, 8, true};
        case SceneryKind::wall:
            return {line, 0.3, 2, true};
        case SceneryKind::hedge:
            return {line, 1, 2, false};
        case SceneryKind::tree:
            return {round, 5, 8, true};
        case SceneryKind::barrier:
            return {line, 0.5, 0.8, true};
        case SceneryKind::pole:
            return {round, 0.2, 7, true};
        case SceneryKind::shelter:
            return {line, 1.5, 2.5, true};
        case SceneryKind::cone:
            return {round, 0.4, 0.75, false};
        case SceneryKind::parked_row:
            return {line, 1.8, 1.5, true};
    }
    return {};
}

SceneryObject usual_scenery(SceneryKind kind, std::vector<Vec2> points, double z) {
    const SceneryTraits usual = traits_of(kind);
    const bool is_footprint = usual.form == SceneryForm::area && points.size() >= 3;
    return {"", kind, std::move(points), is_footprint ? 0 : usual.width, z, usual.height};
}

std::vector<Prism> solids_of(const SceneryObject& object) {
    std::vector<Prism> solids;
    if (!(object.height > 0) || object.points.empty()) return solids;
    const GroundLine ground(object);
    if (!(object.width > 0)) {
        for (Polygon& part : convex_parts_of(object.points))
            solids.push_back({std::move(part), object.z, object.z + object.height});
    } else if (object.kind == SceneryKind::parked_row) {
        add_parked_cars(solids, object);
    } else if (ground.points.size() == 1 || traits_of(object.kind).form == SceneryForm::round) {
        for (std::size_t i = 0; i < ground.points.size(); ++i)
            add_round(solids, object, ground.points[i], ground.feet[i]);
    } else if (object.kind == SceneryKind::shelter) {
        add_shelter(solids, object, ground);
    } else {
        add_band(solids, ground, -object.width / 2, object.width / 2, 0, object.height);
    }
    return solids;
}

GroundOutline outline_of(const SceneryObject& object) {
    if (object.width == 0) return {object.points, std::vector(object.points.size(), object.z)};
    const GroundLine line(object);
    if (line.points.size() == 1 || traits_of(object.kind).form == SceneryForm::round)
        return {round_footprint(line.points.front(), object.width),
                std::vector(round_corners, line.feet.front())};
    GroundOutline outline;
    // Out along the right edge, and back along the left.
    for (const double side : {-0.5, 0.5}) {
        for (std::size_t step = 0; step < line.points.size(); ++step) {
            const std::size_t i = side < 0 ? step : line.points.size() - 1 - step;
            outline.corners.push_back(
                line.points[i] + side * object.width * mitre_at(line.points, i, std::max<std::size_t>(i, 1)));
            outline.feet.push_back(line.feet[i]);
        }
    }
    return outline;
}

std::vector<ParkedCar> parked_cars_of(const SceneryObject& row) {
    if (row.points.empty()) return {};
    const GroundLine ground(row);
    const Polyline line(ground.points);
    // The first and the last car are flush with the line's ends.
    const double free = line.length() - car_length;
    const int gaps = std::max(0, static_cast<int>(free / bay_length + same_point));
    std::vector<ParkedCar> cars;
    for (int i = 0; i <= gaps; ++i) {
        const double s = car_length / 2 + (gaps == 0 ? free / 2 : free * i / gaps);
        const double heading = line.length() > 0 ? line.chord_heading(s, car_length / 2) : 0;
        cars.push_back({{{line.point_at(s), heading}, car_length, row.width}, line.value_at(ground.feet, s)});
    }
    return cars;
}

std::vector<Polygon> convex_parts_of(std::span<const Vec2> polygon) {
    Polygon corners = without_repeats(polygon);
    if (corners.size() > 1 && distance(corners.front(), corners.back()) <= same_point) corners.pop_back();
    if (corners.size() < 3) return {};
    if (area_of(corners) < 0) std::ranges::reverse(corners);
    return Ring(std::move(corners)).split();
}

}  // namespace nearmiss
