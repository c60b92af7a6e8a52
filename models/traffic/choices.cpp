#include "models/traffic/choices.h"

#include <algorithm>

namespace nearmiss::traffic {
namespace {

constexpr double longest_ring = 200;

/// How a branch turns over its first metres, however many lane sections they are cut into.
struct Branch {
    double turn = 0;
    double length = 0;
};

Branch branch_from(const RoadMap& map, int lane) {
    constexpr double shortest = 12;
    constexpr double longest = 60;
    constexpr int most_lanes = 30;
    Branch branch;
    double heading = map.line(lane).pose_at(0).heading;
    for (int count = 0; count < most_lanes; ++count) {
        const Polyline& line = map.line(lane);
        const double length = std::min(line.length(), longest - branch.length);
        for (const double s : {length / 2, length}) {
            branch.turn += wrap_angle(line.pose_at(s).heading - heading);
            heading = line.pose_at(s).heading;
        }
        branch.length += length;
        if (map.lane(lane).successors.empty()) break;
        lane = map.lane(lane).successors.front();
        if (branch.length >= (map.lane(lane).in_junction ? longest : shortest)) break;
    }
    return {std::abs(branch.turn), std::max(branch.length, 1.0)};
}

/// Whether `target` comes up again within some metres after the start of `lane`.
bool leads_back(const RoadMap& map, int lane, int target, double metres) {
    constexpr double shortest_lane = 5;
    if (lane == target) return true;
    const double left = metres - std::max(map.line(lane).length(), shortest_lane);
    if (distance(map.line(lane).points().back(), map.line(target).points().front()) > left) return false;
    return std::ranges::any_of(map.lane(lane).successors,
                               [&](int next) { return leads_back(map, next, target, left); });
}

double appeal_of(const RoadMap& map, int lane, const Actor& actor) {
    constexpr double u_turn = 0.85 * pi;
    constexpr double braking = 2.5;
    constexpr double cornering = 3;
    constexpr double last_resort = 1e-4;
    const Branch branch = branch_from(map, lane);
    const double room = distance(actor.start.position, map.line(lane).points().front());
    const double arrival_square = actor.start.speed * actor.start.speed - 2 * braking * room;
    const bool too_fast = arrival_square * branch.turn / branch.length > cornering;
    const bool suits = only(map.lane(lane).type) & lanes_for(actor.type);
    const bool unfit = !suits || too_fast || branch.turn > u_turn;
    return (unfit ? last_resort : 1) / (1 + branch.turn);
}

}  // namespace

int Choices::successor(const RoadMap& map, int lane, int forks) const {
    constexpr int exits = 3;

    constexpr double reluctance = 0.01;
    const std::vector<int>& successors = map.lane(lane).successors;
    const bool takes_exit = forks % exits == random_.keyed("exit").integer(0, exits - 1);
    std::vector<double> sums;
    for (const int next : successors) {
        const double share = leads_back(map, next, lane, longest_ring) == takes_exit ? reluctance : 1;
        sums.push_back((sums.empty() ? 0 : sums.back()) + share * appeal_of(map, next, *actor_));
    }
    const double draw = random_.keyed("fork").keyed(lane).keyed(forks).uniform(0, sums.back());
    return successors[std::ranges::lower_bound(sums, draw) - sums.begin()];
}

double Choices::eagerness(int frame, double seconds_waited) const {
    constexpr int drift_frames = 40;
    constexpr double widest_drift = 0.09;
    constexpr double rise_per_second = 0.06;
    constexpr double most = 0.9;

    const auto draw = [&](int period) {
        return random_.keyed("eagerness").keyed(period).uniform(-widest_drift, widest_drift);
    };
    const int period = frame / drift_frames;
    const double drift =
        std::lerp(draw(period), draw(period + 1), (frame % drift_frames) / double{drift_frames});
    return std::min(most, std::lerp(0.26, 0.8, temperament()) + drift + rise_per_second * seconds_waited);
}

LaneChange Choices::lane_change(const Prediction& prediction, int frame) const {
    const double draw = random_.keyed("lane change").keyed(frame).uniform();
    if (draw < prediction.chance_of(LaneChange::left)) return LaneChange::left;
    return 1 - draw < prediction.chance_of(LaneChange::right) ? LaneChange::right : LaneChange::none;
}

bool is_on_ring(const RoadMap& map, int lane) {
    return map.lane(lane).type == LaneType::driving &&
           std::ranges::any_of(map.lane(lane).successors,
                               [&](int next) { return leads_back(map, next, lane, longest_ring); });
}

int straightest_successor(const RoadMap& map, int lane) {
    return std::ranges::min(map.lane(lane).successors, {},
                            [&](int next) { return branch_from(map, next).turn; });
}

}  // namespace nearmiss::traffic
