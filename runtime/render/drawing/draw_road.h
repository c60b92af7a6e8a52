#pragma once

#include <span>
#include <vector>

#include "runtime/render/drawing/canvas.h"
#include "runtime/road/road_drawing.h"

namespace nearmiss {

Colour colour_of(SurfaceKind kind);
Colour colour_of(Paint paint);

/// A road that is ready to be drawn many times.
class RoadPicture {
public:
    explicit RoadPicture(const RoadNetwork& network) : RoadPicture(road_drawing_of(network)) {}
    explicit RoadPicture(RoadDrawing drawing);

    /// Empty when there is no road.
    const Extent& extent() const { return drawing_.bounds; }
    const RoadDrawing& drawing() const { return drawing_; }

    /// All that stays the same from frame to frame.
    void draw(Canvas& canvas) const;
    void draw_lights(Canvas& canvas, std::span<const SignalProgram> programs, int frame) const;

private:
    RoadDrawing drawing_;
    std::vector<Extent> surface_extents_;
    std::vector<Extent> stroke_extents_;
};

}  // namespace nearmiss
