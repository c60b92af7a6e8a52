#pragma once

#include <memory>
#include <optional>

#include "runtime/geometry/polyline.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

class RoadMap;

/// The scenario as its author meant it: with the recorded ego, or else with one that does what the story says
/// and reacts to nobody. Each part is worked out when it is first needed.
class Reference {
public:
    /// The ego has a track in `rollout`. Both have to outlive it.
    Reference(const Scenario& scenario, const Rollout& rollout);

    const RoadMap& map() const { return *map_; }
    /// The one that a planner is given, to beyond the end of the ego's track.
    const Polyline& route();
    /// The story, played without the traffic model.
    const Rollout& played();
    /// It has the frame `last`, and goes on along its lanes if need be.
    const Track& ego_until(int last);

    /// Whether the ego is recorded or told to slow down, and so may keep away from a hazard.
    bool has_reacted();
    /// Whether it is recorded or told to come to rest.
    bool is_told_to_stand();

private:
    const Track& own_track();

    const Scenario& scenario_;
    const Rollout& rollout_;
    std::shared_ptr<const RoadMap> map_;
    const Track* recorded_ = nullptr;
    std::optional<Polyline> route_;
    std::optional<Rollout> played_;
    std::optional<Track> own_;
    Track continued_;
};

}  // namespace nearmiss
