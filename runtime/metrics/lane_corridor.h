#pragma once

#include <optional>
#include <vector>

#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss {

/// The lanes that one actor drives on: along its track and, beyond that, as straight on as they lead. It lets
/// the metrics follow a bend, where a straight line would run into the oncoming lane.
class LaneCorridor {
public:
    /// Somebody in the actor's way, measured along its lane.
    struct Leader {
        double gap = 0;    ///< Bumper to bumper.
        double speed = 0;  ///< Negative for one who comes towards it.
    };

    /// Looks up to `seconds` ahead of any frame. `actor` and `track` have to outlive it.
    LaneCorridor(const RoadMap& map, const Actor& actor, const Track& track, double seconds);

    /// Whether for the next `seconds`, at their present speeds, each stands or keeps to its lane, and those
    /// lanes do not meet.
    bool stays_apart_from(const LaneCorridor& other, int frame, double seconds) const;

    /// Whether the way turns within the next `seconds`.
    bool bends(int frame, double seconds) const;

    /// `other`, if it stands or moves along the lane that this actor keeps to, at most `seconds` ahead.
    std::optional<Leader> leader(const Size& size, const ActorState& other, int frame, double seconds) const;

private:
    /// The stretch of lane around one point of the way.
    struct Slice {
        Pose pose;  ///< The actor's.
        double z = 0;
        kernels::OrientedBox area;
        int lane_departures = 0;  ///< Slices up to and with this one in which the actor is not within a lane.
        double turned = 0;        ///< Either way, up to this one.
    };

    void add_slice(const RoadMap& map, const ActorState& state);
    std::span<const Slice> slices_ahead(int frame, double seconds) const;
    bool keeps_lane(std::span<const Slice> slices) const;

    const Actor& actor_;
    const Track& track_;
    std::vector<double> travelled_;  ///< One for each state of the track.
    std::vector<Slice> slices_;
};

}  // namespace nearmiss
