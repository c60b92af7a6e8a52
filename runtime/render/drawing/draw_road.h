#pragma once

#include <memory>
#include <span>
#include <vector>

#include "runtime/render/drawing/canvas.h"
#include "runtime/road/road_drawing.h"

namespace nearmiss {

Colour colour_of(SurfaceKind kind);
Colour colour_of(Paint paint);

class SceneryPicture;

/// A road with its scenery, ready to be drawn many times.
class RoadPicture {
public:
    explicit RoadPicture(const RoadNetwork& network);
    explicit RoadPicture(RoadDrawing drawing);

    /// The same roads, which are not derived again, with other scenery.
    RoadPicture with_scenery(std::span<const SceneryObject> scenery) const;
    /// Whether the two differ by `with_scenery` at most.
    bool has_roads_of(const RoadPicture& other) const { return drawing_ == other.drawing_; }

    /// Empty when there is no road.
    const Extent& extent() const { return drawing_->bounds; }
    const RoadDrawing& drawing() const { return *drawing_; }

    /// All that stays the same from frame to frame.
    void draw(Canvas& canvas) const;
    void draw_lights(Canvas& canvas, std::span<const SignalProgram> programs, int frame) const;

private:
    void draw_paint(Canvas& canvas) const;

    std::shared_ptr<const RoadDrawing> drawing_;
    std::shared_ptr<const SceneryPicture> scenery_;
    std::vector<Extent> surface_extents_;
    std::vector<Extent> stroke_extents_;
};

}  // namespace nearmiss
