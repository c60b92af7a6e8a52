#include "plugins/ScenarioControl/Source/tile.h"

#include <algorithm>
#include <numeric>

#include "models/scene/layout/places.h"
#include "plugins/ScenarioControl/Source/sampled_road.h"
#include "runtime/road/fit/fit_road.h"
#include "runtime/road/grow/joining.h"
#include "runtime/road/grow/slabs.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::scene {
namespace {

constexpr double widest_apart = 30;
constexpr double bridge_length = 16;
constexpr double guide_tolerance = 0.4;
/// A sampled slope that is gentler is noise.
constexpr double least_grade = 0.012;
/// So much is left free beyond a tile, for the next.
constexpr int free_slabs = 8;
/// The model has seen no more in one direction.
constexpr int most_held_lanes = 3;

/// The last metres of a lane, in its direction of travel, with the road's own curvature.
GraphLane held_lane(const Road& road, RoadEnd end, const Outlook& outlook, const Lane& lane,
                    const Frame& frame) {
    const bool at_end = end.contact == Contact::end;
    const double length = std::min(held_approach, road.length());
    const double turn = wrap_angle(pose_at(road, at_end ? road.length() : 0).heading -
                                   pose_at(road, at_end ? road.length() - length : length).heading);
    const double curvature = std::clamp(turn / length, -0.012, 0.012);
    std::vector<Vec2> points;
    GraphLane held{.width = std::vector(lane_points, lane.width[0].a), .speed_limit = lane.speed_limit};
    for (int i = 0; i < lane_points; ++i) {
        const double s = held_approach * (i / (lane_points - 1.0) - 1);
        const Pose along{{s, curvature * s * s / 2}, curvature * s};
        points.push_back(frame.to_scene(outlook.reference * along * Vec2{0, outlook.middle_of(lane)}));
        held.z.push_back(outlook.z - frame.z + outlook.grade * s);
    }
    if (!runs_along({.side = outlook.side}, lane)) {
        std::ranges::reverse(points);
        std::ranges::reverse(held.z);
    }
    held.centre = Polyline(std::move(points));
    return held;
}

bool leaves_seam(const GraphLane& lane) {
    return start_of(lane).position.x < end_of(lane).position.x;
}

/// Whether each held lane is met by one of the sample's.
bool meets(const LaneGraph& held, const LaneGraph& sample) {
    return std::ranges::all_of(held.lanes, [&](const GraphLane& known) {
        return std::ranges::any_of(sample.lanes, [&](const GraphLane& lane) {
            return leaves_seam(known)
                       ? distance(end_of(known).position, start_of(lane).position) < widest_gap
                       : distance(start_of(known).position, end_of(lane).position) < widest_gap;
        });
    });
}

/// The mean of an open road's lanes, in the world, from the seam on.
fit::Guide middle_line(const Frontier& frontier, const LaneGraph& sample) {
    fit::Guide guide;
    const double share = 1.0 / static_cast<double>(sample.lanes.size());
    for (int i = 0; i < lane_points; ++i) {
        ActorState mean;
        for (const GraphLane& lane : sample.lanes) {
            const bool leaves = distance(start_of(lane).position, seam.position) <
                                distance(end_of(lane).position, seam.position);
            const int point = leaves ? i : lane_points - 1 - i;
            mean.position = mean.position + share * lane.centre.points()[point];
            mean.z += share * lane.z[point];
        }
        mean = frontier.frame.to_world(mean);
        guide.add(mean.position, mean.z);
    }
    return guide;
}

/// Each end keeps its own lanes, and follows the sample's line and slope.
Grown along_open_road(const RoadNetwork& road, const Frontier& frontier, const LaneGraph& sample) {
    const fit::Guide middle = middle_line(frontier, sample);
    const fit::Alignment smooth = fit::alignment_along(middle, guide_tolerance);
    const Road line{.curves = smooth.curves};
    const Pose world_from_line = frontier.frame.world_from_scene * seam * inverse(pose_at(line, 0));
    const double rise = 2 * (middle.z.back() - middle.z[lane_points / 2 - 1]) / line.length();
    const double grade = std::abs(rise) < least_grade ? 0 : std::clamp(rise, -0.06, 0.06);

    Grown grown{road, {}, line.length()};
    for (const RoadEnd end : frontier.ends) {
        const Outlook outlook = outlook_from(road, end);
        const Vec2 aside = inverse(world_from_line * pose_at(line, 0)) * outlook.reference.position;
        const auto pose_beside = [&](double s) {
            return world_from_line * pose_at(line, s) * Pose{{0, aside.y}};
        };
        fit::Guide guide;
        guide.add(outlook.reference.position, 0);
        for (int s = 2; s < line.length() - 1; s += 2) guide.add(pose_beside(s).position, 0);
        guide.add(pose_beside(line.length()).position, 0);
        fit::Alignment alignment = fit::alignment_along(guide, guide_tolerance / 4, {outlook.reference},
                                                        {pose_beside(line.length())});
        const double length = alignment.curves.back().s + alignment.curves.back().length;
        alignment.elevation = {{0, outlook.z, outlook.grade, (grade - outlook.grade) / (2 * length)}};
        grown.ends.push_back(continue_road(grown.road, end, std::move(alignment)));
    }
    return grown;
}

/// The fitted junction is put a little way ahead, so that the lanes have room to become its own.
std::optional<Grown> through_junction(const RoadNetwork& road, const Frontier& frontier, const Scene& sample,
                                      const Facts& ordered, double heading) {
    const Outlook outlook = outlook_from(road, frontier.ends.front());
    LaneGraph lanes = tidied(frontier.frame.mirror ? mirrored(sample).graph : sample.graph);
    for (GraphLane& lane : lanes.lanes) {
        std::ranges::fill(lane.z, 0);
        lane.speed_limit = frontier.held.lanes.front().speed_limit;
    }
    const RoadNetwork tile = fit_road(lanes, {.sampled = true, .add_pavements = frontier.has_pavements});
    if (count_faults(tile, ordered, 0) > 0) return std::nullopt;
    std::vector<RoadEnd> ends = open_ends(tile);
    const RoadEnd entry = std::ranges::min(ends, {}, [&](RoadEnd end) {
        return distance(outlook_from(tile, end).middle().position, seam.position);
    });
    const Pose world_from_tile =
        outlook.middle() * Pose{{bridge_length, 0}} * inverse(outlook_from(tile, entry).turned().middle());
    std::erase(ends, entry);
    const RoadEnd exit = std::ranges::max(ends, {}, [&](RoadEnd end) {
        const Outlook out = outlook_from(tile, end);
        // It is the widest way out that counts as the road going on.
        return lanes_out_of(out) + std::cos(world_from_tile.heading + out.reference.heading - heading) / 2;
    });
    const Vec2 far_end = world_from_tile * outlook_from(tile, exit).middle().position;

    Grown grown{
        road, {{road.roads.size() + exit.road, exit.contact}}, distance(outlook.middle().position, far_end)};
    absorb(grown.road, tile, world_from_tile, outlook.z + outlook.grade * bridge_length / 2);
    bridge(grown.road, frontier.ends.front(), {road.roads.size() + entry.road, entry.contact});
    return grown;
}

bool runs_into(const RoadNetwork& before, const Grown& grown, Vec2 joint) {
    std::vector<Box> taken, wanted;
    for (std::size_t i = 0; i < grown.road.roads.size(); ++i)
        add_slabs(i < before.roads.size() ? taken : wanted, grown.road.roads[i]);
    for (const RoadEnd end : grown.ends) {
        const Road& last = grown.road.roads[end.road];
        const bool at_end = end.contact == Contact::end;
        for (int i = 1; i <= free_slabs; ++i)
            wanted.push_back(slab_at(last, at_end ? last.length() : 0, (at_end ? i : -i) * slab_length));
    }
    // The new road does touch the ends that it continues.
    const auto is_at_joint = [&](const Box& slab) {
        return distance(slab.centre.position, joint) < widest_apart;
    };
    std::erase_if(wanted, is_at_joint);
    return std::ranges::any_of(wanted, [&](const Box& slab) { return is_blocked(slab, taken); });
}

}  // namespace

