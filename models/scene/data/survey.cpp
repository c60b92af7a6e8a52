#include "models/scene/data/survey.h"

#include <algorithm>
#include <map>
#include <set>

#include "models/scene/layout/faults.h"
#include "models/scene/layout/junctions.h"
#include "models/scene/layout/places.h"
#include "models/scene/layout/route.h"

namespace nearmiss::scene {
namespace {

constexpr double most_stagger = 4;
constexpr double widest_median = 4.5;
constexpr double least_median = 1.5;
constexpr double most_arm_curvature = 0.015;
/// Many maps end their lanes at the very corner.
constexpr double kerb_radius = 2.5;
constexpr double least_radius = 20;
/// More than this, in radians, is a jink round a traffic island.
constexpr double most_counter_turn = 0.2;
constexpr std::size_t most_lanes = 44;
constexpr double stretch_spacing = 15;
/// Maps have many more straight stretches than anyone needs.
constexpr int straights_per_kept = 6;

/// Sorts the arm's lanes from the middle outwards. Nothing if they do not lie side by side as one road.
std::optional<ArmPlan> plan_of(const LaneGraph& graph, JunctionArm& arm, double width) {
    const bool has_way_out = !arm.out.empty();
    const LanePoint start =
        has_way_out ? LanePoint{arm.out[0], 0} : LanePoint{arm.in[0], graph.lanes[arm.in[0]].centre.length()};
    const auto away = [&](double metres) { return route_from(graph, start, has_way_out ? metres : -metres); };
    const Route far = away(30);
    if (far.length < 15) return std::nullopt;
    const Pose first{pose_of(graph, start).position,
                     heading_of(pose_of(graph, away(6).end).position - pose_of(graph, start).position)};
    const Vec2 reached = inverse(first) * pose_of(graph, far.end).position;

    const Pose mouth{mouth_of(graph, arm), first.heading};
    const auto way_in = [&](int lane) { return inverse(mouth) * end_of(graph.lanes[lane]).position; };
    const auto way_out = [&](int lane) { return inverse(mouth) * start_of(graph.lanes[lane]).position; };
    std::ranges::sort(arm.in, {}, [&](int lane) { return way_in(lane).y; });
    std::ranges::sort(arm.out, {}, [&](int lane) { return -way_out(lane).y; });
    std::vector<Vec2> ends;
    std::ranges::transform(arm.in, std::back_inserter(ends), way_in);
    std::ranges::transform(arm.out, std::back_inserter(ends), way_out);
    const auto [right, left] = std::ranges::minmax(ends, {}, &Vec2::y);
    const auto [near, distant] = std::ranges::minmax(ends, {}, &Vec2::x);
    const double spare = left.y - right.y - width * static_cast<double>(ends.size() - 1);
    const bool is_two_way = has_way_out && !arm.in.empty();
    if (distant.x - near.x > most_stagger || spare > (is_two_way ? widest_median : least_median) ||
        (is_two_way && way_in(arm.in[0]).y < way_out(arm.out[0]).y))
        return std::nullopt;

    ArmPlan plan{mouth * Pose{{distant.x + kerb_radius, (left.y + right.y) / 2}},
                 std::clamp(2 * reached.y / dot(reached, reached), -most_arm_curvature, most_arm_curvature),
                 {static_cast<int>(arm.out.size()), static_cast<int>(arm.in.size()),
                  spare > least_median ? spare : 0}};
    for (const int lane : arm.in) {
        std::vector<int> lanes = graph.lanes[lane].successors;
        lanes.push_back(lane);
        for (const int each : lanes)
            plan.control = std::max(plan.control, graph.lanes[each].stop_line.value_or(StopLine{}).control);
    }
    return plan;
}

/// Without U-turns. A way out that the map leaves unfed shares its neighbour's traffic.
std::vector<Turn> turns_between(const LaneGraph& graph, const std::vector<JunctionArm>& arms) {
    std::map<int, std::pair<int, int>> ways_out;
    for (int arm = 0; arm < std::ssize(arms); ++arm) {
        for (int lane = 0; lane < std::ssize(arms[arm].out); ++lane)
            ways_out[arms[arm].out[lane]] = {arm, lane};
    }
    std::vector<Turn> turns;
    for (int arm = 0; arm < std::ssize(arms); ++arm) {
        for (int lane = 0; lane < std::ssize(arms[arm].in); ++lane) {
            std::set<int> seen;
            for (std::vector<int> open = graph.lanes[arms[arm].in[lane]].successors; !open.empty();) {
                const int next = open.back();
                open.pop_back();
                if (!seen.insert(next).second) continue;
                if (graph.lanes[next].in_junction)
                    std::ranges::copy(graph.lanes[next].successors, std::back_inserter(open));
                if (ways_out.contains(next) && ways_out[next].first != arm)
                    turns.push_back({arm, lane, ways_out[next].first, ways_out[next].second});
            }
        }
    }
    for (const auto& [index, way] : ways_out) {
        const auto miss = [&](const Turn& turn) {
            return turn.to_arm == way.first ? std::abs(turn.to_lane - way.second) : 99;
        };
        const auto nearest = std::ranges::min_element(turns, {}, miss);
        if (nearest != turns.end() && miss(*nearest) > 0 && nearest->to_arm == way.first)
            turns.push_back({nearest->from_arm, nearest->from_lane, way.first, way.second});
    }
    return turns;
}

/// The junction as it is entered by its first arm.
std::optional<JunctionPlan> plan_of(const LaneGraph& graph, std::vector<JunctionArm> arms, Vec2 centre) {
    if (arms[0].in.empty() || arms[0].out.empty() || std::cos(arms[2].heading - arms[0].heading) > -0.8)
        return std::nullopt;
    JunctionPlan plan{.lane_width = std::clamp(graph.lanes[arms[0].in[0]].width.back(), 3.0, 4.0)};
    for (JunctionArm& arm : arms) {
        const auto planned = plan_of(graph, arm, plan.lane_width);
        if (!planned) return std::nullopt;
        plan.arms.push_back(*planned);
    }
    const Pose scene_from_world = inverse({centre, plan.arms[0].mouth.heading + pi});
    for (ArmPlan& arm : plan.arms) arm.mouth = scene_from_world * arm.mouth;
    plan.turns = turns_between(graph, arms);
    const LaneGraph lanes = layout_of(plan).graph;
    const bool is_sound = lanes.lanes.size() <= most_lanes && count_faults(lanes) == 0 &&
                          has_side_road(central_place(lanes).facts.layout);
    return is_sound ? std::optional(plan) : std::nullopt;
}

void add_junctions(const LaneGraph& graph, Survey& survey) {
    for (JunctionShape& shape : junctions_of(graph)) {
        if (shape.roundabout || shape.arms.size() < 3 || shape.arms.size() > 4) continue;
        std::ranges::sort(shape.arms, {}, [](const JunctionArm& arm) { return wrap_angle(arm.heading); });
        for (std::size_t turn = 0; turn < shape.arms.size(); ++turn) {
            std::ranges::rotate(shape.arms, shape.arms.begin() + 1);
            if (auto plan = plan_of(graph, shape.arms, shape.centre))
                survey.junctions.push_back(std::move(*plan));
        }
    }
}

std::optional<Spine> stretch_at(const LaneGraph& graph, LanePoint middle) {
    constexpr double blur = 5;
    const auto point_at = [&](double s) {
        Vec2 sum;
        for (const double aside : {-blur, 0.0, blur})
            sum = sum + pose_ahead(graph, middle, s + aside).position;
        return (1.0 / 3) * sum;
    };
    const auto pose_at = [&](double s) {
        return Pose{point_at(s), heading_of(point_at(s + blur) - point_at(s - blur))};
    };
    for (const double reach : {-scene_radius - 2 * blur, scene_radius + 2 * blur}) {
        const Route route = route_from(graph, middle, reach);
        const auto turns_off = [&](int lane) {
            return graph.lanes[lane].in_junction && std::abs(turn_of(graph.lanes[lane])) > 0.3;
        };
        if (route.length < std::abs(reach) - 1 || std::ranges::any_of(route.lanes, turns_off))
            return std::nullopt;
    }
    const double step = 2 * scene_radius / (lane_points - 1);
    const Pose scene_from_world = inverse(pose_at(0));
    Spine spine;
    double turning = 0;
    for (int i = 0; i < lane_points; ++i) {
        spine.push_back(scene_from_world * pose_at(i * step - scene_radius));
        const double turn = std::abs(spine[i].heading - spine[std::max(i - 1, 0)].heading);
        // A bend belongs in the middle of a scene.
        if (turn * least_radius * (i <= 1 || i == lane_points - 1 ? 4 : 1) > step) return std::nullopt;
        turning += turn;
    }
    if (turning > std::abs(spine.back().heading - spine.front().heading) + most_counter_turn)
        return std::nullopt;
    return spine;
}

void add_stretches(const LaneGraph& graph, Survey& survey, int& straights) {
    for (int index = 0; index < std::ssize(graph.lanes); ++index) {
        const GraphLane& lane = graph.lanes[index];
        if (lane.type != LaneType::driving || lane.in_junction || lane.left) continue;
        for (int i = 0; (i + 0.5) * stretch_spacing < lane.centre.length(); ++i) {
            const auto spine = stretch_at(graph, {index, (i + 0.5) * stretch_spacing});
            if (!spine) continue;
            const bool is_straight =
                shape_of(spine->back().heading - spine->front().heading).layout == Layout::straight;
            if (!is_straight || ++straights % straights_per_kept == 0) survey.stretches.push_back(*spine);
        }
    }
}

Json packed(const Pose& pose) {
    return {pose.position.x, pose.position.y, pose.heading};
}

Pose unpacked(const Json& json) {
    return {{json.at(0), json.at(1)}, json.at(2)};
}

}  // namespace

Survey survey_of(const TrafficCorpus& corpus, Split split) {
    Survey survey;
    int straights = 0;
    for (const Site& site : corpus) {
        if (site.split != split || site.source == "procedural" || site.lanes.side != DrivingSide::right)
            continue;
        add_junctions(site.lanes, survey);
        add_stretches(site.lanes, survey, straights);
    }
    return survey;
}

void to_json(Json& json, const Survey& survey) {
    json = {{"junctions", Json::array()}, {"stretches", Json::array()}};
    for (const JunctionPlan& plan : survey.junctions) {
        Json arms, turns;
        for (const auto& [mouth, curvature, section, control] : plan.arms)
            arms.push_back(
                {packed(mouth), curvature, section.forward, section.backward, section.median, control});
        for (const Turn& turn : plan.turns)
            turns.push_back({turn.from_arm, turn.from_lane, turn.to_arm, turn.to_lane});
        json["junctions"].push_back({{"arms", arms}, {"turns", turns}, {"lane_width", plan.lane_width}});
    }
    for (const Spine& spine : survey.stretches)
        std::ranges::transform(spine, std::back_inserter(json["stretches"].emplace_back()), packed);
}

void from_json(const Json& json, Survey& survey) {
    for (const Json& stored : json.at("junctions")) {
        JunctionPlan& plan =
            survey.junctions.emplace_back(JunctionPlan{.lane_width = stored.at("lane_width")});
        for (const Json& arm : stored.at("arms"))
            plan.arms.push_back(
                {unpacked(arm.at(0)), arm.at(1), {arm.at(2), arm.at(3), arm.at(4)}, arm.at(5)});
        for (const Json& turn : stored.at("turns"))
            plan.turns.push_back({turn.at(0), turn.at(1), turn.at(2), turn.at(3)});
    }
    for (const Json& spine : json.at("stretches"))
        std::ranges::transform(spine, std::back_inserter(survey.stretches.emplace_back()), unpacked);
}

}  // namespace nearmiss::scene
