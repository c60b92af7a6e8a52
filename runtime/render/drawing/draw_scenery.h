#pragma once

#include <span>
#include <vector>

#include "runtime/render/drawing/canvas.h"
#include "runtime/road/scenery.h"

namespace nearmiss {

Colour colour_of(SceneryKind kind);

/// Scenery from above, ready to be drawn many times.
class SceneryPicture {
public:
    explicit SceneryPicture(std::span<const SceneryObject> objects);

    void draw(Canvas& canvas, double opacity = 1) const;

private:
    struct Shape {
        std::vector<Vec2> outline;
        Extent extent;
        Colour fill;
        Colour edge;
        double height = 0;
    };

    void add(const SceneryObject& object);

    std::vector<Shape> shapes_;  ///< The lowest first.
};

}  // namespace nearmiss
