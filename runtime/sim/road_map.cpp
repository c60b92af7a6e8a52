#include "runtime/sim/road_map.h"

#include <mutex>

#include "runtime/sim/ways.h"

namespace nearmiss {
namespace {

constexpr double longest_segment = kernels::road_cell_size;
constexpr double widest_lane = 40;
/// A lane at a right angle to an actor counts as this many metres farther off.
constexpr double heading_weight = 7;
/// Covers the seams between lanes.
constexpr double edge_tolerance = 0.1;
/// A junction is paved between its connectors.
constexpr double junction_tolerance = 1.5;

kernels::RoadQuery query_at(const ActorState& state, LaneTypes types) {
    return {state.position.x, state.position.y, state.z, types};
}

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

}  // namespace

RoadMap::RoadMap(LaneGraph graph)
    : graph_(with_one_way_pavements(std::move(graph))), lines_(merge_ending_lanes(graph_)) {
    std::vector<kernels::RoadSegment> segments;
    for (int index = 0; index < std::ssize(graph_.lanes); ++index) {
        const std::vector<double>& stations = lane(index).centre.stations();
        for (std::size_t i = 1; i < stations.size(); ++i) {
            const double span = stations[i] - stations[i - 1];
            const auto pieces = static_cast<int>(std::ceil(span / longest_segment - 1e-6));
            for (int piece = 0; piece < pieces; ++piece) {
                const double from = stations[i - 1] + span * piece / pieces;
                segments.push_back(segment_of(lane(index), from, from + span / pieces));
                sources_.push_back({index, from});
            }
        }
    }
    grid_ = kernels::make_road_grid(std::move(segments));
}

std::optional<LanePlace> RoadMap::place_of(const kernels::RoadHit& hit) const {
    if (hit.segment < 0) return std::nullopt;
    const kernels::RoadSegment& segment = grid_.segments[hit.segment];
    const SegmentSource& source = sources_[hit.segment];
    return LanePlace{source.lane, source.s + hit.along, segment.z + hit.along * segment.slope,
                     heading_of({segment.cos, segment.sin}), hit.outside};
}

std::optional<LanePlace> RoadMap::find(const kernels::RoadQuery& query) const {
    return place_of(kernels::find_road(grid_.view(), query));
}

std::optional<LanePlace> RoadMap::lane_under(const ActorState& state, LaneTypes types) const {
    return find(query_at(state, types));
}

std::vector<std::optional<LanePlace>> RoadMap::lanes_under(std::span<const ActorState> states,
                                                           kernels::Backend backend) const {
    std::vector<kernels::RoadQuery> queries;
    for (const ActorState& state : states) queries.push_back(query_at(state, any_lane));
    std::vector<kernels::RoadHit> hits(queries.size());
    kernels::look_up_road(grid_, queries, hits, backend);
    std::vector<std::optional<LanePlace>> places;
    for (const kernels::RoadHit& hit : hits) places.push_back(place_of(hit));
    return places;
}

std::optional<LanePlace> RoadMap::lane_along(const ActorState& state, LaneTypes types) const {
    kernels::RoadQuery query = query_at(state, types);
    query.heading_x = heading_weight * std::cos(state.heading);
    query.heading_y = heading_weight * std::sin(state.heading);
    return find(query);
}

bool RoadMap::on_carriageway(const ActorState& state) const {
    const auto place = lane_under(state, carriageway);
    if (!place) return false;
    if (place->outside <= edge_tolerance) return true;
    const auto pavement = lane_under(state, only(LaneType::sidewalk));
    return lane(place->lane).in_junction && place->outside <= junction_tolerance &&
           !(pavement && pavement->outside <= 0);
}

bool RoadMap::past_edge(const ActorState& state) const {
    const auto place = lane_under(state);
    if (!place) return false;
    const GraphLane& nearest = lane(place->lane);
    const Vec2 forward = direction_of(place->heading);
    const Vec2 away = state.position - nearest.centre.point_at(place->s);
    const double beyond = dot(away, forward);
    const bool at_open_end = beyond > 0
                                 ? nearest.successors.empty() && place->s > nearest.centre.length() - 1e-3
                                 : nearest.predecessors.empty() && place->s < 1e-3;
    const double travel = state.speed * dot(direction_of(state.heading), forward);
    if (!at_open_end || beyond * travel <= 0 || std::abs(beyond) < edge_tolerance) return false;

    // Lanes that are not linked may still carry on: the road stops only where nothing lies ahead.
    ActorState ahead = state;
    ahead.position = state.position + std::copysign(2 * kernels::road_reach, beyond) * forward;
    const auto onward = lane_under(ahead);
    return !onward || onward->outside > edge_tolerance;
}

std::shared_ptr<const RoadMap> road_map_of(const RoadNetwork& road) {
    static std::mutex mutex;
    static RoadNetwork last_road;
    static std::shared_ptr<const RoadMap> last_map;
    const std::scoped_lock lock(mutex);
    if (!last_map || last_road != road) {
        last_map = std::make_shared<const RoadMap>(lane_graph_of(road));
        last_road = road;
    }
    return last_map;
}

}  // namespace nearmiss
