#include "plugins/ScenarioControl/Source/population.h"

#include <algorithm>

#include "plugins/ScenarioControl/Source/event/staging.h"
#include "runtime/scenario/signal_plan.h"

namespace nearmiss::scene {
namespace {

constexpr std::size_t most_tiles = 6;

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

}  // namespace

Cast populate(const SceneModel& model, const Ground& ground, const Population& population,
              const Random& random, const Progress& progress) {
    const auto& [asked, facts, text, kept, staged, own_lights] = population;
    Proposals proposals{.kept = kept};
    for (Actor& actor : proposals.kept) actor.locked = true;
    const bool needs_nobody = facts.density == Density::empty &&
                              std::ranges::count(kept, ego_id, &Actor::id) > 0 &&
                              std::ranges::count(asked.kinds, Presence::present) == 0;
    if (!needs_nobody) {
        propose_centre(model, ground, facts, text, random.keyed("centre"), proposals, progress);
        propose_outskirts(model, ground, facts, random.keyed("outskirts"), proposals, progress);
    }
    progress.report("Placing the actors", 0);
    for (std::vector<Actor>* actors : {&proposals.centre, &proposals.reserves, &proposals.outskirts}) {
        if (!staged.empty()) clear_the_way(*actors, staged, *road_map_of(ground.road));
    }
    Facts wanted = traffic_only(facts);
    for (const ActorType type : optional_kinds) {
        if (asked.kind(type) == Presence::unsaid && type < ActorType::bicycle &&
            facts.density != Density::empty)
            wanted.kind(type) = Presence::unsaid;
    }
    Cast cast = cast_actors(ground.graph, ground.place, wanted, proposals,
                            default_signal_programs(ground.road), own_lights);
    for (const Actor& actor : kept) *std::ranges::find(cast.actors, actor.id, &Actor::id) = actor;
    return cast;
}

}  // namespace nearmiss::scene
