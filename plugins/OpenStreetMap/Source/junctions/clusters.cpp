#include "plugins/OpenStreetMap/Source/junctions/clusters.h"

#include "plugins/OpenStreetMap/Source/roads/centre_line.h"
#include "runtime/geometry/extent.h"
#include "runtime/road/fit/disjoint_sets.h"

namespace nearmiss::osm {
namespace {

// All in metres.
constexpr double least_trim = 3, least_trim_of_two = 6;
constexpr double most_trim = 60, most_motorway_trim = 120;
/// With less, a car that turns in cannot pass one that waits to come out.
constexpr double kerb_radius = 6;
constexpr double trim_step = 0.5;
/// A street that has been clear of the others for so long stays so, or meets them at another junction.
constexpr double clear_run = 6;
constexpr double shortest_road = 1.5;
/// A dead end that is too short for its trim stays a road if it has room for this much of it.
constexpr double least_trim_share = 0.6;
/// A car has to be able to wait between two junctions.
constexpr double shortest_waiting_room = 7;
/// Across the nodes of a junction: where that is a choice, and where the roads between them would overlap.
constexpr double widest_cluster = 45, widest_forced_cluster = 140;

/// A street as an obstacle to another.
struct Obstacle {
    StreetEnd end;
    Polyline line;            ///< From that end.
    std::vector<Span> spans;  ///< Of its carriageway, at each `trim_step`.
    RoadClass road_class{};
};

Obstacle obstacle_of(const StreetGraph& graph, StreetEnd end) {
    const Street& street = graph.streets[end.street];
    const double length = std::min(street.length(), most_motorway_trim + clear_run);
    Obstacle obstacle{
        end, Polyline(points_between(street.line, graph.station(end, 0), graph.station(end, length)))};
    obstacle.road_class = street.layout_at(graph.station(end, 0)).road_class;
    for (int step = 0; step * trim_step <= length; ++step) {
        const Span span = graph.carriageway_of(street.layout_at(graph.station(end, step * trim_step)));
        obstacle.spans.push_back(end.end == 0 ? span : Span{-span.left, -span.right});
    }
    return obstacle;
}

/// How far a point of a street with that heading reaches into the other's carriageway and the corner's kerb.
double overlap_of(Vec2 point, double heading, const Obstacle& other) {
    // Streets that part at less than the first angle have a gore between them, and from the second a full
    // corner.
    constexpr double gore_angle = 20 * pi / 180, corner_angle = 60 * pi / 180, touching = 0.2,
                     beyond_end = 0.01;
    const Projection on = other.line.project(point);
    if (on.distance > std::abs(on.offset) + beyond_end && (on.s <= 0 || on.s >= other.line.length()))
        return 0;
    const double angle = std::asin(std::abs(std::sin(other.line.pose_at(on.s).heading - heading)));
    const double gap = kerb_radius * std::clamp((angle - gore_angle) / (corner_angle - gore_angle), 0.0, 1.0);
    const Span span =
        other.spans[std::min(static_cast<std::size_t>(on.s / trim_step), other.spans.size() - 1)];
    const double t = std::copysign(on.distance, on.offset);
    return std::max(0.0, std::min(t - span.right, span.left - t) + gap - touching);
}

/// Arms that leave a junction in parallel get no further apart by being cut back.
bool run_side_by_side(const Obstacle& a, const Obstacle& b) {
    constexpr double least_apart = 4, widest_angle = 20 * pi / 180, reach = 15;
    const Pose start{a.line.point_at(0), a.line.chord_heading(0, reach)};
    return std::abs(wrap_angle(b.line.chord_heading(0, reach) - start.heading)) < widest_angle &&
           std::abs((inverse(start) * b.line.point_at(0)).y) > least_apart;
}

double trim_of(const Obstacle& own, const std::vector<const Obstacle*>& others) {
    constexpr double nearly_as_clear = 0.5;
    const double most = own.road_class == RoadClass::motorway ? most_motorway_trim : most_trim;
    std::vector<double> overlaps;
    double clear_from = 0;
    for (std::size_t step = 0; step < own.spans.size(); ++step) {
        const double s = static_cast<double>(step) * trim_step;
        if (s >= clear_from + clear_run) break;
        if (s > most && clear_from == s) {
            // They run side by side, closer than their assumed widths allow.
            const double least = std::ranges::min(overlaps | std::views::drop(overlaps.size() / 2));
            const auto good = std::ranges::find_if(
                overlaps, [&](double each) { return each > 0 && each <= least + nearly_as_clear; });
            return static_cast<double>(good - overlaps.begin()) * trim_step;
        }
        const Pose pose = own.line.pose_at(s);
        double& overlap = overlaps.emplace_back();
        for (const Obstacle* other : others) {
            for (const double share : {0.0, 0.5, 1.0}) {
                const Vec2 point =
                    pose * Vec2{0, std::lerp(own.spans[step].right, own.spans[step].left, share)};
                overlap = std::max(overlap, overlap_of(point, pose.heading, *other));
            }
        }
        if (overlap > 0) clear_from = s + trim_step;
    }
    return clear_from;
}

/// Where a road widens into two branches, the junction needs room on that road for a taper.
double taper_of(const Obstacle& own, const std::vector<const Obstacle*>& branches) {
    constexpr double length_per_width = 6, most_share = 0.4;
    const Pose end = own.line.pose_at(0);
    double widening = 0;
    for (const Obstacle* branch : branches) {
        const Pose start = inverse(end) * branch->line.pose_at(0);
        if (std::cos(start.heading) > 0) return 0;
        for (const double t : {branch->spans.front().left, branch->spans.front().right}) {
            const double edge = (start * Vec2{0, t}).y;
            widening = std::max({widening, edge - own.spans.front().left, own.spans.front().right - edge});
        }
    }
    return std::min(length_per_width * widening, most_share * own.line.length());
}

class Clustering {
public:
    explicit Clustering(StreetGraph& graph)
        : graph_(graph), sets_(graph.ends_at.size()), is_inner_(graph.streets.size()) {
        for (const auto& [node, ends] : graph.ends_at) {
            index_of_[node] = static_cast<int>(groups_.size());
            groups_.push_back(
                {{node}, Extent::of(std::array{graph.pose_at(ends.front(), 0).position}), ends.size() > 1});
        }
    }

