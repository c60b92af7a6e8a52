#include "runtime/app/behaviours.h"

#include <fmt/ranges.h>

#include "runtime/core/phrase.h"
#include "runtime/scenario/behaviour.h"

namespace nearmiss {

namespace {

/// The event stays, so that a rollout shows when it starts, and leaves the actor to the traffic model.
/// Returns its name.
std::string set_aside(Scenario& scenario, const DirectionTarget& target) {
    std::string name = set_direction(scenario, target, Sentence{"-"});
    Event& event = *std::ranges::find(scenario.story.events, name, &Event::name);
    *std::ranges::find(event.actions, "sentence", &Clause::kind) = {"hand_back"};
    return name;
}

}  // namespace

int start_frame_of(PluginHost& host, Scenario scenario, const DirectionTarget& target,
                   const SimulateOptions& options, const Progress& progress) {
    const int first_frame = scenario.actor(target.actor).first_frame;
    const std::string name = set_aside(scenario, target);
    std::optional<int> start = fixed_frame_of(*std::ranges::find(scenario.story.events, name, &Event::name));
    if (!start)
        start = first_start_of(simulate(host, std::move(scenario), options, progress).rollouts.back(), name);
    if (!start)
        throw Error("the direction of \"{}\" never starts, since its trigger does not fire", target.actor);
    return std::max(*start, first_frame);
}

Offers offers_for(PluginHost& host, Scenario scenario, const DirectionTarget& target, SimulateOptions options,
                  const Progress& progress, std::optional<std::uint64_t> sampling_seed) {
    const std::string& id = target.actor;
    const int frame = start_frame_of(host, scenario, target, options, progress);
    set_aside(scenario, target);
    options.seconds = std::min(max_seconds, time_of(frame + behaviour_frames));
    options.has_fixed_length = true;
    scenario = simulate(host, std::move(scenario), options, progress);
    const Track* track = scenario.rollouts.back().find_track(id);
    if (!track || !track->at(frame)) throw Error("\"{}\" has left the map by {} s", id, time_of(frame));
    return host.get<BehaviourSource>("bank").offers(scenario, scenario.actor(id), frame,
                                                    sampling_seed.value_or(options.seed));
}

const Offer& offer_named(const Offers& offers, std::string_view key) {
    std::vector<std::string_view> keys;
    for (const auto* list : {&offers.alternatives, &offers.library}) {
        for (const Offer& offer : *list) {
            if (offer.key == key) return offer;
            keys.emplace_back(offer.key);
        }
    }
    if (key == offers.sampled.key) return offers.sampled;
    throw Error("there is no behaviour \"{}\" for this actor; there are {} and {}", key,
                fmt::join(keys, ", "), offers.sampled.key);
}

std::string warning_for(const Offer& offer, std::string_view id) {
    return fmt::format(phrase("This behaviour does not fit {} here: {}."), id, offer.misfit);
}

}  // namespace nearmiss
