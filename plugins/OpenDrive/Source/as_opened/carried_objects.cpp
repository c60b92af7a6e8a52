#include "plugins/OpenDrive/Source/as_opened/carried_objects.h"

#include <algorithm>

#include "runtime/geometry/extent.h"
#include "runtime/geometry/polyline.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss::opendrive {
namespace {

/// A line is read to 2 cm, and so are its parts.
constexpr double line_tolerance = 0.05;
constexpr double point_tolerance = 0.002;

struct Shape {
    explicit Shape(const SceneryObject& own)
        : object(&own), line(own.points), extent(Extent::of(own.points).grown(line_tolerance)) {
        for (std::size_t i = 0; i < own.points.size(); ++i) feet.push_back(own.foot_at(i));
    }

    bool holds(Vec2 point, double z) const {
        if (!extent.holds(point)) return false;
        if (object->width > 0 && traits_of(object->kind).form != SceneryForm::round) {
            const Projection on = line.project(point);
            return on.distance < line_tolerance && std::abs(line.value_at(feet, on.s) - z) < line_tolerance;
        }
        for (std::size_t i = 0; i < feet.size(); ++i) {
            if (distance(object->points[i], point) + std::abs(feet[i] - z) < point_tolerance) return true;
        }
        return false;
    }

    bool lies_on(std::span<const Shape* const> others) const {
        for (std::size_t i = 0; i < feet.size(); ++i) {
            if (std::ranges::none_of(
                    others, [&](const Shape* other) { return other->holds(object->points[i], feet[i]); }))
                return false;
        }
        return true;
    }

    bool is_part_of(const Shape& whole) const {
        return object->kind == whole.object->kind &&
               std::abs(object->width - whole.object->width) +
                       std::abs(object->height - whole.object->height) <
                   point_tolerance &&
               lies_on(std::array{&whole});
    }

    const SceneryObject* object;
    Polyline line;
    Extent extent;
    std::vector<double> feet;
};

}  // namespace

std::vector<bool> still_standing(std::span<const std::vector<SceneryObject>> read,
                                 std::span<const SceneryObject> scenery, std::set<std::string>& kept) {
    std::vector<Shape> wholes;
    for (const SceneryObject& object : read.empty() ? scenery.first(0) : scenery) {
        if (!kept.contains(object.id)) wholes.emplace_back(object);
    }
    std::vector<bool> stays(read.size(), true);
    std::vector<std::vector<std::pair<std::size_t, Shape>>> parts(wholes.size());
    for (std::size_t i = 0; i < read.size(); ++i) {
        for (const SceneryObject& object : read[i]) {
            const Shape part(object);
            const auto whole =
                std::ranges::find_if(wholes, [&](const Shape& each) { return part.is_part_of(each); });
            if (whole == wholes.end())
                stays[i] = false;
            else
                parts[whole - wholes.begin()].emplace_back(i, part);
        }
    }
    const auto is_made_up = [&](std::size_t whole) {
        std::vector<const Shape*> standing;
        for (const auto& [i, part] : parts[whole]) {
            if (stays[i]) standing.push_back(&part);
        }
        return wholes[whole].lies_on(standing);
    };
    // An object that goes may take a part from another whole.
    for (std::vector<bool> before; before != stays;) {
        before = stays;
        for (std::size_t whole = 0; whole < wholes.size(); ++whole) {
            if (is_made_up(whole)) continue;
            for (const auto& [i, part] : parts[whole]) stays[i] = false;
        }
    }
    for (std::size_t whole = 0; whole < wholes.size(); ++whole) {
        if (is_made_up(whole)) kept.insert(wholes[whole].object->id);
    }
    return stays;
}

}  // namespace nearmiss::opendrive
