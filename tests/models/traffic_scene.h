#pragma once

#include "models/traffic/traffic_driving.h"
#include "models/traffic/traffic_model.h"
#include "runtime/core/locations.h"
#include "runtime/metrics/findings.h"
#include "runtime/sim/stepper.h"
#include "tests/support/lanes.h"

namespace nearmiss::traffic {

/// The shipped weights with all their adapters, but without the sentence reader.
inline const Policy& shipped(BackboneKind backbone = BackboneKind::smart) {
    const auto load = [](BackboneKind kind) {
        return load_policy(weights_folder(), kind,
                           {Modality::sketch, Modality::behaviour, Modality::sentence});
    };
    static const std::array policies{load(BackboneKind::smart), load(BackboneKind::vbd)};
    return policies[static_cast<std::size_t>(backbone)];
}

struct Scene {
    LaneGraph lanes;
    std::vector<Actor> actors;
    std::vector<SignalProgram> signals;
    std::uint64_t seed = 1;
    Story story;

    Batch batch() const {
        Batch batch{std::make_shared<RoadMap>(lanes)};
        batch.add(actors, signals, seed, story);
        return batch;
    }
    Rollout driven(double seconds, const Policy& policy = shipped(), DrivingOptions options = {}) const {
        const Batch one = batch();
        const TrafficDriving driving(one, policy, options);
        Stepper stepper(one, driving);
        stepper.run_to(frame_nearest(seconds));
        return stepper.rollouts().front();
    }
    std::vector<std::string> findings(const Rollout& rollout) const {
        std::vector<std::string> lines;
        for (const Finding& found : accidents_of(RoadMap(lanes), actors, rollout))
            lines.push_back(fmt::format("{} {} {}", name_of(found.kind), found.actor, found.other));
        return lines;
    }
};

}  // namespace nearmiss::traffic
