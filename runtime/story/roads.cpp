#include "runtime/story/roads.h"

#include <algorithm>
#include <mutex>

#include "runtime/lanes/lane_walker.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::story {
namespace {

bool passes(const Route& route, std::size_t road) {
    return std::ranges::count(route, road, &DirectedRoad::first) > 0;
}

}  // namespace

Roads::Roads(const RoadNetwork& network) : Roads(network, lane_joints(network)) {}

Roads::Roads(const RoadNetwork& network, std::span<const LaneJoint> joints)
    : network_(network), lanes_(network_, joints), index_(network_), router_(network_, joints) {
    for (const Road& road : network_.roads) {
        indices_.emplace(road.id, turns_.size());
        turns_.push_back(
            std::abs(wrap_angle(pose_at(road, road.length()).heading - pose_at(road, 0).heading)));
    }
}

std::optional<std::size_t> Roads::named(const std::string& id) const {
    const auto found = indices_.find(id);
    return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<LaneIndex> Roads::lane_place(const RoadPlace& place, std::size_t section) const {
    const std::vector<Lane>& lanes = network_.roads[place.road].sections[section].lanes;
    const auto found = std::ranges::find(lanes, place.lane, &Lane::id);
    if (found == lanes.end()) return std::nullopt;
    return LaneIndex{place.road, section, static_cast<std::size_t>(found - lanes.begin())};
}

bool Roads::has_lane(const RoadPlace& place) const {
    return lane_place(place, section_at(network_.roads[place.road], place.s)).has_value();
}

bool Roads::runs_along(const RoadPlace& place) const {
    return (place.lane <= 0) == (network_.roads[place.road].side == DrivingSide::right);
}

bool Roads::is_driving_lane(const RoadPlace& place) const {
    const Road& road = network_.roads[place.road];
    const auto lane = lane_place(place, section_at(road, place.s));
    return lane && road.sections[lane->section].lanes[lane->lane].type == LaneType::driving;
}

double Roads::t_of(const RoadPlace& place) const {
    const Road& road = network_.roads[place.road];
    const std::size_t section = section_at(road, place.s);
    const CrossSection cut = cross_section(road, section, place.s);
    const auto lane = lane_place(place, section);
    return place.offset + (lane              ? cut.middle(lane->lane)
                           : place.lane == 0 ? cut.centre
                           : place.lane > 0  ? cut.edges.front()
                                             : cut.edges.back());
}

double Roads::z_of(const RoadPlace& place) const {
    return evaluate(network_.roads[place.road].elevation, place.s);
}

Pose Roads::pose_of(const RoadPlace& place) const {
    return pose_at(network_.roads[place.road], place.s) * Pose{{0, t_of(place)}};
}

RoadPlace Roads::at(std::size_t index, double s, double t) const {
    const Road& road = network_.roads[index];
    s = std::clamp(s, 0.0, road.length());
    const std::size_t section = section_at(road, s);
    const CrossSection cut = cross_section(road, section, s);
    RoadPlace place{index, s, 0, t - cut.centre};
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t lane = 0; lane < road.sections[section].lanes.size(); ++lane) {
        const double outside = std::abs(t - cut.middle(lane)) - cut.width(lane) / 2;
        if (cut.width(lane) < 0.01 || outside > least) continue;
        least = outside;
        place = {index, s, road.sections[section].lanes[lane].id, t - cut.middle(lane)};
    }
    return place;
}

bool Roads::is_off_road(const RoadPlace& place) const {
    const Road& road = network_.roads[place.road];
    const std::size_t section = section_at(road, place.s);
    const CrossSection cut = cross_section(road, section, place.s);
    const auto lane = lane_place(lane_under(place), section);
    if (!lane || t_of(place) > cut.edges.front() || t_of(place) < cut.edges.back()) return true;
    const LaneType type = road.sections[section].lanes[lane->lane].type;
    return type == LaneType::other || type == LaneType::sidewalk;
}

RoadPlace Roads::from_lane(RoadPlace place, int lane) const {
    const double t = t_of(place);
    place = {place.road, place.s, lane};
    place.offset = t - t_of(place);
    return place;
}

std::optional<RoadPlace> Roads::locate(const Pose& pose, const Route& route, std::optional<double> z) const {
    // The costs of a road, in metres beside its nearest lane. Another level outweighs the three after it.
    constexpr double per_metre_past_end = 10, per_metre_off_middle = 0.1, half_lane = 1.5;
    constexpr double other_level = 3, per_radian = 0.3, not_driving = 0.5, off_route = 1;
    std::optional<RoadPlace> best;
    double lowest = HUGE_VAL;
    for (const RoadProjection& near : index_.near(pose.position, z)) {
        const Pose local = inverse(near.reference) * pose;
        const RoadPlace place = at(near.road, near.s, local.position.y);
        const double cost = per_metre_past_end * std::abs(local.position.x) +
                            std::max(0.0, std::abs(place.offset) - half_lane) +
                            per_metre_off_middle * std::abs(place.offset) +
                            other_level * near.is_on_other_level +
                            per_radian * std::abs(wrap_angle(local.heading + (runs_along(place) ? 0 : pi))) +
                            not_driving * !is_driving_lane(place) + off_route * !passes(route, near.road);
        if (!(cost < lowest)) continue;
        lowest = cost;
        best = place;
    }
    return best;
}

