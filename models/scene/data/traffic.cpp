#include "models/scene/data/traffic.h"

#include <algorithm>

namespace nearmiss::scene {
namespace {

constexpr int placing_attempts = 25;
constexpr double braking = 2;
constexpr double cornering = 2.5;
constexpr double pavement_offset = 1.2;

/// Motor vehicles for each 100 m of lane.
double drawn_rate(const Facts& facts, Random& random) {
    switch (facts.density) {
        case Density::sparse:
            return random.uniform(0.5, 1.2);
        case Density::moderate:
            return random.uniform(1.9, 2.8);
        case Density::dense:
            return facts.setting == Setting::town ? random.uniform(4, 5.8) : random.uniform(3.7, 4.5);
        case Density::jam:
            return random.uniform(7, 9);
        default:
            return 0;
    }
}

/// Those that were asked for come first, so that they find room.
std::vector<ActorType> drawn_types(const LaneGraph& graph, const Facts& facts, Random& random) {
    const double others = drawn_rate(facts, random) * room_for_traffic(graph) / 100;
    const int vehicles = 1 + (others > 0 ? std::max(1, static_cast<int>(std::lround(others))) : 0);
    std::vector<ActorType> types{ActorType::car};
    for (const ActorType type : optional_kinds) {
        if (facts.kind(type) != Presence::present) continue;
        int most = 1 + vehicles / (type == ActorType::van ? 8 : 14);
        if (type == ActorType::pedestrian) most = facts.density >= Density::dense ? 6 : 3;
        types.insert(types.end(), random.integer(1 + most / 4, most), type);
    }
    for (auto count = std::ranges::count_if(types, is_motor_vehicle); count < vehicles; ++count)
        types.push_back(ActorType::car);
    types.resize(std::min<std::size_t>(types.size(), max_scene_actors));
    return types;
}

Size drawn_size(ActorType type, Random& random) {
    const Size usual = typical_size(type);
    const double bulk = random.uniform(-1, 1);
    return {usual.length * (1 + bulk * (type == ActorType::truck ? 0.25 : 0.1)),
            usual.width * (1 + 0.04 * bulk), usual.height * (1 + 0.05 * bulk + random.uniform(-0.05, 0.05))};
}

class Placer {
public:
    Placer(const LaneGraph& graph, const Facts& facts, Random& random)
        : graph_(graph), facts_(facts), random_(random), queues_(graph.lanes.size()) {
        const bool main_road_green = random.chance(0.7);
        for (const GraphLane& lane : graph.lanes) {
            const bool on_main_road = std::abs(std::cos(end_of(lane).heading)) > 0.7;
            const bool lit = lane.stop_line && lane.stop_line->control == Control::traffic_light;
            waits_.push_back(lit ? on_main_road != main_road_green : lane.stop_line.has_value());
        }
        for (int index = 0; index < std::ssize(graph.lanes); ++index) add_tickets(index);
    }

    void place(ActorType type) {
        Actor actor{.type = type, .size = drawn_size(type, random_)};
        for (int attempt = 0; attempt < placing_attempts; ++attempt) {
            const int lane = random_.pick(is_motor_vehicle(type) ? any_lane_ : kerb_lane_);
            actor.start = is_vehicle(type) ? on_lane(actor, lane) : beside_lane(type, lane);
            if (!has_room(actor)) continue;
            actors.push_back(actor);
            return;
        }
    }

    std::vector<Actor> actors;

private:
    /// A lane is drawn as often as it is listed.
    void add_tickets(int index) {
        const GraphLane& lane = graph_.lanes[index];
        double share = waits_[index] ? 1.4 : 1;
        if (lane.in_junction) {
            const bool crosses = has_side_road(facts_.layout);
            share = waits_[lane.predecessors[0]] ? (crosses ? 0 : 0.2) : (crosses ? 0.25 : 0.7);
        }
        const auto tickets = static_cast<std::size_t>(std::lround(share * lane.centre.length() / 3));
        any_lane_.insert(any_lane_.end(), tickets, index);
        const Vec2 beside = lane.centre.pose_at(lane.centre.length() / 2) * Vec2{0, -lane.width[0]};
        const auto is_there = [&](const GraphLane& other) {
            return !other.in_junction && distance(middle_of(other), beside) < 1.5;
        };
        if (!lane.in_junction && std::ranges::none_of(graph_.lanes, is_there))
            kerb_lane_.insert(kerb_lane_.end(), tickets, index);
    }

