#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "runtime/road/scenery_solids.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// Scenery that is no higher hides nobody from a driver. Visibility splays are commonly kept clear above 0.6
/// m.
inline constexpr double low_scenery_height = 0.5;

/// The places in which scenery must not be put.
class ClearZones {
public:
    enum Reason : std::uint8_t {
        carriageway = 1,
        pavement = 2,  ///< And every other lane that is not driven on.
        track = 4,
        scenery = 8,
        event_sight = 16,  ///< Between the ego and a road user of the event.
        road_sight = 32,   ///< Between two places on the road.
        any = 63,
    };

    void add_road(const Road& road);
    /// All that the actor passes over, with room to spare.
    void add_track(const Actor& actor, const Track& track);
    void add_scenery(const SceneryObject& object);
    void add_sight_line(Vec2 from, Vec2 to, double width, Reason reason);

    /// Whether the object is clear of the zones that are there for any of `reasons`.
    bool admits(const SceneryObject& object, unsigned reasons = any) const;

private:
    struct Zone {
        kernels::OrientedBox box;
        Reason reason = any;
    };

    void add(const Box& box, Reason reason);

    std::vector<Zone> zones_;
    std::map<std::pair<int, int>, std::vector<std::size_t>> zones_by_cell_;
};

}  // namespace nearmiss
