#pragma once

#include <memory>
#include <vector>

#include "runtime/extension/simulate_options.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/result.h"
#include "runtime/render/drawing/draw_road.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {
class Surroundings;
class Visibility;
}  // namespace nearmiss

namespace nearmiss::editor {

/// One state of a document, with what is derived from it. It never changes, so any thread may read it.
struct Snapshot {
    Scenario scenario;
    Rollout rollout;  ///< The one that is shown.
    /// The scenario was edited and awaits its rollout. The one that is shown is from before the edit, and is
    /// not in `scenario`, so that it can be neither saved nor exported.
    bool outdated = false;
    std::vector<Finding> findings;
    TestResult result;                        ///< Not tested, and without criteria, while `outdated`.
    std::shared_ptr<const RoadPicture> road;  ///< The same pointer for as long as the road stays the same.
    std::shared_ptr<const Surroundings> surroundings;
    std::shared_ptr<const Visibility> seen_by_ego;  ///< Null while `outdated`, and without an ego.
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// Too slow for the interface thread on a large map. Shares what it can with `previous`.
SnapshotPtr snapshot_of(Scenario scenario, const Snapshot* previous = nullptr);

/// What an edit of `previous` leaves until it has been simulated. Throws an `Error` if it is not valid.
SnapshotPtr snapshot_after_edit(Scenario edited, const Snapshot& previous);

/// The same for an edit that moves nobody. One of the conditions or the criteria still voids the verdict.
SnapshotPtr snapshot_with_same_motion(Scenario edited, const Snapshot& previous);

/// What a file gets. An outdated snapshot has no motion to save, so its first frame stands in as a rollout
/// that holds `options`. `snapshot_of` takes such a scenario for an outdated one again.
Scenario scenario_to_save(const Snapshot& snapshot, const SimulateOptions& options);

}  // namespace nearmiss::editor
