#include "plugins/Scenery/Source/shaping.h"

#include <algorithm>

#include "runtime/app/scenery/editing.h"
#include "runtime/geometry/extent.h"
#include "runtime/geometry/polyline.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss::editor {
namespace {

/// Of what a click places, in metres.
constexpr double usual_length = 11, shelter_length = 4;
constexpr double least_side = 1;

/// The stroke's ends, and the points at which it leaves a straight line by more than the tolerance.
std::vector<Vec2> corners_of_stroke(std::span<const Vec2> stroke, double tolerance) {
    std::vector<Vec2> corners{stroke.front()};
    for (std::size_t from = 0, to = 2; to < stroke.size(); ++to) {
        const Polyline chord({stroke[from], stroke[to]});
        const auto away = [&](Vec2 point) { return chord.project(point).distance; };
        const auto farthest = std::ranges::max_element(stroke.subspan(from, to - from), {}, away);
        if (away(*farthest) <= tolerance) continue;
        from = &*farthest - stroke.data();
        corners.push_back(*farthest);
    }
    corners.push_back(stroke.back());
    return corners;
}

Vec2 centre_of(const SceneryObject& object) {
    Vec2 sum;
    for (const Vec2 point : object.points) sum = sum + (point - object.points.front());
    return object.points.front() + (1.0 / static_cast<double>(object.points.size())) * sum;
}

}  // namespace

SceneryObject drawn(SceneryObject object, std::span<const Vec2> stroke, const Pose& beside_road,
                    double tolerance) {
    const Pose start{stroke.front(), beside_road.heading};
    const bool is_click = stroke.size() == 1;
    const SceneryForm form = traits_of(object.kind).form;
    if (form == SceneryForm::round) {
        // A stroke gives a row, whose members stand a width and a few metres apart.
        constexpr double gap = 2.5;
        const Polyline line({stroke.begin(), stroke.end()});
        const double pitch = std::max(object.width + gap, object.height);
        const int count = 1 + static_cast<int>(line.length() / pitch);
        object.points = count == 1 ? std::vector{stroke.back()} : line.resampled(count).points();
    } else if (form == SceneryForm::line) {
        const double half = (object.kind == SceneryKind::shelter ? shelter_length : usual_length) / 2;
        object.points = is_click ? std::vector{start * Vec2{-half, 0}, start * Vec2{half, 0}}
                                 : corners_of_stroke(stroke, tolerance);
        // A shelter is open on its right.
        const bool has_road_on_left =
            cross(object.points.back() - object.points.front(), beside_road.position - stroke.front()) > 0;
        if (object.kind == SceneryKind::shelter && has_road_on_left) std::ranges::reverse(object.points);
    } else {
        const Vec2 span =
            is_click ? Vec2{usual_length, traits_of(object.kind).width} : inverse(start) * stroke.back();
        const auto corners =
            corners_of({start * Pose{is_click ? Vec2{} : 0.5 * span}, std::max(std::abs(span.x), least_side),
                        std::max(std::abs(span.y), least_side)});
        object.points.assign(corners.begin(), corners.end());
        object.width = 0;
    }
    return object;
}

std::vector<Handle> handles_of(const SceneryObject& object, double metres_per_pixel) {
    constexpr double least_side_pixels = 36, stalk_pixels = 26;
    const std::vector<Vec2>& points = object.points;
    std::vector<Handle> handles;
    for (std::size_t i = 0; i < points.size(); ++i) handles.push_back({Handle::Kind::point, i, points[i]});
    if (points.size() < 2) return handles;
    for (std::size_t i = 1; i < points.size() + (object.width == 0 ? 1 : 0); ++i) {
        const Vec2 from = points[i - 1], to = points[i % points.size()];
        if (distance(from, to) > least_side_pixels * metres_per_pixel)
            handles.push_back({Handle::Kind::new_point, i, lerp(from, to, 0.5)});
    }
    const Vec2 outwards = direction_of(heading_of(points.back() - centre_of(object)));
    handles.push_back({Handle::Kind::turn, 0, points.back() + stalk_pixels * metres_per_pixel * outwards});
    return handles;
}

SceneryObject dragged(SceneryObject object, const Handle& handle, Vec2 to) {
    if (handle.kind == Handle::Kind::turn) {
        const Vec2 centre = centre_of(object);
        const double angle = heading_of(to - centre) - heading_of(handle.place - centre);
        return moved(std::move(object), Pose{centre, angle} * Pose{-centre});
    }
    const auto index = static_cast<std::ptrdiff_t>(handle.index);
    if (handle.kind == Handle::Kind::new_point) {
        object.points.insert(object.points.begin() + index, to);
        if (!object.rises.empty())
            object.rises.insert(object.rises.begin() + index, object.rises[handle.index - 1]);
    }
    object.points[handle.index] = to;
    return object;
}

std::optional<SceneryObject> without_point(SceneryObject object, std::size_t index) {
    const std::size_t needed = object.width == 0                                   ? 3
                               : traits_of(object.kind).form == SceneryForm::round ? 1
                                                                                   : 2;
    if (object.points.size() <= needed) return std::nullopt;
    object.points.erase(object.points.begin() + static_cast<std::ptrdiff_t>(index));
    object.rises.clear();
    return object;
}

}  // namespace nearmiss::editor
