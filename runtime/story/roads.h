#pragma once

#include <map>
#include <memory>

#include "runtime/lanes/road_index.h"
#include "runtime/lanes/road_router.h"
#include "runtime/lanes/section_lanes.h"

namespace nearmiss::story {

/// A point in a road's own coordinates.
struct RoadPlace {
    std::size_t road = 0;
    double s = 0;
    int lane = 0;
    double offset = 0;  ///< From the lane's middle, towards rising t.
};

/// The id of the lane so many `lanes` towards rising t. There is no lane 0 to count.
constexpr int lane_beside(int lane, int lanes) {
    const int sum = lane + lanes;
    if (lane > 0) return sum > 0 ? sum : sum - 1;
    return lane < 0 && sum < 0 ? sum : sum + 1;
}

/// Roads to pass in order.
using Route = std::vector<DirectedRoad>;

/// A road network, as a story addresses it. Safe to share between threads.
class Roads {
public:
    explicit Roads(const RoadNetwork& network);

    const RoadNetwork& network() const { return network_; }
    std::optional<std::size_t> named(const std::string& id) const;
    double length(std::size_t road) const { return network_.roads[road].length(); }
    bool has_lane(const RoadPlace& place) const;
    bool runs_along(const RoadPlace& place) const;
    bool is_driving_lane(const RoadPlace& place) const;

    double t_of(const RoadPlace& place) const;
    double z_of(const RoadPlace& place) const;
    /// Heading towards rising s.
    Pose pose_of(const RoadPlace& place) const;
    /// In the lane that holds `t`, or else the nearest.
    RoadPlace at(std::size_t road, double s, double t) const;
    /// The same point, in the lane that holds it, which is another once the offset is large.
    RoadPlace lane_under(const RoadPlace& place) const { return at(place.road, place.s, t_of(place)); }
    /// On a verge or a pavement, or beyond the outermost lane.
    bool is_off_road(const RoadPlace& place) const;
    /// The same point, measured from another lane.
    RoadPlace from_lane(RoadPlace place, int lane) const;
    /// Where roads overlap, one that is at the height `z`, runs the way of the pose and is on the route.
    /// Nothing without roads.
    std::optional<RoadPlace> locate(const Pose& pose, const Route& route = {},
                                    std::optional<double> z = {}) const;

    struct Travel {
        RoadPlace place;
        bool along = true;  ///< Towards rising s.
        bool is_at_end = false;
        bool had_choice = false;  ///< It passed a fork that the route does not settle.
    };
    /// Follows the lane for `metres` of reference line: at a fork by the route, or else straight on.
    Travel travel(Travel from, double metres, const Route& route) const;
    /// The metres of reference line to each metre of the place's own path.
    double stretch_at(const RoadPlace& place) const;

    /// The shortest way. Empty if there is none.
    Route route_between(const Travel& from, const RoadPlace& to) const;
    /// Along the reference lines; negative if `to` is behind. Nothing if no road joins them.
    std::optional<double> distance_along(const Travel& from, const RoadPlace& to) const;

private:
    Roads(const RoadNetwork& network, std::span<const LaneJoint> joints);

    std::optional<LaneIndex> lane_place(const RoadPlace& place, std::size_t section) const;
    int directed_lane(const RoadPlace& place, std::size_t section, bool rising) const;
    int lane_at_fork(std::span<const int> links, const Route& route) const;
    RoadRouter::Query query_for(const Travel& from, const RoadPlace& to) const;

    RoadNetwork network_;
    std::map<std::string_view, std::size_t> indices_;  ///< By a road's id.
    std::vector<double> turns_;                        ///< By road: from its start to its end, either way.
    SectionLanes lanes_;
    RoadIndex index_;
    RoadRouter router_;
};

/// Keeps the last that it made, so that editing a scenario does not derive its road again.
std::shared_ptr<const Roads> roads_of(const RoadNetwork& network);

}  // namespace nearmiss::story
