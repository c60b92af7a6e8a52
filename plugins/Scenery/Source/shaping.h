#pragma once

#include <optional>
#include <span>

#include "runtime/road/scenery.h"

// What the mouse makes of scenery.

namespace nearmiss::editor {

/// The object with the points that a stroke gives it, beside that place on a road. One point gives it a
/// usual size. A line follows the stroke within `tolerance`, and a building spans it.
SceneryObject drawn(SceneryObject object, std::span<const Vec2> stroke, const Pose& beside_road,
                    double tolerance);

/// A dot by which an object is shaped.
struct Handle {
    enum class Kind { point, new_point, turn };

    Kind kind = Kind::point;
    std::size_t index = 0;  ///< Of the point, or of the one before which a new point goes.
    Vec2 place;
};

/// Those of its points come first.
std::vector<Handle> handles_of(const SceneryObject& object, double metres_per_pixel);

SceneryObject dragged(SceneryObject object, const Handle& handle, Vec2 to);

/// Nothing if it needs all its points.
std::optional<SceneryObject> without_point(SceneryObject object, std::size_t index);

}  // namespace nearmiss::editor
