#include "plugins/ScenarioControl/Source/outpainting.h"

#include <algorithm>
#include <ranges>

#include "plugins/ScenarioControl/Source/tile.h"
#include "runtime/app/scenery/dressing.h"

namespace nearmiss::scene {
namespace {

constexpr int candidates_per_round = 3;
constexpr int most_rounds = 8;
constexpr double degree = pi / 180;
constexpr double junction_chance = 0.4;

std::vector<Layout> junctions_for(const RoadNetwork& road, const Frontier& frontier) {
    const bool is_level = std::abs(outlook_from(road, frontier.ends.front()).grade) < 0.015;
    if (!is_level || frontier.ends.size() > 1 || frontier.forward != static_cast<int>(frontier.facts.lanes))
        return {};
    if (frontier.backward == 0 && frontier.facts.setting != Setting::town)
        return {Layout::merge, Layout::exit};
    if (frontier.backward != frontier.forward || frontier.facts.setting == Setting::motorway) return {};
    if (frontier.forward > 2) return {Layout::t_junction, Layout::crossroads};
    return {Layout::t_junction, Layout::t_junction, Layout::crossroads, Layout::crossroads,
            Layout::roundabout};
}

/// What to ask the model for, where the road should turn left by `off_course`.
Facts next_facts(const RoadNetwork& road, const Frontier& frontier, double off_course, bool may_meet,
                 Random& random) {
    Facts facts = frontier.facts;
    if (frontier.frame.mirror) off_course = -off_course;
    const std::vector<Layout> junctions = junctions_for(road, frontier);
    if (may_meet && !junctions.empty() && std::abs(off_course) < 30 * degree &&
        random.chance(junction_chance)) {
        facts.layout = random.pick(junctions);
        facts.origin = Origin::procedural;
        facts.slope = Slope::flat;
        facts.turn_lanes = Presence::absent;
    } else if (std::abs(off_course) > 20 * degree || random.chance(0.45)) {
        const bool may_be_sharp = facts.setting != Setting::motorway && frontier.ends.size() == 1;
        facts.layout = Layout::bend;
        facts.turn = off_course + random.normal(0, 8 * degree) > 0 ? Hand::left : Hand::right;
        facts.sharpness =
            may_be_sharp && std::abs(off_course) > 65 * degree ? Sharpness::sharp : Sharpness::gentle;
    } else {
        facts.layout = Layout::straight;
    }
    return in_right_hand_traffic(completed(facts, random));
}

/// The model has seen only even roads, so an uneven one is shown to it as the nearest such.
LaneGraph evened(const Frontier& frontier) {
    const int each_way = static_cast<int>(frontier.facts.lanes);
    if (std::ranges::all_of(std::array{frontier.forward, frontier.backward},
                            [&](int lanes) { return lanes == 0 || lanes == each_way; }))
        return frontier.held;
    const GraphLane& model = frontier.held.lanes.front();
    const bool model_leaves = start_of(model).position.x < end_of(model).position.x;
    const double own_offset = (model_leaves ? end_of(model) : start_of(model)).position.y;
    const int count = each_way * (frontier.facts.ways == Ways::two_way ? 2 : 1);
    LaneGraph lanes;
    for (int i = 0; i < count; ++i) {
        GraphLane lane =
            moved({{{model}}}, {{0, (i - (count - 1) / 2.0) * model.width[0] - own_offset}}).graph.lanes[0];
        if ((frontier.forward > 0 && i < each_way) != model_leaves) {
            lane.centre = Polyline({lane.centre.points().rbegin(), lane.centre.points().rend()});
            std::ranges::reverse(lane.z);
        }
        lanes.lanes.push_back(std::move(lane));
    }
    return lanes;
}

}  // namespace

Outpainted outpaint(const SceneModel& model, RoadNetwork road, RoadEnd end, double metres,
                    std::optional<Vec2> towards, Random random, const Progress& progress) {
    const std::size_t old_roads = road.roads.size();
    const Pose start = outlook_from(road, end).middle();
    const Vec2 course = towards && distance(*towards, start.position) > 1 ? *towards - start.position
                                                                          : direction_of(start.heading);
    // Beyond the goal, so that the road does not curl up round it.
    const Vec2 aim =
        start.position + ((std::max(metres, norm(course)) + 4 * scene_radius) / norm(course)) * course;
    std::vector<RoadEnd> ends = ends_abreast(road, end);
    Outpainted result{std::move(road)};
    for (bool may_meet = false; result.metres < metres;) {
        progress.report("Extending the road", result.metres / metres);
        Frontier frontier = frontier_of(result.road, ends);
        frontier.held = evened(frontier);
        const Pose here = frontier.frame.world_from_scene * seam;
        const double heading = heading_of(aim - here.position);
        std::optional<Grown> grown;
        for (int round = 0; round < most_rounds && !grown; ++round) {
            // What keeps failing is in another road's way, so later rounds look further to the sides.
            const double off_course =
                wrap_angle(heading - here.heading) + (round < 3 ? 0 : random.normal(0, 60 * degree));
            SceneOrder order{
                .facts = next_facts(result.road, frontier, off_course, may_meet && round < 2, random),
                .crop = CropType::outpainting,
                .held_lanes = &frontier.held};
            const bool is_open = is_kind_of(order.facts.layout, Layout::road);
            if (is_open) order.lane_count = frontier.held.lanes.size();
            for (const Scene& sample : model.sample(std::vector(candidates_per_round, order),
                                                    Random(random.next()), {.stop = progress.stop})) {
                if (grown) break;
                grown = grown_by(result.road, frontier, sample, order.facts, heading);
                if (grown && runs_into_kept_scenery(grown->road, result.road.roads.size())) grown.reset();
            }
            if (grown) may_meet = is_open;
        }
        if (!grown) break;
        result.road = std::move(grown->road);
        result.metres += grown->metres;
        ends = std::move(grown->ends);
        result.centres.push_back(
            lerp(here.position, outlook_from(result.road, ends.front()).middle().position, 0.5));
    }
    for (Road& added : result.road.roads | std::views::drop(old_roads)) added.name = outpainted_name;
    result.end = ends.front();
    return result;
}

}  // namespace nearmiss::scene