double Roads::stretch_at(const RoadPlace& place) const {
    const Road& road = network_.roads[place.road];
    const double from = std::max(place.s - 0.05, 0.0), to = std::min(place.s + 0.05, road.length());
    const double curvature =
        to > from ? wrap_angle(pose_at(road, to).heading - pose_at(road, from).heading) / (to - from) : 0;
    return 1 / std::max(0.2, 1 - curvature * t_of(place));
}

int Roads::directed_lane(const RoadPlace& place, std::size_t section, bool rising) const {
    const LaneIndex none{place.road, section, network_.roads[place.road].sections[section].lanes.size()};
    return lanes_.index_of(lane_place(place, section).value_or(none), rising);
}

int Roads::lane_at_fork(std::span<const int> links, const Route& route) const {
    return std::ranges::min(links, {}, [&](int next) {
        const auto [road, section, lane] = lanes_[next].place;
        return std::tuple(std::ranges::count(route, DirectedRoad(road, lanes_[next].rising)) == 0,
                          network_.roads[road].sections[section].lanes[lane].type != LaneType::driving,
                          turns_[road]);
    });
}

Roads::Travel Roads::travel(Travel from, double metres, const Route& route) const {
    RoadPlace place = from.place;
    bool along = from.along, had_choice = from.had_choice;
    const auto choose = [&](int /*lane*/, std::span<const int> links) {
        const int next = lane_at_fork(links, route);
        const std::size_t road = lanes_[next].place.road;
        had_choice |= !passes(route, road) &&
                      std::ranges::any_of(links, [&](int other) { return lanes_[other].place.road != road; });
        return next;
    };
    int lane = directed_lane(place, section_at(network_.roads[place.road], place.s), along == (metres >= 0));
    metres = std::abs(metres);
    // Each round ends where a lane does without a link.
    for (int round = 0; round < most_lanes_in_a_step; ++round) {
        const SectionLanes::Directed& first = lanes_[lane];
        LaneWalker walker(lanes_.view(), {lane, std::min(first.metres_to(place.s), first.length)}, choose);
        metres = walker.advance(metres);
        const SectionLanes::Directed& last = lanes_[walker.lane()];
        const Road& road = network_.roads[last.place.road];
        const std::size_t section = last.place.section;
        if (walker.lane() != lane) place.lane = road.sections[section].lanes[last.place.lane].id;
        if (last.rising != first.rising) {
            along = !along;
            place.offset = -place.offset;
        }
        place.road = last.place.road;
        place.s = last.s_at(walker.point().s);
        if (metres == 0) return {place, along, false, had_choice};
        if (!last.links.empty() || (last.rising ? section + 1 == road.sections.size() : section == 0)) break;

        // A lane that ends within its road leaves its traffic where it is.
        const std::size_t next = last.rising ? section + 1 : section - 1;
        place = at(place.road, lanes_[lanes_.index_of({place.road, next}, last.rising)].entry, t_of(place));
        lane = directed_lane(place, next, last.rising);
    }
    return {place, along, true, had_choice};
}

RoadRouter::Query Roads::query_for(const Travel& from, const RoadPlace& to) const {
    return {{from.place.road, from.along}, to.road, runs_along(from.place) == from.along};
}

Route Roads::route_between(const Travel& from, const RoadPlace& to) const {
    if (from.place.road == to.road && (to.s >= from.place.s) == from.along) return {{to.road, from.along}};
    return router_.roads(query_for(from, to));
}

std::optional<double> Roads::distance_along(const Travel& from, const RoadPlace& to) const {
    if (from.place.road == to.road) return (to.s - from.place.s) * (from.along ? 1 : -1);
    const auto metres_going = [&](bool along) {
        const auto arrival = router_.arrival(query_for({from.place, along}, to));
        if (!arrival) return HUGE_VAL;
        return (along ? length(from.place.road) - from.place.s : from.place.s) + arrival->metres +
               (arrival->rising ? to.s : length(to.road) - to.s);
    };
    const double ahead = metres_going(from.along), behind = metres_going(!from.along);
    if (std::min(ahead, behind) == HUGE_VAL) return std::nullopt;
    return ahead <= behind ? ahead : -behind;
}

std::shared_ptr<const Roads> roads_of(const RoadNetwork& network) {
    static std::mutex mutex;
    static std::shared_ptr<const Roads> last;
    const std::scoped_lock lock(mutex);
    if (!last || last->network() != network) last = std::make_shared<const Roads>(network);
    return last;
}

}  // namespace nearmiss::story
