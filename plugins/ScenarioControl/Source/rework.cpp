#include "plugins/ScenarioControl/Source/rework.h"

#include <algorithm>

#include "models/scene/density.h"
#include "models/scene/layout/route.h"
#include "plugins/ScenarioControl/Source/outpainting.h"
#include "plugins/ScenarioControl/Source/population.h"
#include "plugins/ScenarioControl/Source/safe_speeds.h"
#include "plugins/ScenarioControl/Source/seating.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/signal_plan.h"
#include "runtime/scenario/story/named_actors.h"

namespace nearmiss::scene {
namespace {

const Actor* ego_of(const Scenario& scenario) {
    const auto ego = std::ranges::find(scenario.actors, ego_id, &Actor::id);
    return ego == scenario.actors.end() ? nullptr : &*ego;
}

RoadEnd end_to_extend(const Scenario& scenario, const LaneGraph& graph, std::optional<Vec2> near) {
    const std::vector<RoadEnd> ends = open_ends(scenario.road);
    if (ends.empty()) throw Error("every road of this map leads to another, so there is no end to extend");
    const auto ego = ego_of(scenario) ? snapped(graph, *ego_of(scenario)) : std::nullopt;
    if (!near && ego && ego->on_lane) near = pose_ahead(graph, *ego->on_lane, longest_extension).position;
    if (!near) return ends.back();
    return std::ranges::min(ends, {}, [&](RoadEnd end) {
        return distance(outlook_from(scenario.road, end).middle().position, *near);
    });
}

/// The traffic that the prompt or the request asks for, as dense as it is `around` where neither says.
Facts traffic_for(const Scenario& scenario, const LaneGraph& graph, Facts said, Vec2 around, bool is_denser,
                  Random& random) {
    const Facts requested = scenario.request ? facts_in(scenario.request->scene) : Facts{};
    for (const ActorType type : optional_kinds) {
        if (said.kind(type) == Presence::unsaid && requested.kind(type) == Presence::absent)
            said.kind(type) = Presence::absent;
    }
    if (said.density == Density::unsaid) {
        const Density there = measure_traffic(graph, scenario.actors, around).facts.density;
        said.density =
            is_denser && there < Density::dense ? static_cast<Density>(static_cast<int>(there) + 1) : there;
    }
    said = traffic_only(said);
    said.setting = std::ranges::count(graph.lanes, LaneType::sidewalk, &GraphLane::type) > 0
                       ? Setting::town
                       : Setting::country;
    return completed(said, random);
}

bool is_background(const Scenario& scenario, const std::set<std::string>& in_story, const Actor& actor) {
    return actor.id != ego_id && !actor.locked && !in_story.contains(actor.id) &&
           !(scenario.request && scenario.request->casts(actor.id)) &&
           std::ranges::count(scenario.notes, actor.id, &Note::actor) == 0;
}

void add_traffic(Scenario& scenario, const std::vector<Actor>& added) {
    for (const Actor& actor : added)
        slow_for_grip(scenario.actors.emplace_back(actor), grip_of(scenario.conditions.surface));
}

}  // namespace

Scenario reworked(const SceneModel& model, Scenario scenario, const Extension& extension, Random random,
                  const Progress& progress) {
    const LaneGraph before = lane_graph_of(scenario.road);
    const RoadEnd end = end_to_extend(scenario, before, extension.from);
    const Vec2 joint = outlook_from(scenario.road, end).middle().position;
    const std::vector<SignalProgram> old_lights = default_signal_programs(scenario.road);
    Outpainted grown = outpaint(model, scenario.road, end, extension.metres, extension.towards,
                                random.keyed("road"), progress);
    if (grown.centres.empty())
        throw Error("the road cannot go on from that end, since other roads or scenery are in its way");

    Account& account = scenario.account;
    account.models.merge(model.versions());
    account.checks.push_back({phrase("extension"), fmt::format("{:.0f} m", extension.metres),
                              fmt::format("{:.0f} m", grown.metres), grown.metres >= extension.metres});
    scenario.road.roads = std::move(grown.road.roads);
    scenario.road.junctions = std::move(grown.road.junctions);
    scenario.road.edited = true;
    for (const SignalProgram& program : default_signal_programs(scenario.road)) {
        if (std::ranges::count(old_lights, program.signal, &SignalProgram::signal) == 0)
            scenario.signals.push_back(program);
    }

    const Vec2 around = ego_of(scenario) ? ego_of(scenario)->start.position : joint;
    const Facts facts = traffic_for(scenario, before, {}, around, false, random);
    if (facts.density == Density::empty) return scenario;
    const std::vector<Actor> added = populate_among(
        model, lane_graph_of(scenario.road), grown.centres, scenario.actors, facts, [](Vec2) { return true; },
        random, progress);
    add_traffic(scenario, added);
    return scenario;
}

Scenario reworked(const SceneModel& model, Scenario scenario, const Refill& refill, Random random,
                  const Progress& progress) {
    if (!refill.centre && !ego_of(scenario))
        throw Error("there is no ego to fill in around; name the area's centre");
    const Vec2 centre = refill.centre ? *refill.centre : ego_of(scenario)->start.position;
    const auto is_inside = [&](Vec2 point) { return distance(point, centre) <= refill.radius; };
    const LaneGraph graph = lane_graph_of(scenario.road);
    const std::vector<Vec2> tiles = tiles_over(graph, centre, refill.radius);
    if (tiles.empty()) throw Error("there is no driving lane in that area");

    const Facts read = refill.prompt.empty() ? Facts{} : model.read(model.embed(refill.prompt));
    const Facts said = traffic_only(read);
    if (!refill.prompt.empty() && said == Facts{})
        throw Error("\"{}\" names no density or kind of road user; try \"heavy traffic with buses\"",
                    refill.prompt);
    const bool is_bare =
        measure_traffic(graph, scenario.actors, tiles.front()).facts.density == Density::empty;
    const Facts facts = traffic_for(scenario, graph, said, tiles.front(), refill.adds || is_bare, random);
    const Scenario before = scenario;
    const std::set<std::string> in_story = story::named_actors(before.story);
    const std::size_t removed = std::erase_if(scenario.actors, [&](const Actor& actor) {
        return !refill.adds && is_inside(actor.start.position) && is_background(before, in_story, actor);
    });
    if (scenario.photo)
        std::erase_if(scenario.photo->seen, [&](const std::string& id) {
            return std::ranges::count(scenario.actors, id, &Actor::id) == 0;
        });
    const bool wants_nobody =
        facts.density == Density::empty && std::ranges::count(said.kinds, Presence::present) == 0;
    std::vector<Actor> added = wants_nobody ? std::vector<Actor>()
                                            : populate_among(model, graph, tiles, scenario.actors, facts,
                                                             is_inside, random, progress);
    const auto car = std::ranges::find(added, ActorType::car, &Actor::type);
    if (!ego_of(scenario) && car != added.end()) car->id = ego_id;
    add_traffic(scenario, added);

    Account& account = scenario.account;
    account.models.merge(model.versions());
    account.assumed.push_back(fmt::format(
        phrase(
            "Within {:.0f} m of x = {:.0f} m, y = {:.0f} m, {} actor(s) were then removed and {} generated."),
        refill.radius, centre.x, centre.y, removed, added.size()));
    if (read != said)
        account.not_done.emplace_back(phrase(
            "Of the prompt for an area, only the density and the kinds of road user beside cars are used."));
    for (const ActorType type : optional_kinds) {
        if (said.kind(type) == Presence::present && std::ranges::count(added, type, &Actor::type) == 0)
            account.not_done.push_back(
                fmt::format(phrase("No {} was added, for lack of room."), name_of(type)));
    }
    return scenario;
}

}  // namespace nearmiss::scene
