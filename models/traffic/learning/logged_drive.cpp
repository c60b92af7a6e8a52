#include "models/traffic/learning/logged_drive.h"

#include <algorithm>

namespace nearmiss::traffic {
namespace {

/// A lane change is dated this long before the centre is clearly over the line.
constexpr int lane_change_lead = 22;
constexpr double branch_length = 25;

}  // namespace

LoggedPath logged_path_of(const Track& track, ActorType type) {
    const double spacing = goes_on_foot(type) ? 0.4 : 1.0;
    std::vector<Vec2> positions;
    for (const ActorState& state : track.states) positions.push_back(state.position);
    LoggedPath logged{Path(Polyline(thinned(positions, spacing)), spacing, track.states.front().heading)};
    double s = 0;
    for (const ActorState& state : track.states) {
        s = std::max(s, logged.path.locate(state.position, s, s + spacing + std::abs(state.speed) / 2).s);
        logged.stations.push_back(s);
    }
    return logged;
}

LoggedDrive::LoggedDrive(const RoadMap& map, const Actor& actor, const Track& track)
    : map_(&map), actor_(&actor), track_(&track), logged_(logged_path_of(track, actor.type)) {
    std::optional<Anchor> anchor;
    const int first = (track.first_frame + token_frames - 1) / token_frames * token_frames;
    for (int frame = first; frame < track.end_frame(); frame += token_frames) {
        const Route route = route_of(map, actor.type, *track.at(frame), anchor, [&](int lane, int forks) {
            const auto [branch, is_new] = branches_.try_emplace({lane, forks});
            if (is_new) branch->second = nearest_branch(lane, frame);
            return branch->second;
        });
        const LaneChange change = lane_change_ahead(route, frame);
        const std::optional<Anchor> beside = anchor_beside(map, route, change);
        steps_.push_back({route.anchor(), beside ? change : LaneChange::none});
        anchor = beside ? beside : route.anchor();
    }
}

/// The summed distance from the logged path of the best `length` metres that start with this lane.
double LoggedDrive::mismatch(int lane, double length, double from) const {
    constexpr double stride = 3;
    constexpr double search_length = 250;
    const Polyline& line = map_->line(lane);
    const double covered = std::clamp(line.length(), stride, std::max(length, stride));
    const int probes = static_cast<int>(covered / stride);
    double sum = 0;
    for (int i = 1; i <= probes; ++i) {
        const PathPlace place =
            path().locate(line.point_at(covered * i / probes), from, from + search_length);
        sum += std::abs(place.offset) * covered / probes;
    }
    const std::vector<int>& successors = map_->lane(lane).successors;
    if (covered >= length || successors.empty()) return sum * length / covered;
    double rest = std::numeric_limits<double>::infinity();
    for (const int next : successors) rest = std::min(rest, mismatch(next, length - covered, from));
    return sum + rest;
}

int LoggedDrive::nearest_branch(int lane, int frame) const {
    const double length = goes_on_foot(actor_->type) ? branch_length / 4 : branch_length;
    return std::ranges::min(map_->lane(lane).successors, {},
                            [&](int next) { return mismatch(next, length, station_at(frame)); });
}

LaneChange LoggedDrive::lane_change_ahead(const Route& route, int frame) const {
    constexpr double clearly = 0.3;
    if (route.legs.empty()) return LaneChange::none;
    const ActorState& later = *track_->at(std::min(frame + lane_change_lead, track_->end_frame() - 1));
    const double offset = route.path.locate(later.position, route.here.s, route.path.length()).offset;
    const GraphLane& lane = map_->lane(route.legs.front().lane);
    const double line = lane.centre.value_at(lane.width, route.anchor()->s) / 2;
    if (std::abs(offset) < std::max(line, 1.5) + clearly) return LaneChange::none;
    return offset > 0 ? LaneChange::left : LaneChange::right;
}

Body LoggedDrive::body_at(int frame) const {
    constexpr int recent_frames = 3;
    const int before = std::max(frame - recent_frames, track_->first_frame);
    Body body{*track_->at(frame)};
    if (before < frame)
        body.effect.acceleration = (body.state.speed - track_->at(before)->speed) / time_of(frame - before);
    return body;
}

Route LoggedDrive::route_at(int frame, const ActorState& state) const {
    const std::optional<Anchor>& anchor = step_at(frame).anchor;
    if (!anchor) return {.path = ShortPath(state.pose())};
    return route_of(*map_, actor_->type, state, anchor, [&](int lane, int forks) {
        const auto branch = branches_.find({lane, forks});
        return branch != branches_.end() ? branch->second : nearest_branch(lane, frame);
    });
}

Agent LoggedDrive::agent_at(int frame, std::span<const Lamp> lamps, std::optional<Body> body) const {
    if (!body) body = body_at(frame);
    return agent_of(*map_, *actor_, *body, route_at(frame, body->state), lamps, frame);
}

std::vector<LoggedDrive> drives_of(const RoadMap& map, std::span<const Actor> actors,
                                   std::span<const Track> tracks) {
    std::vector<LoggedDrive> drives;
    for (std::size_t i = 0; i < actors.size(); ++i) drives.emplace_back(map, actors[i], tracks[i]);
    return drives;
}

}  // namespace nearmiss::traffic
