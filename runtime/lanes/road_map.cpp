#include "runtime/lanes/road_map.h"

#include <mutex>

#include "runtime/core/random.h"
#include "runtime/lanes/forks.h"
#include "runtime/lanes/ways.h"

namespace nearmiss {
namespace {

constexpr double longest_segment = kernels::road_cell_size;
constexpr double widest_lane = 40;

kernels::RoadSegment segment_of(const GraphLane& lane, double from, double to) {
    const Vec2 start = lane.centre.point_at(from);
    const Vec2 forward = direction_of(heading_of(lane.centre.point_at(to) - start));
    const double z = lane.centre.value_at(lane.z, from);
    return {.x = start.x,
            .y = start.y,
            .z = z,
            .cos = forward.x,
            .sin = forward.y,
            .slope = (lane.centre.value_at(lane.z, to) - z) / (to - from),
            .length = to - from,
            .half_width = std::clamp(lane.centre.value_at(lane.width, (from + to) / 2), 0.0, widest_lane) / 2,
            .kind = only(lane.type)};
}

/// Whether one segment can stand for the points from `first` to `last`. Fewer make a faster look-up.
bool is_plain(const GraphLane& lane, std::size_t first, std::size_t last) {
    constexpr double tolerance = 1e-3;
    const std::vector<Vec2>& points = lane.centre.points();
    const std::vector<double>& stations = lane.centre.stations();
    const double span = stations[last] - stations[first];
    for (std::size_t i = first + 1; i <= last; ++i) {
        const double share = (stations[i] - stations[first]) / span;
        if (!(distance(points[i], lerp(points[first], points[last], share)) < tolerance &&
              std::abs(lane.z[i] - std::lerp(lane.z[first], lane.z[last], share)) < tolerance &&
              std::abs(lane.width[i] - lane.width[first]) < tolerance))
            return false;
    }
    return span <= longest_segment;
}

}  // namespace

RoadMap::RoadMap(LaneGraph graph)
    : graph_(with_one_way_pavements(std::move(graph))), lines_(merge_ending_lanes(graph_)) {
    index_lanes();
    view_lanes();
    static_cast<RoadView&>(*this) = {views_, graph_.side, grid_.view(), sources_};
}

void RoadMap::index_lanes() {
    std::vector<kernels::RoadSegment> segments;
    for (int index = 0; index < std::ssize(graph_.lanes); ++index) {
        const std::vector<double>& stations = lane(index).centre.stations();
        for (std::size_t first = 0, last = 1; last < stations.size(); first = last++) {
            while (last + 1 < stations.size() && is_plain(lane(index), first, last + 1)) ++last;
            const double span = stations[last] - stations[first];
            const auto pieces = static_cast<int>(std::ceil(span / longest_segment - 1e-6));
            for (int piece = 0; piece < pieces; ++piece) {
                const double from = stations[first] + span * piece / pieces;
                const kernels::RoadSegment& segment =
                    segments.emplace_back(segment_of(lane(index), from, from + span / pieces));
                sources_.push_back({index, from, heading_of({segment.cos, segment.sin})});
            }
        }
    }
    grid_ = kernels::make_road_grid(std::move(segments));
}

void RoadMap::view_lanes() {
    branches_.resize(graph_.lanes.size());
    for (int index = 0; index < std::ssize(graph_.lanes); ++index) {
        const GraphLane& own = lane(index);
        branches_[index] = branches_of(*this, index);
        std::optional<LaneStop> stop;
        if (own.stop_line)
            stop = {own.stop_line->s, own.stop_line->control, stable_hash(own.stop_line->signal)};
        views_.push_back({own.type, own.in_junction, !own.predecessors.empty(), own.left, own.right,
                          own.speed_limit, stop, own.centre.view(), line(index).view(), own.width,
                          branches_[index]});
    }
}

RoadView RoadMap::copied(kernels::Arena& arena) const {
    const std::span<LaneView> copies = arena.copy(lanes);
    for (LaneView& copy : copies) {
        for (LineView* each : {&copy.centre, &copy.line})
            *each = {arena.copy(each->points), arena.copy(each->stations)};
        copy.width = arena.copy(copy.width);
        copy.branches = arena.copy(copy.branches);
    }
    return {copies, side, grid_.copied(arena), arena.copy(sources)};
}

std::shared_ptr<const RoadMap> road_map_of(const RoadNetwork& road) {
    static std::mutex mutex;
    static RoadNetwork last_road;
    static std::shared_ptr<const RoadMap> last_map;
    const std::scoped_lock lock(mutex);
    if (!last_map || last_road.roads != road.roads || last_road.junctions != road.junctions) {
        last_map = std::make_shared<const RoadMap>(lane_graph_of(road));
        last_road = {road.roads, road.junctions};
    }
    return last_map;
}

}  // namespace nearmiss
