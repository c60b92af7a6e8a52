#include "models/traffic/view/onlooker.h"

#include "models/traffic/choices.h"

namespace nearmiss::traffic {

Observations onlookers_view(const RoadMap& map, std::span<const Actor> actors, std::span<const Track> tracks,
                            std::span<const SignalProgram> signals, std::string_view id, int frame) {
    constexpr double reach = 120;
    const Vec2 centre = std::ranges::find(tracks, id, &Track::actor)->at(frame)->position;
    const std::vector<Lamp> lamps = lamps_of(signals);
    const auto straight_on = [&](int lane, int) { return straightest_successor(map, lane); };
    std::vector<Agent> agents;
    int self = 0;
    for (const Track& track : tracks) {
        const ActorState* state = track.at(frame);
        if (!state || distance(state->position, centre) > reach) continue;
        if (track.actor == id) self = static_cast<int>(agents.size());
        const Actor& actor = *std::ranges::find(actors, track.actor, &Actor::id);
        agents.push_back(
            agent_of(map, actor, {*state}, route_of(map, actor.type, *state, {}, straight_on), lamps, frame));
    }
    Observations view;
    view.add(map, agents[self], encounters_of({&agents[self], 1}, {&self, 1}, agents).front(), agents);
    return view;
}

}  // namespace nearmiss::traffic
