#pragma once

#include "plugins/Osi/Source/sensor_view.h"
#include "runtime/sim/planning.h"

namespace nearmiss::osi {

/// Adds up an FMU's updates of the ego over the steps of one frame.
class EgoUpdates {
public:
    explicit EgoUpdates(const RoadUser& ego) : start_(ego.state), ego_(ego) {}

    /// As the updates so far have left it.
    const RoadUser& ego() const { return ego_; }
    /// Throws an `Error` if the update does not say how the ego moves.
    void add(const wire::TrafficUpdate& update, double seconds);
    Decision decision() const;

private:
    ActorState start_;
    RoadUser ego_;
    double speed_change_ = 0;
    std::optional<double> curvature_seconds_;  ///< The integral over time. Unset if the FMU does not steer.
    bool is_placed_ = true;                    ///< Each update had a position, and none reversed.
};

}  // namespace nearmiss::osi
