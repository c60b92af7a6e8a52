#include "models/traffic/learning/sketch_practice.h"

#include "models/traffic/learning/made_sketches.h"
#include "models/traffic/traffic_driving.h"
#include "runtime/sim/stepper.h"

namespace nearmiss::traffic {
namespace {

constexpr int rollout_frames = 50;
constexpr int sketch_frames = 70;
constexpr std::size_t most_actors = 16;
constexpr double directed_share = 0.9;

/// Users draw beside the actor, and ask for speeds that it does not have.
void disturb(Actor& actor, Random& random) {
    const double scale = limits_of(actor.type).creep * (random.chance(0.25) ? 1 : 0.15);
    actor.start.position = actor.start.pose() * Vec2{random.normal(0, scale), random.normal(0, scale / 2)};
    actor.start.heading += random.normal(0, scale / (5 + 3 * std::abs(actor.start.speed)));
    actor.start.speed = std::max(0.0, actor.start.speed + random.normal(0, scale));
}

void direct(Actor& actor, const Track& track, Random& random) {
    constexpr std::array manoeuvres{
        Manoeuvre::as_logged,      Manoeuvre::as_logged,    Manoeuvre::cut_in, Manoeuvre::emergency_stop,
        Manoeuvre::emergency_stop, Manoeuvre::off_the_road, Manoeuvre::erratic};
    constexpr std::array drawings{Drawing::timed_dense, Drawing::timed_dense, Drawing::timed_sparse,
                                  Drawing::freehand, Drawing::clicks};
    const Manoeuvre manoeuvre = random.pick(manoeuvres);
    const int side = random.chance(0.5) ? 1 : -1;
    std::vector<Vec2> positions = positions_for(manoeuvre, actor, track, side, random);
    if (positions.empty()) {
        positions = positions_for(random.chance(0.5) ? Manoeuvre::erratic : Manoeuvre::as_logged, actor,
                                  track, side, random);
    }
    actor.direction = drawn(positions, random.pick(drawings), random);
    if (random.chance(0.4)) disturb(actor, random);
}

void add_scene(Batch& batch, const Recording& recording, Random& random) {
    const int first_frame = random.integer(0, std::max(0, recording.episode.frame_count - sketch_frames));
    Excerpt excerpt = excerpt_of(recording.episode, first_frame, sketch_frames);
    std::vector<Actor> cast;
    for (std::size_t i = 0; i < excerpt.actors.size(); ++i) {
        if (!random.chance(static_cast<double>(most_actors) / static_cast<double>(excerpt.actors.size())))
            continue;
        Actor& actor = cast.emplace_back(excerpt.actors[i]);
        if (random.chance(directed_share)) direct(actor, excerpt.log.tracks[i], random);
    }
    batch.add(cast, std::move(excerpt.signals), random.next());
}

}  // namespace

Observations practise_sketches(const Library& library, const Policy& policy, Random& random) {
    // A call of the network costs little more for thirty actors than for one.
    constexpr int fewest_actors = 30;
    Observations seen;
    const Policy watched{[&](const Observations& observations) {
        seen.add_directed(observations);
        return policy.predict(observations);
    }};
    for (int attempt = 0; seen.rows() == 0; ++attempt) {
        if (attempt > 1000) throw Error("the corpus has too little traffic to make sketches from");
        const Recording& recording = random.pick(library.recordings);
        Batch batch{recording.map};
        for (int scene = 0; scene < fewest_actors && batch.slots() < fewest_actors; ++scene)
            add_scene(batch, recording, random);
        const TrafficDriving driving(batch, watched, {.guarded = false});
        Stepper(batch, driving).run_to(rollout_frames);
    }
    return seen;
}

}  // namespace nearmiss::traffic
