#include "plugins/Csv/Source/tracks/standing.h"

#include <set>

#include "plugins/Csv/Source/tracks/notes.h"
#include "runtime/lanes/road_map.h"

namespace nearmiss::csv {
namespace {

/// Where traffic passed, with one pose kept for each square metre.
class PassingTraffic {
public:
    explicit PassingTraffic(const std::vector<Motion>& motions) {
        // Walkers do not show how a road runs.
        constexpr double least_speed = 2.5;
        std::set<Cell> wanted;
        for (const Motion& motion : motions) {
            if (motion.has_heading) continue;
            for (const Cell& cell : cells_around(motion.track.states.front().position, reach, 1))
                wanted.insert(cell);
        }
        for (const Motion& motion : motions) {
            for (const ActorState& state : motion.track.states) {
                if (std::abs(state.speed) > least_speed && wanted.contains(cell_of(state.position, reach)))
                    poses_.try_emplace(cell_of(state.position, 1), state.pose());
            }
        }
    }

    std::optional<double> heading_near(Vec2 point) const {
        std::optional<double> heading;
        double least = reach;
        for (const Cell& cell : cells_around(point, 1, reach)) {
            const auto found = poses_.find(cell);
            if (found == poses_.end() || distance(found->second.position, point) >= least) continue;
            least = distance(found->second.position, point);
            heading = found->second.heading;
        }
        return heading;
    }

private:
    using Cell = std::pair<double, double>;
    /// In metres: far enough for the head of a queue that nobody has reached yet.
    static constexpr int reach = 20;

    static Cell cell_of(Vec2 point, double side) {
        return {std::floor(point.x / side), std::floor(point.y / side)};
    }

    static std::vector<Cell> cells_around(Vec2 point, double side, int count) {
        const auto [x, y] = cell_of(point, side);
        std::vector<Cell> cells;
        for (int i = -count; i <= count; ++i) {
            for (int j = -count; j <= count; ++j) cells.emplace_back(x + i, y + j);
        }
        return cells;
    }

    std::map<Cell, Pose> poses_;
};

}  // namespace

void face_standing_actors(std::vector<Motion>& motions, Scenario& scenario) {
    if (std::ranges::all_of(motions, &Motion::has_heading)) return;
    const auto map = scenario.road.roads.empty() ? nullptr : road_map_of(scenario.road);
    const PassingTraffic traffic(motions);
    std::vector<std::string> by_lane, by_traffic, unknown;
    for (Motion& motion : motions) {
        if (motion.has_heading) continue;
        const ActorState& place = motion.track.states.front();
        std::optional<LanePlace> lane = map ? map->lane_under(place, carriageway) : std::nullopt;
        if (map && !lane) lane = map->lane_under(place);
        const std::optional<double> heading = lane ? lane->heading : traffic.heading_near(place.position);
        (lane ? by_lane : heading ? by_traffic : unknown).push_back(motion.track.actor);
        for (ActorState& state : motion.track.states) state.heading = heading.value_or(0);
    }
    note_list(scenario.account.assumed,
              phrase("These stand without a heading, and face along their lane: {}."), by_lane);
    note_list(scenario.account.assumed,
              phrase("These stand without a heading, and face as the nearest traffic does: {}."), by_traffic);
    note_list(scenario.account.not_done,
              phrase("These stand without a heading, and face along x since no lane or traffic is near: {}."),
              unknown);
}

}  // namespace nearmiss::csv
