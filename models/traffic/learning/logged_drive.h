#pragma once

#include <map>
#include <optional>
#include <vector>

#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rollout.h"
#include "runtime/sim/motion/token.h"
#include "runtime/sim/perception/agent.h"

namespace nearmiss::traffic {

/// A track as a path, and the distance along it in each frame.
struct LoggedPath {
    Path path;
    std::vector<double> stations;
};

LoggedPath logged_path_of(const Track& track, ActorType type);

/// A logged track in the model's terms: the lanes that it followed, and when it began to change lanes.
/// It is sampled at the frames that are multiples of `token_frames`.
class LoggedDrive {
public:
    /// All arguments outlive this.
    LoggedDrive(const RoadMap& map, const Actor& actor, const Track& track);

    const Track& track() const { return *track_; }
    const Path& path() const { return logged_.path; }
    double station_at(int frame) const { return logged_.stations[frame - track_->first_frame]; }

    /// With the acceleration that an onlooker would have seen.
    Body body_at(int frame) const;
    /// `state` is near the log's.
    Route route_at(int frame, const ActorState& state) const;
    /// With `body`, or else the logged one.
    Agent agent_at(int frame, std::span<const Lamp> lamps, std::optional<Body> body = {}) const;
    LaneChange lane_change_at(int frame) const { return step_at(frame).lane_change; }

private:
    struct Step {
        std::optional<Anchor> anchor;
        LaneChange lane_change = LaneChange::none;
    };

    const Step& step_at(int frame) const { return steps_[(frame - track_->first_frame) / token_frames]; }
    int nearest_branch(int lane, int frame) const;
    double mismatch(int lane, double length, double from) const;
    LaneChange lane_change_ahead(const Route& route, int frame) const;

    const RoadMap* map_;
    const Actor* actor_;
    const Track* track_;
    LoggedPath logged_;
    std::vector<Step> steps_;
    /// The successor taken, by lane and number of forks before it.
    std::map<std::pair<int, int>, int> branches_;
};

/// `tracks[i]` belongs to `actors[i]`. All arguments outlive the result.
std::vector<LoggedDrive> drives_of(const RoadMap& map, std::span<const Actor> actors,
                                   std::span<const Track> tracks);

}  // namespace nearmiss::traffic
