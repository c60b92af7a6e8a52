#pragma once

#include <span>

#include "plugins/Osi/Fmu/instance.h"
#include "plugins/Osi/Source/sensor_view.h"
#include "runtime/sim/planning.h"

namespace nearmiss::osi {

/// An FMU at work on one rollout.
class FmuPlanning : public Planning {
public:
    /// `parameters` are of the form NAME=VALUE.
    FmuPlanning(std::shared_ptr<const UnpackedFmu> fmu, const std::filesystem::path& host,
                std::span<const std::string> parameters);

    Decision decide(const Situation& situation) override;

private:
    void initialize(const Situation& situation);
    /// The ego comes first.
    std::vector<RoadUser> users_in(const Situation& situation) const;

    Instance instance_;
    std::optional<SensorViewWriter> writer_;  ///< Unset before the first frame.
    int steps_per_frame_ = 1;
    std::map<std::string, RoadUser> last_frame_;  ///< By id.
    std::optional<RoadUser> proposed_;            ///< The ego, as the FMU's last update had it.
};

}  // namespace nearmiss::osi
