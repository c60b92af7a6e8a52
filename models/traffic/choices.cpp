#include "models/traffic/choices.h"

namespace nearmiss::traffic {

Choices::Choices(std::uint64_t seed, const Actor& actor) : Choices(Random(seed).keyed(actor.id), actor) {}

Choices::Choices(Random random, const Actor& actor)
    : type_(actor.type),
      start_(actor.start),
      temperament_(random.keyed("temperament").uniform()),
      exit_(random.keyed("exit").integer(0, exits - 1)),
      forks_(random.keyed("fork")),
      eagerness_(random.keyed("eagerness")),
      lane_changes_(random.keyed("lane change")) {}

double Choices::appeal_of(const RoadView& map, const Branch& branch, int forks) const {
    constexpr double u_turn = 0.85 * pi;
    constexpr double braking = 2.5;
    constexpr double cornering = 3;
    constexpr double last_resort = 1e-4;
    constexpr double reluctance = 0.01;
    const LaneView& lane = map.lanes[branch.lane];
    const double arrival_square =
        squared(start_.speed) - 2 * braking * distance(start_.position, lane.line.points.front());
    const bool too_fast = arrival_square * branch.turn / branch.length > cornering;
    const bool unfit = !(only(lane.type) & lanes_for(type_)) || too_fast || branch.turn > u_turn;
    const bool takes_exit = forks % exits == exit_;
    return (branch.leads_back == takes_exit ? reluctance : 1) *
           ((unfit ? last_resort : 1) / (1 + branch.turn));
}

int Choices::successor(const RoadView& map, int lane, int forks) const {
    const std::span<const Branch> branches = map.lanes[lane].branches;
    double total = 0;
    for (const Branch& branch : branches) total += appeal_of(map, branch, forks);
    double left = forks_.keyed(lane).keyed(forks).uniform(0, total);
    for (const Branch& branch : branches) {
        left -= appeal_of(map, branch, forks);
        if (left <= 0) return branch.lane;
    }
    return branches.back().lane;
}

double Choices::eagerness(int frame, double seconds_waited) const {
    constexpr int drift_frames = 40;
    constexpr double widest_drift = 0.09;
    constexpr double rise_per_second = 0.06;
    constexpr double most = 0.9;

    const auto draw = [&](int period) {
        return eagerness_.keyed(period).uniform(-widest_drift, widest_drift);
    };
    const int period = frame / drift_frames;
    const double drift =
        std::lerp(draw(period), draw(period + 1), (frame % drift_frames) / double{drift_frames});
    return smaller(most, std::lerp(0.26, 0.8, temperament()) + drift + rise_per_second * seconds_waited);
}

LaneChange Choices::lane_change(const Prediction& prediction, int frame) const {
    const double draw = lane_changes_.keyed(frame).uniform();
    if (draw < prediction.chance_of(LaneChange::left)) return LaneChange::left;
    return 1 - draw < prediction.chance_of(LaneChange::right) ? LaneChange::right : LaneChange::none;
}

int straightest_successor(const RoadView& map, int lane) {
    const Branch* straightest = map.lanes[lane].branches.data();
    for (const Branch& branch : map.lanes[lane].branches) {
        if (branch.turn < straightest->turn) straightest = &branch;
    }
    return straightest->lane;
}

}  // namespace nearmiss::traffic
