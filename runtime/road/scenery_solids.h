#pragma once

#include <span>
#include <vector>

#include "runtime/geometry/box.h"
#include "runtime/road/scenery.h"

// The shapes of scenery. Sight, contacts and drawing all take them from here, so that they agree.

namespace nearmiss {

// What `validate` allows: in metres for one object, and for all of a road's scenery together.
inline constexpr double max_scenery_size = 1000;
inline constexpr std::size_t max_footprint_corners = 2000;
inline constexpr std::size_t max_scenery_points = 2'000'000;
inline constexpr double max_scenery_length = 20'000'000;

/// An upright solid with a convex footprint, whose corners run anticlockwise.
struct Prism {
    std::vector<Vec2> footprint;
    double bottom = 0;
    double top = 0;
};

/// How the `points` of a kind are usually meant.
enum class SceneryForm {
    area,   ///< The corners of a footprint.
    line,   ///< A centre line.
    round,  ///< One round thing stands at each point.
};

struct SceneryTraits {
    SceneryForm form{};
    double width = 0;  ///< Usual. It is a tree's crown, and a building's depth.
    double height = 0;
    bool stops_vehicles = false;
};

SceneryTraits traits_of(SceneryKind kind);

/// An object of the kind's usual height and width. An area's `points` are its corners.
SceneryObject usual_scenery(SceneryKind kind, std::vector<Vec2> points, double z = 0);

/// What the object fills, as solids that may touch or overlap. A tree is a trunk and a crown, a shelter is a
/// roof on three panels and is open on the right of its line, and a parked row is a body and a cabin for
/// each car. Any kind with no `width` is its whole footprint. An object with no area or height has none.
std::vector<Prism> solids_of(const SceneryObject& object);

struct GroundOutline {
    std::vector<Vec2> corners;
    std::vector<double> feet;  ///< One for each corner.
};

/// The outline of a footprint, of a line with its width, or of a round thing at the object's first point.
GroundOutline outline_of(const SceneryObject& object);

struct ParkedCar {
    Box box;
    double z = 0;
};

/// The cars of a parked row that has a `width`, which face along its line.
std::vector<ParkedCar> parked_cars_of(const SceneryObject& row);

/// Anticlockwise convex polygons that together cover a polygon, which may run either way round.
std::vector<std::vector<Vec2>> convex_parts_of(std::span<const Vec2> polygon);

}  // namespace nearmiss
