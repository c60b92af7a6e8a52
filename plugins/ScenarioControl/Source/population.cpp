#include "plugins/ScenarioControl/Source/population.h"

#include <algorithm>

#include "runtime/scenario/signal_plan.h"

namespace nearmiss::scene {
namespace {

constexpr std::size_t most_tiles = 6;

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
    for (std::size_t i = 0; i < orders.size(); ++i) {
        orders[i].held_lanes = &crops[i];
        std::vector<Actor>& held = orders[i].held_actors;
        for (Actor& actor : held) actor.start = frames[i].to_scene(actor.start);
        std::erase_if(held, [](const Actor& actor) { return norm(actor.start.position) > scene_radius; });
        held.resize(std::min<std::size_t>(held.size(), max_scene_actors));
    }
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

/// For each tile from the `first` on, the sampled actors that are nearer to it than to the others.
std::vector<Actor> propose_over(const SceneModel& model, const LaneGraph& graph,
                                const std::vector<Vec2>& tiles, std::size_t first,
                                const std::vector<SceneOrder>& orders, Random random,
                                const Progress& progress) {
    std::vector<Actor> proposals;
    for (const auto& actors :
         sample_on(model, graph, {tiles.begin() + first, tiles.end()}, orders, random, progress)) {
        const Vec2 own = tiles[first++];
        std::ranges::copy_if(actors, std::back_inserter(proposals), [&](const Actor& actor) {
            return std::ranges::min(
                       tiles, {}, [&](Vec2 centre) { return distance(centre, actor.start.position); }) == own;
        });
    }
    return proposals;
}

/// "A truck" does not mean one on every arm.
SceneOrder as_usual(Facts facts, Random& random) {
    std::ranges::replace(facts.kinds, Presence::present, Presence::unsaid);
    return {.facts = traffic_only(completed(facts, random))};
}

void propose_outskirts(const SceneModel& model, const Ground& ground, const Facts& facts, Random random,
                       Proposals& proposals, const Progress& progress) {
    const Vec2 centre = ground.place.pose.position;
    std::vector<Vec2> tiles = tiles_over(ground.graph, centre, reach_of(ground.place.speed_limit), {centre});
    tiles.resize(std::min(tiles.size(), 1 + most_tiles));
    std::vector<SceneOrder> orders;
    while (orders.size() + 1 < tiles.size()) orders.push_back(as_usual(facts, random));
    proposals.outskirts = propose_over(model, ground.graph, tiles, 1, orders, random, progress);
    std::ranges::stable_sort(proposals.outskirts, {},
                             [&](const Actor& actor) { return distance(actor.start.position, centre); });
}

}  // namespace

std::vector<Vec2> tiles_over(const LaneGraph& graph, Vec2 centre, double radius, std::vector<Vec2> tiles) {
    std::multimap<double, Vec2> spots;
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type != LaneType::driving) continue;
        for (const Vec2 point : lane.centre.points()) {
            if (distance(point, centre) <= radius) spots.emplace(distance(point, centre), point);
        }
    }
    for (const auto& [away, spot] : spots) {
        if (std::ranges::all_of(tiles, [&](Vec2 tile) { return distance(tile, spot) >= tile_spacing; }))
            tiles.push_back(spot);
    }
    return tiles;
}

std::vector<Actor> populate_among(const SceneModel& model, const LaneGraph& graph,
                                  const std::vector<Vec2>& tiles, const std::vector<Actor>& kept,
                                  const Facts& facts, const std::function<bool(Vec2)>& is_inside,
                                  Random random, const Progress& progress) {
    std::vector<SceneOrder> orders{{.facts = traffic_only(facts)}};
    while (orders.size() < tiles.size()) orders.push_back(as_usual(facts, random));
    for (SceneOrder& order : orders) order.held_actors = kept;
    std::vector<Actor> proposals = propose_over(model, graph, tiles, 0, orders, random, progress);
    std::erase_if(proposals, [&](const Actor& actor) { return !is_inside(actor.start.position); });
    progress.report("Placing the actors", 0);
    return cast_among(graph, facts, kept, proposals);
}

Cast populate(const SceneModel& model, const Ground& ground, const Population& population,
              const Random& random, const Progress& progress) {
    const auto& [asked, facts, text, kept, own_lights, clear_way] = population;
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
        if (clear_way) clear_way(*actors);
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
