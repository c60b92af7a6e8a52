#include "models/traffic/evaluation/tables.h"
#include "runtime/metrics/conduct.h"

namespace nearmiss::traffic {
namespace {

/// Stuck is going less than the first of these where the log went more than the second.
constexpr double stuck_metres = 2;
constexpr double flowing_metres = 10;
constexpr double hard_braking = 5;

struct Tally {
    Mean collided, off_road, ran_red, stuck, speed, distance, displacement, jerk, braked_hard,
        walkers_collided, walkers_strayed;
    int tokens = 0;
    int overruled = 0;
};

/// Against the log, over the frames that both have.
void add_flow(const Track& track, const Track& logged, Tally& tally) {
    const int frames = std::min(track.end_frame(), logged.end_frame());
    double travelled = 0;
    for (int frame = 1; frame < frames; ++frame) {
        tally.speed.add(track.at(frame)->speed);
        travelled += distance(track.at(frame)->position, track.at(frame - 1)->position);
        tally.displacement.add(distance(track.at(frame)->position, logged.at(frame)->position));
    }
    tally.distance.add(travelled);
    const Vec2 start = logged.states.front().position;
    if (distance(start, logged.states.back().position) < flowing_metres) return;
    const bool stayed = track.end_frame() > trial_frames;
    tally.stuck.add(stayed && distance(start, track.states.back().position) < stuck_metres);
}

/// From speeds half a second apart.
void add_comfort(const Track& track, Tally& tally) {
    constexpr double seconds = time_of(token_frames);
    const auto acceleration = [&](int frame) {
        return (track.at(frame)->speed - track.at(frame - token_frames)->speed) / seconds;
    };
    bool braked_hard = false;
    for (int frame = token_frames; frame < track.end_frame(); ++frame) {
        braked_hard |= acceleration(frame) < -hard_braking;
        if (frame < 2 * token_frames) continue;
        tally.jerk.add(std::abs(acceleration(frame) - acceleration(frame - token_frames)) / seconds);
    }
    tally.braked_hard.add(braked_hard);
}

/// A crossing is a pavement that lies on the road, so it does not count.
void add_walker(const RoadMap& map, const Track& track, bool collided, Tally& tally) {
    tally.walkers_collided.add(collided);
    const auto place = map.lane_under(track.states.front(), only(LaneType::sidewalk));
    if (!place || place->outside > 0) return;
    tally.walkers_strayed.add(std::ranges::any_of(track.states, [&](const ActorState& state) {
        const auto pavement = map.lane_under(state, only(LaneType::sidewalk));
        return map.on_carriageway(state) && (!pavement || pavement->outside > 0.5);
    }));
}

void add_outcome(const Trial& trial, const Outcome& outcome, Tally& tally) {
    const RoadMap& map = *trial.recording->map;
    const auto [collided, off_road] = accidents_in(trial, outcome.rollout, trial_frames);
    for (std::size_t i = 0; i < trial.excerpt.actors.size(); ++i) {
        const Actor& actor = trial.excerpt.actors[i];
        const Track& track = outcome.rollout.tracks[i];
        if (actor.type == ActorType::pedestrian) add_walker(map, track, collided.contains(actor.id), tally);
        if (goes_on_foot(actor.type)) continue;
        tally.collided.add(collided.contains(actor.id));
        if (is_motor_vehicle(actor.type)) tally.off_road.add(off_road.contains(actor.id));
        tally.ran_red.add(first_frame_on_red(map, trial.excerpt.signals, actor, track).has_value());
        add_flow(track, trial.excerpt.log.tracks[i], tally);
        add_comfort(track, tally);
    }
    tally.tokens += outcome.tokens;
    tally.overruled += outcome.overruled;
}

Json row_of(std::string_view traffic, std::string_view driver, const Tally& tally) {
    return {{"traffic", traffic},
            {"driver", driver},
            {"vehicles", tally.collided.count},
            {"collide_%", tally.collided.percent()},
            {"off_road_%", tally.off_road.percent()},
            {"ran_red_%", tally.ran_red.percent()},
            {"stuck_%", tally.stuck.percent()},
            {"speed_m/s", tally.speed.value()},
            {"distance_m", tally.distance.value()},
            {"ade_m", tally.displacement.value()},
            {"jerk_m/s3", tally.jerk.value()},
            {"braked_hard_%", tally.braked_hard.percent()},
            {"tokens_replaced_%", Mean{static_cast<double>(tally.overruled), tally.tokens}.percent()},
            {"walkers", tally.walkers_collided.count},
            {"walkers_collide_%", tally.walkers_collided.percent()},
            {"walkers_on_road_%", tally.walkers_strayed.percent()}};
}

}  // namespace

Json safety_table(const std::vector<Trial>& trials, std::span<const Contender> contenders,
                  const Progress& progress) {
    Json table = Json::array();
    for (const std::string& set : sets_of(trials)) {
        Tally log;
        std::vector<Tally> tallies(contenders.size());
        for (std::size_t i = 0; i < trials.size(); ++i) {
            progress.report("Undirected traffic",
                            static_cast<double>(i) / static_cast<double>(trials.size()));
            const Trial& trial = trials[i];
            if (trial.set() != set) continue;
            add_outcome(trial, {trial.excerpt.log}, log);
            for (std::size_t k = 0; k < contenders.size(); ++k)
                add_outcome(
                    trial,
                    outcome_of(trial, trial.excerpt.actors, contenders[k].policy, contenders[k].options),
                    tallies[k]);
        }
        table.push_back(row_of(set, "log", log));
        for (std::size_t k = 0; k < contenders.size(); ++k)
            table.push_back(row_of(set, contenders[k].name, tallies[k]));
    }
    return table;
}

}  // namespace nearmiss::traffic
