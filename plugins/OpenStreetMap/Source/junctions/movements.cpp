#include "plugins/OpenStreetMap/Source/junctions/movements.h"

#include <queue>

#include "plugins/OpenStreetMap/Source/junctions/lane_choice.h"
#include "plugins/OpenStreetMap/Source/roads/centre_line.h"
#include "runtime/road/fit/lane_relations.h"

namespace nearmiss::osm {
namespace {

constexpr double degree = pi / 180;
/// A path through several nodes that turns more sharply at one of them has no room to.
constexpr double sharpest_inner_corner = 120 * degree;
constexpr double u_turn = 150 * degree;
/// A path that winds more than this beyond its own turn only gets round a restriction.
constexpr double most_winding = 200 * degree;
constexpr double widest_main_turn = 50 * degree;
/// How much more a road may bend and still be the one that goes on: with the same name, and of the same
/// class.
constexpr double name_allowance = 30 * degree, class_allowance = 20 * degree;

/// The shortest allowed path from an arm to each other one.
std::vector<Path> paths_from(const JunctionSite& site, StreetEnd arm, Restrictions& restrictions) {
    using Entry = std::pair<double, Path>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.push({0, {arm.other()}});
    std::set<StreetEnd> reached;
    std::vector<Path> paths;
    while (!open.empty()) {
        const auto [length, path] = open.top();
        open.pop();
        if (path.size() > 1 && !reached.insert(path.back()).second) continue;
        if (path.size() > 1 && site.is_arm(path.back())) {
            paths.push_back(path);
            continue;
        }
        for (const StreetEnd next : site.graph.ends_at.at(site.graph.node_at(path.back().other()))) {
            Path longer = path;
            longer.push_back(next);
            if (next == path.back().other() || !site.graph.is_open(next) || !restrictions.allows(longer))
                continue;
            open.emplace(length + (site.is_arm(next) ? 0 : site.graph.streets[next.street].length()),
                         std::move(longer));
        }
    }
    return paths;
}

/// The points of each street of a path that lie in the junction.
std::vector<std::vector<Vec2>> parts_of(const StreetGraph& graph, const Path& path) {
    std::vector<std::vector<Vec2>> parts;
    for (const StreetEnd from : path) {
        const double length = graph.streets[from.street].length();
        const double begin = parts.empty() ? length - graph.trim_at(from.other()) : 0;
        const double end = parts.size() + 1 == path.size() ? graph.trim_at(from) : length;
        parts.push_back(points_between(graph.streets[from.street].line, graph.station(from, begin),
                                       graph.station(from, end)));
    }
    return parts;
}

/// To the left in all, and how much more than that to either side.
std::pair<double, double> turn_and_winding_of(const StreetGraph& graph, const Path& path) {
    constexpr double least_step = 0.05;
    double turn = 0, winding = 0;
    std::optional<double> before;
    for (const std::vector<Vec2>& points : parts_of(graph, path)) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (distance(points[i], points[i - 1]) < least_step) continue;
            const double heading = heading_of(points[i] - points[i - 1]);
            const double change = wrap_angle(heading - before.value_or(heading));
            before = heading;
            turn += change;
            winding += std::abs(change);
        }
    }
    return {turn, winding - std::abs(turn)};
}

bool has_arrow_back(const Half& half) {
    return std::ranges::any_of(half.arrows,
                               [](const Arrows& own) { return std::ranges::count(own, pi) > 0; });
}

/// From the far side to the kerb side.
std::vector<Movement> movements_from(const JunctionSite& site, StreetEnd arm, Restrictions& restrictions) {
    const double sign = fit::oncoming_sign(site.graph.side);
    const Pose entry = site.pose_of(arm) * Pose{{}, pi};
    const auto is_ring = [&](StreetEnd end) {
        return site.graph.streets[end.street].layout_at(0).is_roundabout;
    };
    std::vector<Movement> usual, unusual;
    for (Path& path : paths_from(site, arm, restrictions)) {
        const auto [turn, winding] = turn_and_winding_of(site.graph, path);
        const bool is_round = std::ranges::any_of(path, is_ring);
        const bool turns_back = std::abs(turn) > u_turn && !is_round &&
                                !(sign * turn > 0 && has_arrow_back(site.layout_of(arm).backward));
        if (path.back() == arm && !is_round) continue;
        const bool is_odd =
            turns_back ||
            sharpest_corner_of(site.graph, path) > (path.size() > 2 ? sharpest_inner_corner : u_turn) ||
            (!is_round && winding > most_winding);
        (is_odd ? unusual : usual).push_back({std::move(path), sign * turn});
    }
    // Where it is cut off, one half of a divided road does not lead into the other.
    if (usual.empty() && site.cluster.arms.size() > 2) usual = std::move(unusual);
    // The branches of a fork have the same heading, so their order is that of where they lie.
    std::ranges::stable_sort(usual, std::greater{}, [&](const Movement& movement) {
        constexpr Vec2 onward{10, 0};
        const double bearing = sign * heading_of(inverse(entry) * (site.pose_of(movement.to()) * onward));
        return std::abs(movement.turn) > u_turn ? movement.turn : (bearing + movement.turn) / 2;
    });
    return usual;
}

void mark_main(const JunctionSite& site, std::span<Movement> movements) {
    const Layout& own = site.layout_of(movements.front().from());
    const auto bend = [&](const Movement& movement) {
        const Layout& other = site.layout_of(movement.to());
        if (own.is_roundabout && other.is_roundabout) return -pi;
        if (std::abs(movement.turn) > widest_main_turn && movements.size() > 1) return pi;
        return std::abs(movement.turn) - (!own.name.empty() && own.name == other.name ? name_allowance : 0) -
               (own.road_class == other.road_class && own.is_link == other.is_link ? class_allowance : 0);
    };
    Movement& straightest = *std::ranges::min_element(movements, {}, bend);
    straightest.is_main = movements.size() == 1 || bend(straightest) < pi;
}

}  // namespace

std::vector<Movement> movements_of(const JunctionSite& site, Restrictions& restrictions) {
    std::vector<Movement> movements;
    for (const StreetEnd arm : site.cluster.arms) {
        if (!site.graph.is_open(arm.other())) continue;
        std::vector<Movement> own = movements_from(site, arm, restrictions);
        if (!own.empty()) mark_main(site, own);
        std::ranges::move(own, std::back_inserter(movements));
    }
    choose_lanes(site, movements);
    return movements;
}

Polyline line_of(const StreetGraph& graph, const Path& path) {
    std::vector<std::vector<Vec2>> parts = parts_of(graph, path);
    // A branch that was moved aside begins beside its node. The arms give way, as lanes are measured from
    // their ends.
    const auto shift = [](std::vector<Vec2>& part, Vec2 by) {
        for (Vec2& point : part) point = point + by;
    };
    shift(parts.front(), parts[1].front() - parts.front().back());
    shift(parts.back(), parts.end()[-2].back() - parts.back().front());
    std::vector<Vec2> points;
    for (const std::vector<Vec2>& part : parts) points.insert(points.end(), part.begin(), part.end());
    return Polyline(std::move(points));
}

double sharpest_corner_of(const StreetGraph& graph, const Path& path) {
    double sharpest = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double turn =
            graph.pose_at(path[i], 0).heading - graph.pose_at(path[i - 1].other(), 0).heading - pi;
        sharpest = std::max(sharpest, std::abs(wrap_angle(turn)));
    }
    return sharpest;
}

}  // namespace nearmiss::osm
