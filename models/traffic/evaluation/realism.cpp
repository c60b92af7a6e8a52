#include "models/traffic/evaluation/realism.h"

#include "runtime/scenario/behaviour.h"
#include "runtime/sim/footprint.h"

namespace nearmiss::traffic {
namespace {

struct Feature {
    double low, high;
    int bins;
    double weight;

    int bin_of(double value) const {
        return static_cast<int>(std::clamp((value - low) / (high - low) * bins, 0.0, bins - 1.0));
    }
};

enum : std::uint8_t {
    speed,
    acceleration,
    yaw_rate,
    yaw_acceleration,
    nearest,
    ttc,
    road_edge,
    collides,
    off_road
};
constexpr std::array<Feature, 9> features{{{0, 25, 10, 0.05},
                                           {-12, 12, 11, 0.05},
                                           {-0.628, 0.628, 11, 0.05},
                                           {-3.14, 3.14, 11, 0.05},
                                           {-5, 40, 10, 0.1},
                                           {0, 5, 10, 0.1},
                                           {-20, 40, 10, 0.1},
                                           {0, 1, 2, 0.25},
                                           {0, 1, 2, 0.25}}};

using Values = std::array<std::vector<double>, features.size()>;

void add_motion(const Track& track, int frame, Values& values) {
    const auto rate = [&](auto quantity, int at) {
        return (quantity(at + 1) - quantity(at - 1)) / time_of(2);
    };
    const auto speed_at = [&](int at) {
        return distance(track.continued_to(at + 1).position, track.continued_to(at - 1).position) /
               time_of(2);
    };
    const auto yaw_rate_at = [&](int at) {
        return wrap_angle(track.continued_to(at + 1).heading - track.continued_to(at - 1).heading) /
               time_of(2);
    };
    values[speed].push_back(speed_at(frame));
    values[acceleration].push_back(rate(speed_at, frame));
    values[yaw_rate].push_back(yaw_rate_at(frame));
    values[yaw_acceleration].push_back(rate(yaw_rate_at, frame));
}

void add_neighbours(const Trial& trial, const Rollout& rollout, int index, int frame, Values& values) {
    const ActorState& own = *rollout.tracks[index].at(frame);
    const Box box = box_of(trial.excerpt.actors[index].size, own);
    double gap = features[nearest].high;
    double seconds = features[ttc].high;
    for (int other = 0; other < std::ssize(rollout.tracks); ++other) {
        const ActorState* theirs = rollout.tracks[other].at(frame);
        if (other == index || !theirs || distance(own.position, theirs->position) > 60 ||
            !on_one_level(own.z, theirs->z))
            continue;
        const Box their_box = box_of(trial.excerpt.actors[other].size, *theirs);
        if (distance(own.position, theirs->position) < gap + box.length + their_box.length)
            gap = std::min(gap, overlap(box, their_box) ? -1 : clearance(box, their_box));
        const Pose local = inverse(own.pose()) * theirs->pose();
        const bool leads = local.position.x > 0 &&
                           std::abs(local.position.y) < (box.width + their_box.width) / 2 &&
                           std::abs(local.heading) < 75 * pi / 180;
        if (leads && own.speed > theirs->speed)
            seconds = std::min(seconds, (local.position.x - (box.length + their_box.length) / 2) /
                                            (own.speed - theirs->speed));
    }
    values[nearest].push_back(gap);
    values[ttc].push_back(seconds);
}

/// Negative on the road, and only as exact as its bins.
double distance_to_edge(const RoadMap& map, const Size& size, const ActorState& state) {
    for (const double beyond : {2.0, 8.0, 14.0}) {
        for (const double side : {-1.0, 1.0}) {
            if (!map.on_carriageway({state.pose() * Vec2{0, side * (size.width / 2 + beyond)}, state.z}))
                return 1 - beyond;
        }
    }
    return features[road_edge].low;
}

void add_values(const Trial& trial, const Rollout& rollout, const Accidents& accidents, int index,
                Values& values) {
    const Track& track = rollout.tracks[index];
    for (int frame = behaviour_stride; frame < std::min(behaviour_frames, track.end_frame());
         frame += behaviour_stride) {
        add_motion(track, frame, values);
        add_neighbours(trial, rollout, index, frame, values);
        values[road_edge].push_back(
            distance_to_edge(*trial.recording->map, trial.excerpt.actors[index].size, *track.at(frame)));
    }
    values[collides].push_back(accidents.collided.contains(track.actor));
    values[off_road].push_back(accidents.off_road.contains(track.actor));
}

void add_log_likelihoods(const Feature& feature, std::span<const double> simulated,
                         std::span<const double> logged, Mean& mean) {
    const double prior = feature.bins == 2 ? 0.001 : 0.1;
    std::vector<double> counts(feature.bins, prior);
    for (const double value : simulated) ++counts[feature.bin_of(value)];
    for (const double value : logged)
        mean.add(std::log(counts[feature.bin_of(value)] /
                          (static_cast<double>(simulated.size()) + prior * feature.bins)));
}

}  // namespace

double realism_of(const Trial& trial, std::span<const Rollout> rollouts, std::span<const int> scored) {
    std::vector<Values> simulated(scored.size());
    std::vector<Values> logged(scored.size());
    const auto add = [&](const Rollout& rollout, std::vector<Values>& values) {
        const Accidents accidents = accidents_in(trial, rollout, behaviour_frames);
        for (std::size_t i = 0; i < scored.size(); ++i)
            add_values(trial, rollout, accidents, scored[i], values[i]);
    };
    for (const Rollout& rollout : rollouts) add(rollout, simulated);
    add(trial.excerpt.log, logged);

    double realism = 0;
    for (std::size_t feature = 0; feature < features.size(); ++feature) {
        Mean log_likelihood;
        for (std::size_t i = 0; i < scored.size(); ++i)
            add_log_likelihoods(features[feature], simulated[i][feature], logged[i][feature], log_likelihood);
        realism += features[feature].weight * std::exp(log_likelihood.mean());
    }
    return realism;
}

}  // namespace nearmiss::traffic
