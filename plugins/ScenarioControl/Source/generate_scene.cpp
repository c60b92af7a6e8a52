#include "plugins/ScenarioControl/Source/generate_scene.h"

#include <algorithm>

#include "plugins/ScenarioControl/Source/casting.h"
#include "plugins/ScenarioControl/Source/route.h"
#include "plugins/ScenarioControl/Source/sampled_road.h"
#include "plugins/ScenarioControl/Source/scene_account.h"
#include "runtime/road/fit/fit_road.h"
#include "runtime/scenario/signal_plan.h"

namespace nearmiss::scene {
namespace {

constexpr int candidates_per_round = 4;
constexpr int most_rounds = 4;
constexpr double cost_of_a_fault = 4;

constexpr std::size_t most_tiles = 6;
constexpr double tile_spacing = 1.7 * scene_radius;
constexpr double seconds_of_outskirts = 6;
/// A road is made to last at least this long, so that a scene without a rollout can get one later.
constexpr double least_seconds = 10;
constexpr double speeding = 1.2;
constexpr double longest_extension = 5000;

/// A road to put actors on.
struct Ground {
    RoadNetwork road;
    LaneGraph graph;
    Place place;
    std::vector<Actor> sampled_with_it;
    double extension = 0;
};

/// How far from the place tiles are centred.
double reach_of(double speed_limit) {
    return std::max(1.2 * tile_spacing, seconds_of_outskirts * speed_limit);
}

Ground fitted(const Scene& scene, const Facts& facts, double seconds) {
    const LaneGraph lanes = tidied(scene.graph);
    const double limit = *lanes.lanes.front().speed_limit;
    Ground ground{
        .sampled_with_it = scene.actors,
        .extension = std::min(
            10 * std::ceil((reach_of(limit) + speeding * limit * std::max(seconds, least_seconds)) / 10),
            longest_extension)};
    const bool pavements =
        facts.setting == Setting::town || facts.kind(ActorType::pedestrian) == Presence::present;
    ground.road = fit_road(lanes, {.sampled = true,
                                   .add_pavements = pavements && facts.setting != Setting::motorway,
                                   .arm_extension = ground.extension});
    ground.graph = lane_graph_of(ground.road);
    ground.place = central_place(ground.graph);
    return ground;
}

/// The first candidate that is valid and has the facts, before and after fitting, or else the least wrong.
Ground sampled_ground(const SceneModel& model, const TextEmbedding& text, const Facts& facts,
                      const SceneRequest& request, const Progress& progress) {
    const std::vector orders(candidates_per_round,
                             SceneOrder{.facts = in_right_hand_traffic(facts), .text = &text});
    std::optional<Ground> best;
    double least = std::numeric_limits<double>::infinity();
    std::string failure;
    for (int round = 0; round < most_rounds && least > 0; ++round) {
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
                Ground ground = fitted(scene, facts, request.seconds);
                const double total = cost + mismatch(facts, ground.place.facts) +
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
    return std::move(*best);
}

Ground map_ground(const RoadNetwork& map, std::span<const Actor> kept, const Facts& asked, Random random) {
    Ground ground{.road = map, .graph = lane_graph_of(map)};
    const std::vector<Place> places = places_of(ground.graph);
    if (places.empty()) throw Error("the map has no driving lane to put traffic on");
    double least = std::numeric_limits<double>::infinity();
    for (const Place& place : places) {
        // Edge cases happen at junctions, and a scene needs road on both sides of it.
        const double room = std::min(room_for_traffic(ground.graph, place.pose * Vec2{-tile_spacing, 0}),
                                     room_for_traffic(ground.graph, place.pose * Vec2{tile_spacing, 0}));
        double from_kept = 0;
        for (const Actor& actor : kept)
            from_kept += distance(actor.start.position, place.pose.position) / scene_radius;
        const double cost = from_kept + mismatch(asked, place.facts) +
                            (place.radius > 0 ? 0 : 0.5 + (room < scene_radius)) + random.uniform(0, 0.4);
        if (cost >= least) continue;
        least = cost;
        ground.place = place;
    }
    return ground;
}

/// The centres of the scenes that cover the roads around the place, the nearest first.
std::vector<Vec2> tiles_around(const Ground& ground) {
    const Vec2 centre = ground.place.pose.position;
    std::multimap<double, Vec2> spots;
    for (const GraphLane& lane : ground.graph.lanes) {
        if (lane.type != LaneType::driving) continue;
        for (const Vec2 point : lane.centre.points()) {
            if (distance(point, centre) <= reach_of(ground.place.speed_limit))
                spots.emplace(distance(point, centre), point);
        }
    }
    std::vector<Vec2> tiles{centre};
    for (const auto& [away, spot] : spots) {
        const bool apart =
            std::ranges::all_of(tiles, [&](Vec2 tile) { return distance(tile, spot) >= tile_spacing; });
        if (apart && tiles.size() <= most_tiles) tiles.push_back(spot);
    }
    return tiles;
}

/// The actors that the model samples on the lanes around each centre, in world coordinates.
std::vector<std::vector<Actor>> sample_on(const SceneModel& model, const LaneGraph& graph,
                                          const std::vector<Vec2>& centres, std::vector<SceneOrder> orders,
                                          Random random, const Progress& progress) {
    std::vector<Frame> frames;
    std::vector<LaneGraph> crops;
    for (const Vec2 centre : centres) {
        frames.push_back(frame_at(graph, centre));
        crops.push_back(cropped(graph, frames.back()));
    }
    for (std::size_t i = 0; i < orders.size(); ++i) orders[i].held_lanes = &crops[i];
    std::vector<std::vector<Actor>> samples;
    for (Scene& scene : model.sample(orders, random, progress)) {
        for (Actor& actor : scene.actors) actor.start = frames[samples.size()].to_world(actor.start);
        samples.push_back(std::move(scene.actors));
    }
    return samples;
}

void propose_centre(const SceneModel& model, const Ground& ground, const Facts& facts,
                    const TextEmbedding* text, Random random, Proposals& proposals,
                    const Progress& progress) {
    // Thin traffic would leave too few cars to choose the ego from.
    Facts fuller = traffic_only(facts);
    fuller.density = std::max(fuller.density, Density::moderate);
    std::vector<SceneOrder> orders{{.facts = traffic_only(facts), .text = text}, {.facts = fuller}};
    if (ground.sampled_with_it.empty()) orders.push_back(orders.front());
    proposals.centre = ground.sampled_with_it;
    for (const auto& actors :
         sample_on(model, ground.graph, std::vector(orders.size(), ground.place.pose.position), orders,
                   random, progress)) {
        std::vector<Actor>& list = proposals.centre.empty() ? proposals.centre : proposals.reserves;
        list.insert(list.end(), actors.begin(), actors.end());
    }
}

void propose_outskirts(const SceneModel& model, const Ground& ground, const Facts& facts, Random random,
                       Proposals& proposals, const Progress& progress) {
    const std::vector<Vec2> tiles = tiles_around(ground);
    std::vector<SceneOrder> orders;
    for (std::size_t tile = 1; tile < tiles.size(); ++tile) {
        // "A truck" does not mean one on every arm.
        Facts usual = facts;
        std::ranges::replace(usual.kinds, Presence::present, Presence::unsaid);
        orders.push_back({.facts = traffic_only(completed(usual, random))});
    }
    std::size_t tile = 0;
    for (const auto& actors :
         sample_on(model, ground.graph, {tiles.begin() + 1, tiles.end()}, orders, random, progress)) {
        const Vec2 own = tiles[++tile];
        std::ranges::copy_if(actors, std::back_inserter(proposals.outskirts), [&](const Actor& actor) {
            return std::ranges::min(
                       tiles, {}, [&](Vec2 centre) { return distance(centre, actor.start.position); }) == own;
        });
    }
    std::ranges::stable_sort(proposals.outskirts, {}, [&](const Actor& actor) {
        return distance(actor.start.position, tiles.front());
    });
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
    if (ground.extension == longest_extension)
        account.not_done.emplace_back(
            "The road was not continued further, so actors may reach its end before the rollout does.");
}

}  // namespace

Scenario generate_scene(const SceneModel& model, const SceneRequest& request, const Progress& progress) {
    progress.report("Reading the prompt", 0);
    if (request.prompt.empty() && !request.map) throw Error("the prompt is empty, and there is no map");
    const Reading reading = read_prompt(model, request.prompt);
    const auto& [text, asked, unread] = reading;

    // The prompt is in the key, so that prompts do not all get the same choices from the default seed.
    Random random = Random(request.seed).keyed(request.prompt);
    Facts facts = completed(asked, random);
    Ground ground = request.map ? map_ground(*request.map, request.kept, asked, random.keyed("place"))
                                : sampled_ground(model, *text, facts, request, progress);
    if (request.map) {
        Facts there = traffic_only(asked);
        const bool pavements =
            std::ranges::count(ground.graph.lanes, LaneType::sidewalk, &GraphLane::type) > 0;
        there.setting =
            pavements && ground.place.facts.setting != Setting::motorway ? Setting::town : Setting::country;
        facts = completed(there, random);
    }

    Proposals proposals{.kept = request.kept};
    propose_centre(model, ground, facts, text ? &*text : nullptr, random.keyed("centre"), proposals,
                   progress);
    propose_outskirts(model, ground, facts, random.keyed("outskirts"), proposals, progress);
    progress.report("Placing the actors", 0);
    Facts wanted = traffic_only(facts);
    for (const ActorType type : optional_kinds) {
        if (asked.kind(type) == Presence::unsaid && type < ActorType::bicycle &&
            facts.density != Density::empty)
            wanted.kind(type) = Presence::unsaid;
    }
    Cast cast = cast_actors(ground.graph, ground.place, wanted, proposals,
                            default_signal_programs(ground.road), !request.map);

    Account account{.prompt = request.prompt, .seed = request.seed, .models = model.versions()};
    add_checks(account, reading, ground.place,
               measure_traffic(ground.graph, cast.actors, ground.place.pose.position));
    describe_ground(account, ground);
    return {.road = std::move(ground.road),
            .signals = std::move(cast.signals),
            .actors = std::move(cast.actors),
            .account = std::move(account)};
}

}  // namespace nearmiss::scene