int lanes_out_of(const Outlook& outlook) {
    return static_cast<int>(std::ranges::count_if(outlook.section.lanes, [&](const Lane& lane) {
        return lane.type == LaneType::driving && runs_along({.side = outlook.side}, lane);
    }));
}

std::vector<RoadEnd> ends_abreast(const RoadNetwork& road, RoadEnd end) {
    const Pose from_end = inverse(outlook_from(road, end).middle());
    std::vector<RoadEnd> ends{end};
    for (const RoadEnd other : open_ends(road)) {
        const Pose there = from_end * outlook_from(road, other).middle();
        if (other != end && std::abs(there.heading) < 0.1 && std::abs(there.position.x) < widest_apart &&
            std::abs(there.position.y) < widest_apart)
            ends.push_back(other);
    }
    return ends;
}

Frontier frontier_of(const RoadNetwork& road, std::vector<RoadEnd> ends) {
    const Outlook first = outlook_from(road, ends.front());
    Vec2 foremost;
    for (const RoadEnd end : ends) {
        const Vec2 there = inverse(first.middle()) * outlook_from(road, end).middle().position;
        foremost = {std::max(foremost.x, there.x), foremost.y + there.y / static_cast<double>(ends.size())};
    }
    // The others only follow, so the model is shown the first end in their middle.
    const Pose shown = first.middle() * inverse(seam);
    Frontier frontier{std::move(ends), {shown, first.z, first.side == DrivingSide::left}};
    for (const Lane& lane : first.section.lanes) {
        frontier.has_pavements |= lane.type == LaneType::sidewalk;
        if (lane.type != LaneType::driving) continue;
        frontier.held.lanes.push_back(held_lane(road.roads[frontier.ends.front().road], frontier.ends.front(),
                                                first, lane, frontier.frame));
        ++(leaves_seam(frontier.held.lanes.back()) ? frontier.forward : frontier.backward);
    }
    frontier.frame.world_from_scene = first.middle() * Pose{foremost} * inverse(seam);

    Facts& facts = frontier.facts;
    facts.lanes =
        static_cast<Lanes>(std::min(std::max(frontier.forward, frontier.backward), most_held_lanes));
    facts.ways = frontier.forward > 0 && frontier.backward > 0 ? Ways::two_way : Ways::one_way;
    if (facts.ways == Ways::two_way)
        facts.median = median_across(frontier.held, seam * Pose{{-held_approach / 2, 0}});
    facts.setting = setting_for(frontier.held.lanes.front().speed_limit.value_or(
        frontier.has_pavements ? usual_speed_limit : 80 / 3.6));
    return frontier;
}

std::optional<Grown> grown_by(const RoadNetwork& road, const Frontier& frontier, const Scene& sample,
                              const Facts& ordered, double heading) {
    const bool is_open = is_kind_of(ordered.layout, Layout::road);
    if (count_faults(sample.graph) > 0 || !meets(frontier.held, sample.graph)) return std::nullopt;
    if (is_open ? std::ranges::any_of(sample.graph.lanes, &GraphLane::in_junction)
                : central_place(sample.graph).facts.layout != ordered.layout)
        return std::nullopt;
    std::optional<Grown> grown = is_open ? along_open_road(road, frontier, sample.graph)
                                         : through_junction(road, frontier, sample, ordered, heading);
    return grown && !runs_into(road, *grown, frontier.frame.world_from_scene * seam.position) ? grown
                                                                                              : std::nullopt;
}

}  // namespace nearmiss::scene
