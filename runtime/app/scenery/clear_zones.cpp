#include "runtime/app/scenery/clear_zones.h"

#include <algorithm>

#include "runtime/geometry/extent.h"
#include "runtime/road/reference_line.h"

namespace nearmiss {
namespace {

constexpr double cell_size = 16;
constexpr double road_spacing = 2;
constexpr double road_margin = 0.15, track_margin = 0.35;

int cell_of(double coordinate) {
    return static_cast<int>(std::floor(coordinate / cell_size));
}

/// Calls `visit` with the column and the row of each cell that the box reaches into.
template <class Visit>
void for_each_cell(const Box& box, const Visit& visit) {
    const Extent extent = Extent::of(corners_of(box));
    const kernels::OrientedBox shape = oriented(box);
    for (int column = cell_of(extent.low.x); column <= cell_of(extent.high.x); ++column) {
        for (int row = cell_of(extent.low.y); row <= cell_of(extent.high.y); ++row) {
            const kernels::OrientedBox cell{
                (column + 0.5) * cell_size, (row + 0.5) * cell_size, 1, 0, cell_size / 2, cell_size / 2};
            if (kernels::boxes_overlap(shape, cell)) visit(std::pair(column, row));
        }
    }
}

/// The box round the corners that lies along `heading`.
Box box_around(std::span<const Vec2> corners, double heading) {
    const Pose frame{corners.front(), heading};
    Extent extent;
    for (const Vec2 corner : corners) extent.add(inverse(frame) * corner);
    return {frame * Pose{extent.centre()}, extent.high.x - extent.low.x, extent.high.y - extent.low.y};
}

/// Along the footprint's longest side.
Box box_around(const Prism& solid) {
    Vec2 longest, before = solid.footprint.back();
    for (const Vec2 corner : solid.footprint) {
        if (distance(corner, before) > norm(longest)) longest = corner - before;
        before = corner;
    }
    return box_around(solid.footprint, heading_of(longest));
}

Box grown(const Box& box, double margin) {
    return {box.centre, box.length + 2 * margin, box.width + 2 * margin};
}

}  // namespace

void ClearZones::add(const Box& box, Reason reason) {
    for_each_cell(box, [&](std::pair<int, int> cell) { zones_by_cell_[cell].push_back(zones_.size()); });
    zones_.push_back({oriented(box), reason});
}

void ClearZones::add_road(const Road& road) {
    for (std::size_t section = 0; section < road.sections.size(); ++section) {
        const std::vector<Lane>& lanes = road.sections[section].lanes;
        const std::vector<CrossSection> cuts = cross_sections(road, section, road_spacing);
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            const CrossSection &from = cuts[i - 1], &to = cuts[i];
            for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
                const std::array corners{from.point(from.edges[lane]), from.point(from.edges[lane + 1]),
                                         to.point(to.edges[lane]), to.point(to.edges[lane + 1])};
                const bool is_driven =
                    lanes[lane].type == LaneType::driving || lanes[lane].type == LaneType::biking;
                add(grown(box_around(corners, from.reference.heading), road_margin),
                    is_driven ? carriageway : pavement);
            }
        }
    }
}

void ClearZones::add_track(const Actor& actor, const Track& passed) {
    const ActorState* last = nullptr;
    for (const ActorState& state : passed.states) {
        if (last && distance(last->position, state.position) < track_margin) continue;
        add(grown(box_of(actor.size, state), track_margin), track);
        last = &state;
    }
}

void ClearZones::add_scenery(const SceneryObject& object) {
    for (const Prism& solid : solids_of(object)) add(box_around(solid), scenery);
}

void ClearZones::add_sight_line(Vec2 from, Vec2 to, double width, Reason reason) {
    add({{lerp(from, to, 0.5), heading_of(to - from)}, distance(from, to), width}, reason);
}

bool ClearZones::admits(const SceneryObject& object, unsigned reasons) const {
    if (object.height <= low_scenery_height) reasons &= ~unsigned{event_sight | road_sight};
    bool is_clear = true;
    for (const Prism& solid : solids_of(object)) {
        const Box box = box_around(solid);
        const auto meets = [&, shape = oriented(box)](std::size_t zone) {
            return (zones_[zone].reason & reasons) != 0 && kernels::boxes_overlap(zones_[zone].box, shape);
        };
        for_each_cell(box, [&](std::pair<int, int> cell) {
            const auto found = zones_by_cell_.find(cell);
            is_clear =
                is_clear && (found == zones_by_cell_.end() || std::ranges::none_of(found->second, meets));
        });
        if (!is_clear) break;
    }
    return is_clear;
}

}  // namespace nearmiss
