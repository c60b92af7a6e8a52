#include "plugins/ScenarioControl/Source/ground.h"

#include <algorithm>
#include <ranges>

#include "models/scene/density.h"
#include "plugins/Events/Source/layout/ways.h"
#include "plugins/ScenarioControl/Source/sampled_road.h"
#include "runtime/road/fit/arms.h"
#include "runtime/road/fit/fit_road.h"
#include "runtime/road/grow/joining.h"

namespace nearmiss::scene {
namespace {

constexpr int candidates_per_round = 4;
constexpr int most_rounds = 5;
constexpr int surveyed_rounds = 2;
constexpr double cost_of_a_fault = 4;

constexpr double seconds_of_outskirts = 6;
/// A road is made to last at least this long, so that a scene without a rollout can get one later.
constexpr double least_seconds = 10;
constexpr double speeding = 1.2;
constexpr double longest_arm = 5000;

Ground fitted(const Scene& scene, const Facts& facts, const Needs& needs, double seconds) {
    LaneGraph lanes = tidied(scene.graph);
    const Furnishing& furnishing = needs.furnishing;
    if (furnishing.stops_all) stop_all_arms(lanes);
    const double limit = *lanes.lanes.front().speed_limit;
    const double metres = reach_of(limit) + needs.longest_gap +
                          speeding * std::max(limit, needs.top_speed) * std::max(seconds, least_seconds);
    Ground ground{.sampled_with_it = scene.actors,
                  .extension = std::min(10 * std::ceil(metres / 10), longest_arm)};
    ground.road = furnished_road(lanes, facts, furnishing, true);
    fit::extend_arms(ground.road, ground.extension);
    ground.graph = lane_graph_of(ground.road);
    ground.place = central_place(ground.graph);
    return ground;
}

/// Real roads have things that nobody asks for. An event gets only those that it needs.
Needs with_variety(Needs needs, const Facts& facts, Random random) {
    if (needs.has_event) return needs;
    const bool is_town = facts.setting == Setting::town;
    Furnishing& furnishing = needs.furnishing;
    furnishing.cycle_lanes |= is_town && random.chance(0.15);
    furnishing.kerb_lanes |= facts.setting == Setting::motorway && random.chance(0.6);
    furnishing.crossings |= is_town && has_side_road(facts.layout) && random.chance(0.4);
    return needs;
}

/// An event's "left turn" means a right angle, and its ramp has to be taken at its speed. Under 1, so that it
/// never outweighs a topic.
double awkwardness(const Ground& ground, const Needs& needs) {
    constexpr double square_enough = 7 * pi / 180;
    double worst = 0;
    if (!needs.has_event || ground.place.radius == 0) return worst;
    for (const Way& way : ways_past(ground.graph, ground.place)) {
        if (needs.facts.angle == Angle::square)
            worst = std::max(worst, std::abs(std::remainder(way.turn, pi / 2)) - square_enough);
        for (double s = way.s_in - 40; ground.place.facts.layout == Layout::merge && s < way.s_out; s += 2)
            worst = std::max(worst, 1 - std::sqrt(cornering_on_dry_road / std::abs(way.curvature_at(s))) /
                                            std::max(needs.top_speed, 22.0));
    }
    return std::min(worst, 0.9);
}

}  // namespace

RoadNetwork furnished_road(const LaneGraph& lanes, const Facts& facts, const Furnishing& furnishing,
                           bool sampled) {
    const bool pavements =
        facts.setting != Setting::motorway &&
        (facts.setting == Setting::town || facts.kind(ActorType::pedestrian) == Presence::present);
    // The corners of a junction have room for one more lane, and a ramp or a ring for none.
    const bool has_room = !has_ramp(facts.layout) && facts.layout != Layout::roundabout;
    const bool cycle_lanes = furnishing.cycle_lanes && has_room;
    const bool kerb_lanes =
        furnishing.kerb_lanes && has_room && !(cycle_lanes && has_side_road(facts.layout));
    RoadNetwork road =
        fit_road(lanes, {.sampled = sampled, .add_pavements = pavements || cycle_lanes || kerb_lanes});
    if (has_side_road(facts.layout)) close_turn_lanes(road);
    if (furnishing.crossings) add_crossings(road);
    if (cycle_lanes) add_outer_lanes(road, LaneType::biking, pavements || kerb_lanes);
    if (kerb_lanes) add_outer_lanes(road, pavements ? LaneType::parking : LaneType::shoulder, pavements);
    return road;
}

double reach_of(double speed_limit) {
    return std::max(1.2 * tile_spacing, seconds_of_outskirts * speed_limit);
}

Ground sampled_ground(const SceneModel& model, const TextEmbedding* text, const Facts& facts,
                      const Needs& asked, const SceneRequest& request, const Progress& progress) {
    const Needs needs = with_variety(asked, facts, Random(request.seed).keyed(request.prompt));
    std::vector orders(candidates_per_round, SceneOrder{.facts = in_right_hand_traffic(facts), .text = text});
    std::optional<Ground> best;
    double least = std::numeric_limits<double>::infinity();
    std::string failure;
    for (int round = 0; round < most_rounds && least > 0; ++round) {
        if (round == surveyed_rounds && facts.origin == Origin::surveyed) {
            // The maps may have no road like the one that was asked for.
            Random random = Random(request.seed).keyed("procedural");
            Facts plain = facts;
            plain.origin = Origin::procedural;
            std::ranges::fill(
                orders, SceneOrder{.facts = in_right_hand_traffic(completed(plain, random)), .text = text});
        }
        std::multimap<double, Scene> ranked;
        for (Scene& scene : model.sample(orders, Random(request.seed).keyed("road").keyed(round), progress)) {
            if (facts.driving_side == Hand::left) scene = mirrored(std::move(scene));
            const double cost = cost_of_a_fault * count_faults(scene.graph) +
                                mismatch(facts, central_place(tidied(scene.graph)).facts);
            ranked.emplace(cost, std::move(scene));
        }
        for (const auto& [cost, scene] : ranked) {
            if (cost >= least) break;
            progress.report("Fitting the road", 0);
            try {
                Ground ground = fitted(scene, facts, needs, request.seconds);
                const double total = cost + mismatch(facts, ground.place.facts) + awkwardness(ground, needs) +
                                     cost_of_a_fault * count_faults(ground.road, facts, ground.extension);
                if (total >= least) continue;
                least = total;
                best = std::move(ground);
            } catch (const Error& error) {
                failure = error.what();
            }
        }
    }
    if (!best) throw Error("none of the sampled roads could be fitted ({}); try another seed", failure);
    if (needs.furnishing.crest && best->road.junctions.empty()) {
        add_crest(best->road);
        best->graph = lane_graph_of(best->road);
    }
    return std::move(*best);
}

std::vector<Place> ranked_places(const LaneGraph& graph, std::span<const Actor> kept, const Facts& asked,
                                 Random random) {
    std::multimap<double, Place> ranked;
    for (const Place& place : places_of(graph)) {
        // Edge cases happen at junctions, and a scene needs road on both sides of it.
        const double room = std::min(room_for_traffic(graph, place.pose * Vec2{-tile_spacing, 0}),
                                     room_for_traffic(graph, place.pose * Vec2{tile_spacing, 0}));
        double from_kept = 0;
        for (const Actor& actor : kept)
            from_kept += distance(actor.start.position, place.pose.position) / scene_radius;
        const double cost = from_kept + mismatch(asked, place.facts) +
                            (place.radius > 0 ? 0 : 0.5 + (room < scene_radius)) + random.uniform(0, 0.4);
        ranked.emplace(cost, place);
    }
    if (ranked.empty()) throw Error("the map has no driving lane to put traffic on");
    const auto places = std::views::values(ranked);
    return {places.begin(), places.end()};
}

void describe_ground(Account& account, const Ground& ground) {
    if (ground.extension == 0) {
        account.assumed.push_back(fmt::format(
            "The map's lanes were held, and actors were generated around x = {:.0f} m, y = {:.0f} m.",
            ground.place.pose.position.x, ground.place.pose.position.y));
        return;
    }
    account.assumed.push_back(
        fmt::format("The model drew the road within {} m of the centre. Its ends were continued "
                    "geometrically by {} m, so that it lasts for the rollout.",
                    scene_radius, ground.extension));
    if (ground.extension == longest_arm)
        account.not_done.emplace_back(
            "The road was not continued further, so actors may reach its end before the rollout does.");
}

}  // namespace nearmiss::scene
