#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/geometry/extent.h"
#include "runtime/road/road.h"

// A road seen from above, as shapes in world metres that any toolkit can paint.

namespace nearmiss {

/// In the order in which they are painted.
enum class SurfaceKind { verge, median, pavement, shoulder, parking, cycle_lane, carriageway, junction };

/// Outlines overlap in junctions and may cross themselves: fill each on its own, with the non-zero rule.
/// A hairline in the fill's colour hides the seams that anti-aliasing leaves between them.
struct Surface {
    SurfaceKind kind = SurfaceKind::carriageway;
    std::vector<Vec2> outline;
    /// The index of its road. One without fills a junction, as a fan around its last point.
    std::optional<std::size_t> road;
};

enum class Paint { kerb, white, yellow };

/// A line with flat ends: a kerb, a marking, one dash, or one stripe of a zebra crossing.
struct Stroke {
    Paint paint = Paint::white;
    double width = 0;
    std::vector<Vec2> points;
    std::optional<std::size_t> road;  ///< The index of the road that it lies on, where that is known.
};

/// Where a light or a sign holds traffic on one lane. Its white line is among the strokes.
struct StopMark {
    std::string signal;
    Control control = Control::none;
    Vec2 left;
    Vec2 right;
};

/// A light or a sign itself; one for each id.
struct SignalPost {
    std::string signal;
    Control control = Control::none;
    Pose pose;  ///< Headed as the traffic that it governs.
};

/// Paint the members in this order.
struct RoadDrawing {
    std::vector<Surface> surfaces;
    std::vector<Stroke> strokes;
    std::vector<std::vector<Vec2>> arrow_heads;  ///< White triangles; their shafts are strokes.
    std::vector<StopMark> stop_marks;
    std::vector<SignalPost> signal_posts;
    Extent bounds;  ///< Of the surfaces.
};

SurfaceKind kind_of(const Road& road, const Lane& lane);

RoadDrawing road_drawing_of(const RoadNetwork& network);

}  // namespace nearmiss
