#include "runtime/metrics/request/ego_frame.h"

#include <algorithm>

#include "runtime/lanes/lane_path.h"

namespace nearmiss {
namespace {

constexpr double metres_behind = 200;
constexpr double metres_ahead = 600;
constexpr double beyond_the_ends = 5000;

/// How far the lane, and the best of those after it, stray from the way that was driven.
double stray_from(const Polyline& driven, const RoadMap& map, int lane, double metres) {
    const Polyline& line = map.lane(lane).centre;
    const double here = driven.project(line.point_at(metres)).distance;
    const double left = metres - std::max(line.length(), 3.0);
    if (left <= 0 || map.lane(lane).successors.empty()) return here;
    double least = std::numeric_limits<double>::infinity();
    for (const int next : map.lane(lane).successors)
        least = std::min(least, stray_from(driven, map, next, left));
    return std::max(here, least);
}

std::vector<int> lanes_driven(const RoadMap& map, const LanePlace& start, const Track& track) {
    constexpr double look_ahead = 25;
    std::vector<Vec2> points;
    for (const ActorState& state : track.states) points.push_back(state.position);
    points.push_back(track.states.back().pose() * Vec2{metres_ahead, 0});
    const Polyline driven(std::move(points));
    return lanes_through(map.graph(), {start.lane}, metres_behind - start.s,
                         driven.length() - (map.lane(start.lane).centre.length() - start.s),
                         [&](int lane) { return stray_from(driven, map, lane, look_ahead); });
}

template <class Value>
double at(const Passing& passing, double frame, Value value) {
    const auto last = static_cast<double>(passing.places.size() - 1);
    double whole = 0;
    const double share = std::modf(std::clamp(frame - passing.track->first_frame, 0.0, last), &whole);
    return std::lerp(value(passing, static_cast<std::size_t>(whole)),
                     value(passing, static_cast<std::size_t>(std::min(whole + 1, last))), share);
}

}  // namespace

std::optional<double> Passing::first_within(double metres) const {
    const auto outside = [&](std::size_t i) { return std::abs(places[i].offset) - reach[i].y - metres; };
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (outside(i) > 0) continue;
        const double early = i == 0 ? 0 : outside(i) / (outside(i) - outside(i - 1));
        return track->first_frame + static_cast<double>(i) - early;
    }
    return std::nullopt;
}

std::optional<std::pair<int, int>> frames_in_junction(const RoadMap& map, const Track& track) {
    std::optional<std::pair<int, int>> frames;
    for (int frame = track.first_frame; frame < track.end_frame(); ++frame) {
        const auto place = map.lane_under(*track.at(frame));
        if (place && map.lane(place->lane).in_junction) frames = {frames ? frames->first : frame, frame};
    }
    return frames;
}

EgoFrame::EgoFrame(const RoadMap& map, const Actor& ego, const Track& track) {
    const ActorState& first = track.states.front();
    std::vector<Vec2> points{first.position, first.pose() * Vec2{1, 0}};
    if (const auto start = map.lane_along(first, only(LaneType::driving))) {
        points = centre_line_of(map.graph(), lanes_driven(map, *start, track)).line.points();
        const GraphLane& lane = map.lane(start->lane);
        half_width_ = lane.centre.value_at(lane.width, start->s) / 2;
    }
    const Polyline lanes(points);
    // A way that turns could be cut by a long straight continuation.
    const double beyond = std::abs(lanes.turn()) < pi / 2 ? beyond_the_ends : metres_behind;
    points.insert(points.begin(), lanes.pose_at(0) * Vec2{-beyond, 0});
    points.push_back(lanes.pose_at(lanes.length()) * Vec2{beyond, 0});
    line_ = Polyline(std::move(points));
    ego_ = passing_of(ego, track);
}

Passing EgoFrame::passing_of(const Actor& actor, const Track& track) const {
    Passing passing{&actor, &track};
    for (const ActorState& state : track.states) {
        const Projection place = passing.places.emplace_back(line_.project(state.position));
        const Vec2 facing = direction_of(state.heading - line_.pose_at(place.s).heading);
        const auto [length, width, height] = actor.size;
        passing.reach.push_back({(length * std::abs(facing.x) + width * std::abs(facing.y)) / 2,
                                 (length * std::abs(facing.y) + width * std::abs(facing.x)) / 2});
        passing.speeds.push_back(state.speed * facing.x);
    }
    return passing;
}

double EgoFrame::lead_of(const Passing& other, double frame) const {
    const auto station = [](const Passing& each, std::size_t i) { return each.places[i].s; };
    return at(other, frame, station) - at(ego_, frame, station);
}

double EgoFrame::gap_to(const Passing& other, double frame) const {
    const auto reach = [](const Passing& each, std::size_t i) { return each.reach[i].x; };
    return std::abs(lead_of(other, frame)) - at(other, frame, reach) - at(ego_, frame, reach);
}

}  // namespace nearmiss