    std::vector<Cluster> run() {
        do {
            for (Group& group : groups_) {
                if (std::exchange(group.is_changed, false) && group.is_junction) trim(group);
            }
        } while (merge_close_junctions());
        return finish();
    }

private:
    struct Group {
        std::vector<Id> nodes;  ///< Empty once it is part of another.
        Extent extent;
        bool is_junction = false;
        bool is_changed = true;
    };

    int root_at(StreetEnd end) { return sets_.find(index_of_.at(graph_.node_at(end))); }

    void trim(const Group& group) {
        std::vector<Obstacle> obstacles;
        for (const Id node : group.nodes) {
            for (const StreetEnd end : graph_.ends_at.at(node)) {
                if (!is_inner_[end.street] || end.end == 0) obstacles.push_back(obstacle_of(graph_, end));
            }
        }
        for (const Obstacle& own : obstacles) {
            if (is_inner_[own.end.street]) continue;
            std::vector<const Obstacle*> others;
            for (const Obstacle& other : obstacles) {
                if (other.end.street != own.end.street &&
                    (is_inner_[other.end.street] || !run_side_by_side(own, other)))
                    others.push_back(&other);
            }
            const bool only_widens = obstacles.size() == 2 ||
                                     (group.nodes.size() == 1 && graph_.splits.contains(group.nodes.front()));
            graph_.streets[own.end.street].trims[own.end.end] =
                std::max({obstacles.size() == 2 ? least_trim_of_two : least_trim,
                          only_widens ? taper_of(own, others) : 0, trim_of(own, others)});
        }
    }

    double room_on(int index) const {
        const Street& street = graph_.streets[index];
        return street.length() - street.trims[0] - street.trims[1];
    }

    /// The tightest first. Returns whether there were any.
    bool merge_close_junctions() {
        std::vector<int> close;
        for (int i = 0; i < std::ssize(graph_.streets); ++i) {
            // Traffic in a roundabout has priority, and that which waits over a split is in nobody's way.
            const auto is_split = [&](int end) {
                return graph_.splits.contains(graph_.node_at({i, end})) &&
                       groups_[root_at({i, end})].nodes.size() == 1;
            };
            const bool needs_no_room =
                graph_.streets[i].layout_at(0).is_roundabout || is_split(0) || is_split(1);
            if (!is_inner_[i] && room_on(i) < (needs_no_room ? shortest_road : shortest_waiting_room))
                close.push_back(i);
        }
        std::ranges::stable_sort(close, {}, [&](int i) { return room_on(i); });
        bool has_merged = false;
        for (const int i : close) {
            const int from = root_at({i, 0}), to = root_at({i, 1});
            Extent both = groups_[to].extent;
            both.add(groups_[from].extent.low);
            both.add(groups_[from].extent.high);
            const double widest = room_on(i) < shortest_road ? widest_forced_cluster : widest_cluster;
            const bool fits = from == to || distance(both.low, both.high) <= widest ||
                              graph_.streets[i].length() < 2 * shortest_road;
            if (!groups_[from].is_junction || !groups_[to].is_junction || !fits) continue;
            is_inner_[i] = has_merged = groups_[to].is_changed = true;
            if (from == to) continue;
            sets_.join(from, to);
            groups_[to].extent = both;
            for (const Id node : std::exchange(groups_[from].nodes, {})) groups_[to].nodes.push_back(node);
        }
        return has_merged;
    }

    std::vector<Cluster> finish() {
        std::vector<Cluster> clusters;
        std::map<int, int> cluster_of;
        for (int root = 0; root < std::ssize(groups_); ++root) {
            if (!groups_[root].is_junction || groups_[root].nodes.empty()) continue;
            cluster_of[root] = static_cast<int>(clusters.size());
            clusters.push_back({groups_[root].nodes});
        }
        int roads = 0;
        for (int i = 0; i < std::ssize(graph_.streets); ++i) {
            Street& street = graph_.streets[i];
            for (const int end : {0, 1}) {
                if (const auto found = cluster_of.find(root_at({i, end})); found != cluster_of.end())
                    street.junctions[end] = found->second;
            }
            const int junction = std::ranges::max(street.junctions);
            const bool is_stub =
                std::ranges::min(street.junctions) < 0 &&
                street.length() < shortest_road + least_trim_share * (street.trims[0] + street.trims[1]);
            if (is_inner_[i] || is_stub) {
                if (junction >= 0) clusters[junction].inner_streets.push_back(i);
                continue;
            }
            const double share = std::min(1.0, (street.length() - shortest_road) /
                                                   std::max(least_trim, street.trims[0] + street.trims[1]));
            street.road = roads++;
            for (const int end : {0, 1}) {
                street.trims[end] *= share;
                if (street.junctions[end] >= 0) clusters[street.junctions[end]].arms.push_back({i, end});
            }
        }
        return clusters;
    }

    StreetGraph& graph_;
    fit::DisjointSets sets_;
    std::vector<bool> is_inner_;
    std::map<Id, int> index_of_;
    std::vector<Group> groups_;
};

}  // namespace

std::vector<Cluster> find_junctions(StreetGraph& graph) {
    return Clustering(graph).run();
}

}  // namespace nearmiss::osm
