#pragma once

#include "runtime/render/drawing/canvas.h"
#include "runtime/road/edit/edits.h"

namespace nearmiss::editor {

/// What the Road tool's options apply to.
struct RoadSelection {
    std::string road;
    double s = 0;
    std::optional<int> lane;          ///< Its id at `s`.
    std::optional<double> other_end;  ///< Of a stretch from `s`. Otherwise all of the road is selected.

    road_edit::Stretch stretch() const;
};

/// The lane at a point. An end of its road within `reach` takes the place of the point.
std::optional<RoadSelection> road_at(const RoadNetwork& network, Vec2 point, double reach);

/// What is left of a selection after the network has changed.
std::optional<RoadSelection> still_selected(const RoadNetwork& network,
                                            std::optional<RoadSelection> selection);

/// A point by which the selected road, or its junction, is dragged.
struct RoadHandle {
    Vec2 position;
    double s = 0;
};
std::vector<RoadHandle> handles_of(const RoadNetwork& network, const Road& road);

void draw_selection(Canvas& canvas, const Road& road, const RoadSelection& selection);

}  // namespace nearmiss::editor
