#include "runtime/sim/play_alone.h"

#include "runtime/core/phrase.h"
#include "runtime/core/random.h"
#include "runtime/scenario/recording.h"
#include "runtime/sight/surroundings.h"
#include "runtime/sim/stepper.h"
#include "runtime/story/roads.h"

namespace nearmiss {

void NoTraffic::advance(Frame& frame) const {
    std::ranges::fill(frame.follows_order, false);
}

std::string NoTraffic::driver_of(int slot, const Frame& last) const {
    const Actor& actor = batch_.actors[slot];
    return actor.type == ActorType::object && last.states[slot].position == actor.start.position
               ? phrase("stays put")
               : phrase("exact manoeuvre");
}

std::vector<Rollout> play_alone(const Batch& batch, RolloutLength length) {
    const NoTraffic nobody(batch);
    Stepper stepper(batch, nobody, false);
    stepper.run(length);
    return stepper.rollouts();
}

Rollout play_alone(const Scenario& scenario, RolloutLength length) {
    Batch batch = batch_on(scenario);
    batch.add(scenario.actors, scenario.signals, default_seed, scenario.story);
    return std::move(play_alone(batch, length).front());
}

void keep_switched_lights(Scenario& scenario) {
    if (scenario.rollouts.empty()) return;
    for (const SignalProgram& switched : scenario.rollouts.back().signals) {
        const auto program = std::ranges::find(scenario.signals, switched.signal, &SignalProgram::signal);
        if (program != scenario.signals.end()) *program = switched;
    }
}

Batch batch_on(const Scenario& scenario) {
    Batch batch{.map = road_map_of(scenario.road),
                .grip = grip_of(scenario.conditions.surface),
                .roads = story::roads_of(scenario.road),
                .surroundings = surroundings_of(scenario),
                .ego_equipment = scenario.ego_equipment};
    if (recording_of(scenario) || !scenario.account.source.empty()) {
        for (const Actor& actor : scenario.actors) {
            if (!scenario.request || !scenario.request->casts(actor.id)) batch.imported.insert(actor.id);
        }
    }
    return batch;
}

}  // namespace nearmiss