    double flowing_speed(const GraphLane& lane) {
        if (facts_.density == Density::jam) return random_.uniform(0.5, 3);
        const double curvature = std::abs(turn_of(lane)) / lane.centre.length();
        double speed = std::min(*lane.speed_limit, std::sqrt(cornering / (curvature + 1e-6)));
        if (facts_.density == Density::dense) speed = std::min(0.75 * speed, 19.0);
        return speed * random_.uniform(0.82, 1.02);
    }

    ActorState state_on(const GraphLane& lane, double s, double offset) {
        const Pose pose = lane.centre.pose_at(s);
        return {pose * Vec2{0, offset}, lane.centre.value_at(lane.z, s), pose.heading};
    }

    ActorState on_lane(const Actor& actor, int index) {
        const GraphLane& lane = graph_.lanes[index];
        const double front_at_line = lane.centre.length() - actor.size.length / 2 - 1;
        const bool cycles = actor.type == ActorType::bicycle;
        const double offset = cycles ? 0.7 - lane.width[0] / 2 : random_.normal(0, 0.1);
        if (waits_[index] && has_side_road(facts_.layout) && queues_[index] < front_at_line &&
            random_.chance(0.5)) {
            const double s = front_at_line - queues_[index];
            queues_[index] += actor.size.length + random_.uniform(2, 3);
            return state_on(lane, s, offset);
        }
        const double s = random_.uniform(0, waits_[index] ? front_at_line : lane.centre.length());
        ActorState state = state_on(lane, s, offset);
        state.speed = std::min(flowing_speed(lane), cycles                    ? random_.uniform(3.5, 6)
                                                    : actor.size.length > 6.5 ? 24
                                                                              : 40);
        if (waits_[index]) {
            const double rolling = facts_.layout == Layout::roundabout ? 9 : 0;
            state.speed = std::min(
                state.speed,
                std::sqrt(rolling + 2 * braking * std::max(0.0, front_at_line - queues_[index] - s)));
        }
        return state;
    }

    ActorState beside_lane(ActorType type, int index) {
        const GraphLane& lane = graph_.lanes[index];
        ActorState state = state_on(lane, random_.uniform(0, lane.centre.length()),
                                    -lane.width[0] / 2 - pavement_offset + random_.uniform(-0.4, 0.4));
        if (random_.chance(0.5)) state.heading = wrap_angle(state.heading + pi);
        if (type == ActorType::pedestrian && random_.chance(0.9)) state.speed = random_.uniform(0.9, 1.7);
        return state;
    }

    /// Its box, lengthened by the gap that it keeps.
    static Box claimed_by(const Actor& actor) {
        const double gap = 1.5 + 0.6 * actor.start.speed;
        return {actor.start.pose() * Pose{{gap / 2, 0}}, actor.size.length + gap, actor.size.width + 0.3};
    }

    bool has_room(const Actor& actor) const {
        const Box claim = claimed_by(actor);
        return norm(actor.start.position) <= scene_radius &&
               std::ranges::none_of(actors, [&](const Actor& other) {
                   return distance(actor.start.position, other.start.position) < 35 &&
                          overlap(claim, claimed_by(other));
               });
    }

    const LaneGraph& graph_;
    const Facts& facts_;
    Random& random_;
    std::vector<double> queues_;  ///< The length of the queue on each lane.
    std::vector<bool> waits_;
    std::vector<int> any_lane_;
    std::vector<int> kerb_lane_;
};

}  // namespace

std::vector<Actor> procedural_traffic(const LaneGraph& graph, const Facts& facts, Random& random) {
    Placer placer(graph, facts, random);
    for (const ActorType type : drawn_types(graph, facts, random)) placer.place(type);
    return std::move(placer.actors);
}

}  // namespace nearmiss::scene
