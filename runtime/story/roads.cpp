#include "runtime/story/roads.h"

#include <algorithm>
#include <mutex>
#include <set>

#include "runtime/road/reference_line.h"

namespace nearmiss::story {
namespace {

constexpr double sample_spacing = 4;
constexpr int most_joints_in_a_step = 1000;

double turn_of(const Road& road) {
    return std::abs(wrap_angle(pose_at(road, road.length()).heading - pose_at(road, 0).heading));
}

}  // namespace

Roads::Roads(const RoadNetwork& network) : network_(network) {
    for (const auto& [a, b] : lane_joints(network)) {
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
            joints_.emplace(End{from.place, from.contact}, End{to.place, to.contact});
            if (from.place.road != to.place.road)
                onward_.insert({{from.place.road, from.contact == Contact::end},
                                {to.place.road, to.contact == Contact::start}});
        }
    }
    for (std::size_t road = 0; road < network.roads.size(); ++road) {
        const int steps = 1 + static_cast<int>(length(road) / sample_spacing);
        for (int step = 0; step <= steps; ++step)
            samples_.push_back({road, length(road) * step / steps,
                                pose_at(network.roads[road], length(road) * step / steps).position});
    }
}

std::optional<std::size_t> Roads::named(const std::string& id) const {
    const auto found = std::ranges::find(network_.roads, id, &Road::id);
    return found == network_.roads.end() ? std::nullopt
                                         : std::optional<std::size_t>(found - network_.roads.begin());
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

std::optional<RoadPlace> Roads::locate(const Pose& pose, const Route& route) const {
    constexpr double widest_road = 40;
    std::map<std::size_t, const Sample*> nearest;
    double least = std::numeric_limits<double>::infinity();
    const auto away = [&](const Sample* sample) { return distance(sample->point, pose.position); };
    for (const Sample& sample : samples_) {
        if (away(&sample) > least + widest_road) continue;
        least = std::min(least, away(&sample));
        if (const Sample*& best = nearest[sample.road]; !best || away(&sample) < away(best)) best = &sample;
    }
    std::optional<RoadPlace> best;
    double lowest = std::numeric_limits<double>::infinity();
    for (const auto& [index, sample] : nearest) {
        const Road& road = network_.roads[index];
        double s = sample->s;
        for (int round = 0; round < 8; ++round) {
            const Vec2 local = inverse(pose_at(road, s)) * pose.position;
            s = std::clamp(s + local.x * stretch_at({index, s, 0, local.y}), 0.0, road.length());
        }
        const Pose local = inverse(pose_at(road, s)) * pose;
        const RoadPlace place = at(index, s, local.position.y);
        const double cost =
            10 * std::abs(local.position.x) + std::max(0.0, std::abs(place.offset) - 1.5) +
            0.1 * std::abs(place.offset) +
            0.3 * std::abs(wrap_angle(local.heading + (runs_along(place) ? 0 : pi))) +
            0.5 * !is_driving_lane(place) -
            static_cast<double>(std::ranges::count(route, index, &Route::value_type::first) > 0);
        if (cost >= lowest) continue;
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

std::optional<Roads::End> Roads::beyond(const End& end, const Route& route) const {
    const auto [first, last] = joints_.equal_range(end);
    const auto cost = [&](const auto& joint) {
        const auto& [place, contact] = joint.second;
        const bool is_on_route =
            std::ranges::count(route, std::pair(place.road, contact == Contact::start)) > 0;
        const Road& road = network_.roads[place.road];
        const bool drives = road.sections[place.section].lanes[place.lane].type == LaneType::driving;
        return std::tuple(!is_on_route, !drives, turn_of(road));
    };
    return first == last ? std::nullopt
                         : std::optional(std::ranges::min_element(first, last, {}, cost)->second);
}

bool Roads::is_fork(const End& end) const {
    const auto [first, last] = joints_.equal_range(end);
    return std::any_of(
        first, last, [&](const auto& joint) { return joint.second.first.road != first->second.first.road; });
}

Roads::Travel Roads::travel(Travel from, double metres, const Route& route) const {
    auto [place, along, is_at_end, had_choice] = from;
    bool rising = along == (metres >= 0);
    std::size_t section = section_at(network_.roads[place.road], place.s);
    metres = std::abs(metres);
    for (int joints = 0; joints < most_joints_in_a_step; ++joints) {
        const Road& road = network_.roads[place.road];
        // Just short of the next section, whose lanes have other ids.
        const double edge = rising ? section_end(road, section) - 1e-9 : road.sections[section].s;
        if (metres <= std::abs(edge - place.s))
            return {{place.road, place.s + (rising ? metres : -metres), place.lane, place.offset},
                    along,
                    false,
                    had_choice};
        metres -= std::abs(edge - place.s);
        place.s = edge;
        const auto lane = lane_place(place, section);
        const auto next =
            lane ? beyond({*lane, rising ? Contact::end : Contact::start}, route) : std::nullopt;
        if (!next) {
            if (rising ? section + 1 == road.sections.size() : section == 0) break;
            // A lane that ends within its road leaves its traffic where it is.
            section += rising ? 1 : -1;
            place = at(place.road, edge + (rising ? 2e-9 : -2e-9), t_of(place));
            continue;
        }
        const auto& [entered, contact] = *next;
        const Road& onto = network_.roads[entered.road];
        had_choice |= is_fork({*lane, rising ? Contact::end : Contact::start}) &&
                      std::ranges::count(route, entered.road, &Route::value_type::first) == 0;
        const bool turns_round = rising != (contact == Contact::start);
        rising = contact == Contact::start;
        along = along != turns_round;
        section = entered.section;
        place = {entered.road, rising ? onto.sections[section].s : section_end(onto, section) - 1e-9,
                 onto.sections[section].lanes[entered.lane].id, turns_round ? -place.offset : place.offset};
    }
    return {place, along, true, had_choice};
}

std::pair<Route, double> Roads::shortest_way(const Travel& from, const RoadPlace& to) const {
    if (from.place.road == to.road && (to.s >= from.place.s) == from.along)
        return {{{to.road, from.along}}, std::abs(to.s - from.place.s)};
    std::set<std::pair<std::size_t, bool>> reached;
    std::multimap<double, Route> open{{from.along ? length(from.place.road) - from.place.s : from.place.s,
                                       {{from.place.road, from.along}}}};
    while (!open.empty()) {
        const auto shortest = open.extract(open.begin());
        const auto [first, last] = onward_.equal_range(shortest.mapped().back());
        for (auto link = first; link != last; ++link) {
            const auto [road, along] = link->second;
            if (!reached.insert(link->second).second) continue;
            const auto carries = [&](const Lane& lane) {
                return lane.type == LaneType::driving &&
                       nearmiss::runs_along(network_.roads[road], lane) == along;
            };
            if (runs_along(from.place) == from.along &&
                std::ranges::none_of(network_.roads[road].sections.front().lanes, carries))
                continue;
            Route longer = shortest.mapped();
            longer.push_back(link->second);
            if (road == to.road) return {longer, shortest.key() + (along ? to.s : length(road) - to.s)};
            open.emplace(shortest.key() + length(road), std::move(longer));
        }
    }
    return {};
}

Route Roads::route_between(const Travel& from, const RoadPlace& to) const {
    return shortest_way(from, to).first;
}

std::optional<double> Roads::distance_along(const Travel& from, const RoadPlace& to) const {
    if (from.place.road == to.road) return (to.s - from.place.s) * (from.along ? 1 : -1);
    const auto [ahead, metres_ahead] = shortest_way(from, to);
    const auto [behind, metres_behind] = shortest_way({from.place, !from.along}, to);
    if (!ahead.empty() && (behind.empty() || metres_ahead <= metres_behind)) return metres_ahead;
    return behind.empty() ? std::nullopt : std::optional(-metres_behind);
}

std::shared_ptr<const Roads> roads_of(const RoadNetwork& network) {
    static std::mutex mutex;
    static std::shared_ptr<const Roads> last;
    const std::scoped_lock lock(mutex);
    if (!last || last->network() != network) last = std::make_shared<const Roads>(network);
    return last;
}

}  // namespace nearmiss::story
