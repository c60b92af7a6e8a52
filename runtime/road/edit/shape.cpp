#include "runtime/core/phrase.h"
#include "runtime/road/edit/lane_runs.h"
#include "runtime/road/edit/operations.h"
#include "runtime/road/edit/stations.h"
#include "runtime/road/fit/alignment.h"
#include "runtime/road/profiles.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

constexpr double usual_reach = 60;
constexpr double usual_reach_of_open_end = 150;
/// In metres along the road for each metre that a point moves, which keeps bends and slopes gentle.
constexpr double reach_per_metre_aside = 5;
constexpr double reach_per_metre_up = 20;
constexpr double farthest_move = 10'000;

/// How much of a point's displacement each place on the road takes.
struct Influence {
    double from = 0;
    double to = 0;
    Profile share;
};

Cubic ramp(double from, double to, double first, double first_slope, double last, double last_slope) {
    Cubic cubic = cubic_between(first, first_slope, last, last_slope, to - from);
    cubic.s = from;
    return cubic;
}

Influence around(const Road& road, double s, double reach) {
    const double from = std::max(0.0, s - reach), to = std::min(road.length(), s + reach);
    return {from, to, {ramp(from, s, 0, 0, 1, 0), ramp(s, to, 1, 0, 0, 0), {to}}};
}

/// An end that meets something keeps its direction, and an open one swings. If the whole road follows, it
/// stays as straight as the other end lets it.
Influence from_end(const RoadNetwork& network, const End& end, double reach, bool may_turn_at_junction) {
    const Road& road = road_named(network, end.road);
    const double length = std::min(reach, road.length());
    const bool is_open = what_meets(network, end) == Meets::nothing;
    const Meets other = what_meets(network, {end.road, opposite(end.contact)});
    const bool is_other_free = reach >= road.length() && (other == Meets::nothing ||
                                                          (other == Meets::junction && may_turn_at_junction));
    if (!is_open && is_other_free && other == Meets::nothing) return {0, length, {{0, 1}}};
    const double near_slope = !is_open ? 0 : (is_other_free ? 1 : 2) / length;
    const double far_slope = is_open && is_other_free ? 1 / length : 0;
    if (end.contact == Contact::start)
        return {0, length, {ramp(0, length, 1, -near_slope, 0, -far_slope), {length}}};
    const double from = road.length() - length;
    return {from, road.length(), {ramp(from, road.length(), 0, far_slope, 1, near_slope)}};
}

void bend(Road& road, const Influence& influence, Vec2 by) {
    constexpr double spacing = 1, tolerance = 0.02, inset = 1e-6, least_advance = 0.05;
    const auto& [from, to, share] = influence;
    const auto moved = [&](double s) {
        const Pose old = pose_at(road, s);
        const double inside = std::clamp(s, from + inset, to - inset);
        const Vec2 forward = direction_of(old.heading) + slope_of(share, inside, to) * by;
        if (norm(forward) < least_advance ||
            (dot(forward, direction_of(old.heading)) < 0 && share.front().c != 0))
            throw Refusal(old.position, phrase("road {} would double back on itself"), road.id);
        return Pose{old.position + evaluate(share, inside) * by, heading_of(forward)};
    };
    fit::Guide guide;
    const int steps = 2 + static_cast<int>((to - from + norm(by)) / spacing);
    for (int step = 0; step <= steps; ++step)
        guide.add(moved(std::lerp(from, to, static_cast<double>(step) / steps)).position, 0);
    replace_curves(road, from, to, fit::alignment_along(guide, tolerance, {moved(from)}, {moved(to)}).curves);
}

/// `end`, and the ends that are fixed to it.
std::vector<End> ends_fixed_to(const RoadNetwork& network, const End& end) {
    const auto& link = link_at(road_named(network, end.road), end.contact);
    const Meets meets = what_meets(network, end);
    if (meets == Meets::road) return {end, {link->id, *link->contact}};
    return meets == Meets::direct_junction ? ends_at(network, link->id) : std::vector{end};
}

void move_end(Draft& draft, const End& end, Vec2 by, std::optional<double> reach) {
    Road& road = draft.ordinary_road(end.road);
    const bool is_open = what_meets(draft.network, end) == Meets::nothing;
    const double usual =
        std::max(is_open ? usual_reach_of_open_end : usual_reach, reach_per_metre_aside * norm(by));
    const Influence influence = from_end(draft.network, end, reach.value_or(usual), true);
    if (is_open && influence.to - influence.from == road.length())
        draft.touch({end.road, opposite(end.contact)});
    bend(road, influence, by);
    draft.touch(end);
}

void require_sane(double metres, std::optional<double> reach) {
    if (!(std::abs(metres) <= farthest_move))
        throw Error("a point is moved by {} km at most", farthest_move / 1000);
    if (reach && !(*reach >= 1))
        throw Error("the stretch of road that moves with a point must be at least 1 m long");
}

/// An s this near to an end means that end.
std::optional<End> end_near(const Road& road, double s) {
    constexpr double near = 1;
    if (std::min(s, road.length() - s) > near) return std::nullopt;
    return End{road.id, s < road.length() / 2 ? Contact::start : Contact::end};
}

void lift(Road& road, const Profile& share, double by) {
    road.elevation =
        slice(sum(road.elevation.empty() ? Profile(1) : road.elevation, by, share), 0, road.length());
}

}  // namespace

void perform(Draft& draft, const MovePoint& edit) {
    require_sane(norm(edit.by), edit.reach);
    Road& road = draft.ordinary_road(edit.road);
    const double s = checked_s(road, edit.s);
    if (edit.by == Vec2()) return;
    if (const auto end = end_near(road, s)) {
        for (const End& each : ends_fixed_to(draft.network, *end)) move_end(draft, each, edit.by, edit.reach);
        return;
    }
    const double reach = edit.reach.value_or(std::max(usual_reach, reach_per_metre_aside * norm(edit.by)));
    bend(road, around(road, s, reach), edit.by);
}

void perform(Draft& draft, const MoveJunction& edit) {
    require_sane(norm(edit.by), {});
    if (!find_id(draft.network.junctions, edit.junction))
        throw Error("there is no junction {}", edit.junction);
    if (edit.by == Vec2()) return;
    for (const End& end : ends_at(draft.network, edit.junction)) move_end(draft, end, edit.by, {});
    for (Road& road : draft.network.roads) {
        if (road.junction != edit.junction) continue;
        for (Curve& curve : road.curves) curve.start.position = curve.start.position + edit.by;
    }
}

void perform(Draft& draft, const Raise& edit) {
    require_sane(edit.by, edit.reach);
    Road& road = draft.ordinary_road(edit.road);
    const double s = checked_s(road, edit.s);
    if (edit.by == 0) return;
    const double reach = edit.reach.value_or(std::max(usual_reach, reach_per_metre_up * std::abs(edit.by)));
    const auto end = end_near(road, s);
    if (!end) return lift(road, around(road, s, reach).share, edit.by);

    std::vector<End> ends = ends_fixed_to(draft.network, *end);
    const Meets meets = what_meets(draft.network, *end);
    if (meets == Meets::junction) {
        const std::string junction = link_at(road, end->contact)->id;
        ends = ends_at(draft.network, junction);
        for (Road& each : draft.network.roads) {
            if (each.junction == junction) lift(each, {{0, 1}}, edit.by);
        }
    }
    const double own_reach = meets == Meets::nothing ? edit.reach.value_or(road.length()) : reach;
    for (const End& each : ends)
        lift(draft.ordinary_road(each.road), from_end(draft.network, each, own_reach, false).share, edit.by);
}

}  // namespace nearmiss::road_edit
