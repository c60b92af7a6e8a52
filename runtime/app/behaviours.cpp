#include "runtime/app/behaviours.h"

#include <fmt/ranges.h>

#include "runtime/core/phrase.h"
#include "runtime/scenario/behaviour.h"

namespace nearmiss {

Offers offers_for(PluginHost& host, Scenario scenario, const std::string& id, SimulateOptions options,
                  const Progress& progress, std::optional<std::uint64_t> sampling_seed) {
    scenario.actor(id).direction = {};
    const int frame = scenario.actor(id).first_directed_frame();
    options.seconds = std::min(max_seconds, time_of(frame + behaviour_frames));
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
