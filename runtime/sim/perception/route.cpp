#include "runtime/sim/perception/route.h"

#include "runtime/sim/footprint.h"

namespace nearmiss::traffic {
namespace {

/// Gives the points of a route's legs, for rising distances.
class LegSampler {
public:
    NEARMISS_PORTABLE LegSampler(const RoadView& map, const Route& route)
        : map_(map), leg_(route.legs.begin()), last_(route.legs.end() - 1) {
        next_ = line_of(leg_).locate(-leg_->start).to;
    }

    NEARMISS_PORTABLE Vec2 operator()(double s) {
        for (; leg_ != last_ && leg_[1].start <= s; next_ = 0) ++leg_;
        const LineView& line = line_of(leg_);
        const double along = s - leg_->start;
        while (next_ < line.stations.size() && line.stations[next_] <= along) ++next_;
        if (next_ == 0) return line.points.front();
        if (next_ < line.stations.size()) {
            const double from = line.stations[next_ - 1];
            return lerp(line.points[next_ - 1], line.points[next_],
                        (along - from) / (line.stations[next_] - from));
        }
        const double gap = leg_ == last_ ? 0 : leg_[1].start - leg_->start - line.length();
        return gap > 0
                   ? lerp(line.points.back(), line_of(leg_ + 1).points.front(), (along - line.length()) / gap)
                   : line.points.back();
    }

private:
    NEARMISS_PORTABLE const LineView& line_of(const Leg* leg) const { return map_.lanes[leg->lane].line; }

    const RoadView& map_;
    const Leg* leg_;
    const Leg* last_;
    std::size_t next_ = 0;  ///< The first point of the leg's line that lies further on.
};

NEARMISS_PORTABLE ActorState shifted(ActorState state, Vec2 local) {
    state.position = state.pose() * local;
    return state;
}

NEARMISS_PORTABLE double turn_onto(const LanePlace& place, const ActorState& state) {
    return std::abs(wrap_angle(place.heading - state.heading));
}

/// Someone who is on the road, or stands at the kerb and faces it, is crossing, and walks straight on.
NEARMISS_PORTABLE std::optional<LanePlace> pavement_for(const RoadView& map, const ActorState& state) {
    const auto place = map.lane_along(state, only(LaneType::sidewalk));
    if (!place || map.on_carriageway(state)) return {};
    if (turn_onto(*place, state) > pi / 4 && map.on_carriageway(shifted(state, {3.5, 0}))) return {};
    return place;
}

}  // namespace

std::optional<Anchor> Route::anchor() const {
    if (legs.empty()) return {};
    return Anchor{legs.front().lane, larger(0.0, here.s - legs.front().start), legs.front().forks};
}

void Route::lay_straight(const Pose& pose) {
    path.lay(pose);
    legs.clear();
    here = {};
}

void Route::follow_legs(const RoadView& map, ActorType type, const ActorState& state, double length) {
    path.lay(smaller(length, legs.back().start + map.lanes[legs.back().lane].line.length()),
             goes_on_foot(type) ? 0.5 : 1.0, state.heading, LegSampler(map, *this));
    here = path.locate(state.position, 0, 8 + std::abs(state.speed));
    int passed = 0;
    while (passed + 1 < legs.size() && legs[passed + 1].start <= here.s) ++passed;
    legs.drop_first(passed);
}

/// Where a pavement ends at the road, the way back.
std::optional<LanePlace> Route::turning_place(const RoadView& map, ActorState state) const {
    ActorState beyond = state;
    beyond.position = path.point_at(path.length() + 1.5);
    if (!ends_within(1.5) || !map.on_carriageway(beyond)) return {};
    state.heading = path.heading_at(here.s) + pi;
    return map.lane_along(state, only(LaneType::sidewalk));
}

std::optional<LanePlace> Route::lane_for(const RoadView& map, ActorType type, const ActorState& state) {
    if (type == ActorType::pedestrian) return pavement_for(map, state);
    if (goes_on_foot(type)) return {};
    const Vec2 probes[]{{0, 0}, {0, -4}, {0, 4}, {0, -8}, {0, 8}, {8, 0}, {0, -12}, {0, 12}, {16, 0}};
    for (const Vec2 probe : probes) {
        const auto place = map.lane_along(shifted(state, probe), lanes_for(type));
        if (place && turn_onto(*place, state) < 0.55 * pi && on_one_level(place->z, state.z)) return place;
    }
    return {};
}

std::optional<Anchor> anchor_beside(const RoadView& map, const Route& route, LaneChange side) {
    if (route.legs.empty() || side == LaneChange::none) return {};
    const LaneView& lane = map.lanes[route.legs.front().lane];
    const std::optional<int> beside = side == LaneChange::left ? lane.left : lane.right;
    if (!beside || lane.in_junction) return {};
    return Anchor{*beside, map.lanes[*beside].line.project(route.path.point_at(route.here.s)).s,
                  route.legs.front().forks};
}

double acceleration_for_curves(const Route& route, double speed, double lateral, double braking) {
    constexpr double slowest_turn = 3;
    const double slowest_square = slowest_turn * slowest_turn * braking / dry_curve_braking;
    // A span that grows with speed keeps the corners of a coarse polyline from counting as curves.
    const double span = larger(6.0, 0.8 * speed);
    double least_square = HUGE_VAL;
    for (int ahead = 0; ahead < 10 + speed + speed * speed / (2 * braking); ahead += 2) {
        const double curvature = larger(1e-4, std::abs(route.path.curvature_at(route.here.s + ahead, span)));
        least_square = smaller(least_square, larger(lateral / curvature, slowest_square) +
                                                 2 * braking * larger(0.0, ahead - speed));
    }
    return std::sqrt(least_square) - speed;  // The speed to gain or lose within the next second.
}

}  // namespace nearmiss::traffic
