#pragma once

#include "runtime/road/edit/edits.h"
#include "runtime/road/origins.h"
#include "runtime/story/roads.h"

namespace nearmiss::road_edit {

/// Says where a place in a lane is after an edit.
class LaneFollower {
public:
    struct Followed {
        const Road* road = nullptr;
        double s = 0;
        int lane = 0;
        bool is_other_lane = false;  ///< Its own is gone, or too narrow there.
        bool is_reversed = false;    ///< The road's s runs the other way.
        Pose change;                 ///< Takes a pose that was there to where it is now.
        double rise = 0;
    };

    /// Both outlive it.
    LaneFollower(const RoadNetwork& before, const Result& result);

    const story::Roads& old_roads() const;
    const OriginIndex& origins() const { return origins_; }
    bool has_changed(const std::string& road) const { return result_.replaced.contains(road); }

    /// The place, if it is on or beside a road that has changed or is gone.
    std::optional<story::RoadPlace> locate(const Pose& pose, std::optional<double> z = {}) const;
    /// Nothing if that stretch of the road is gone.
    std::optional<Followed> follow(const story::RoadPlace& place) const;
    /// Nothing if the pose stays as it is.
    std::optional<Followed> follow(const Pose& pose, std::optional<double> z = {}) const;

private:
    const RoadNetwork& before_;
    const Result& result_;
    OriginIndex origins_;
    mutable std::shared_ptr<const story::Roads> old_roads_;  ///< Many edits never need them.
};

}  // namespace nearmiss::road_edit
