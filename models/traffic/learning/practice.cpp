#include "models/traffic/learning/practice.h"

#include "models/traffic/learning/made_sketches.h"
#include "models/traffic/sentence/wording.h"
#include "models/traffic/traffic_driving.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/stepper.h"

namespace nearmiss::traffic {
namespace {

constexpr std::size_t most_actors = 16;

/// Users draw beside the actor, and ask for speeds that it does not have.
void disturb(Actor& actor, Random& random) {
    const double scale = limits_of(actor.type).creep * (random.chance(0.25) ? 1 : 0.15);
    actor.start.position = actor.start.pose() * Vec2{random.normal(0, scale), random.normal(0, scale / 2)};
    actor.start.heading += random.normal(0, scale / (5 + 3 * std::abs(actor.start.speed)));
    actor.start.speed = std::max(0.0, actor.start.speed + random.normal(0, scale));
}

/// It may also move the actor's start.
Direction random_path(Modality modality, Actor& actor, Track track, Random& random) {
    constexpr std::array manoeuvres{
        SketchKind::as_logged,      SketchKind::as_logged,    SketchKind::cut_in, SketchKind::emergency_stop,
        SketchKind::emergency_stop, SketchKind::off_the_road, SketchKind::erratic};
    constexpr std::array drawings{Drawing::timed_dense, Drawing::timed_dense, Drawing::timed_sparse,
                                  Drawing::freehand, Drawing::clicks};
    // A few scenes hold few speeds, so some tracks are stretched.
    if (random.chance(0.25)) {
        const double scale = random.uniform(0.5, 3);
        for (ActorState& state : track.states) {
            state.position = lerp(actor.start.position, state.position, scale);
            state.speed *= scale;
        }
        actor.start = track.states.front();
    }
    const SketchKind manoeuvre = random.pick(manoeuvres);
    const int side = random.chance(0.5) ? 1 : -1;
    std::vector<Vec2> positions = positions_for(manoeuvre, actor, track, side, random);
    if (positions.empty())
        positions = positions_for(random.chance(0.5) ? SketchKind::erratic : SketchKind::as_logged, actor,
                                  track, side, random);
    Direction direction;
    if (modality == Modality::sketch) {
        direction = drawn(positions, random.pick(drawings), random);
    } else {
        for (std::size_t i = 1; i < positions.size(); ++i) track.states[i].position = positions[i];
        direction = Behaviour{{}, motion_of(track, 0)};
    }
    if (random.chance(0.4)) disturb(actor, random);
    return direction;
}

/// The sentence is the intent's number in `intents`, so that no reader is needed.
Direction random_sentence(Actor& actor, std::vector<Intent>& intents, Random& random) {
    Intent intent = random_intent(random);
    for (Step* step : {&intent.first, &intent.second}) {
        const bool on_foot = goes_on_foot(actor.type);
        if (step->way != Way::unsaid && on_foot && random.chance(0.6)) step->way = Way::cross;
        if (step->way == Way::cross && !on_foot) step->way = Way::other_lane;
    }
    intents.push_back(intent);
    if (random.chance(0.2) && is_motor_vehicle(actor.type)) actor.start.speed *= random.uniform(0.5, 2.5);
    return Sentence{std::to_string(intents.size() - 1)};
}

/// The backbone is a better driver than a label where the sentence leaves it the choice.
Observations with_deference(Observations observations, const Policy& policy) {
    if (observations.directed_by(Modality::sentence).rows.empty()) return observations;
    const auto directed = std::exchange(observations.directed, {});
    const std::vector<Prediction> undirected = policy.predict(observations);
    observations.directed = directed;
    for (int row = 0; row < observations.rows(); ++row) {
        Label& label = observations.labels[row];
        for (int i = 0; i < planned_tokens && label.deference != Deference::none; ++i) {
            const double own = undirected[row].tokens[i].acceleration;
            double& taught = label.tokens[i].acceleration;
            if (label.deference == Deference::wholly ||
                (own < taught) == (label.deference == Deference::if_slower))
                taught = own;
        }
    }
    return observations;
}

}  // namespace

void practise(Modality modality, const Library& library, const Policy& policy,
              const std::function<void(const Observations&)>& keep, Random& random) {
    // A call of the network costs little more for thirty actors than for one.
    constexpr int fewest_actors = 30;
    const bool by_sentence = modality == Modality::sentence;
    const Recording& recording = random.pick(library.recordings);
    Batch batch{recording.map};
    std::vector<Intent> intents;
    for (int scene = 0; scene < fewest_actors && batch.slots() < fewest_actors; ++scene) {
        const int first_frame =
            random.integer(0, std::max(0, recording.episode.frame_count - behaviour_frames));
        Excerpt excerpt = excerpt_of(recording.episode, first_frame, behaviour_frames);
        std::vector<Actor> cast;
        Story story;
        for (std::size_t i = 0; i < excerpt.actors.size(); ++i) {
            if (!random.chance(static_cast<double>(most_actors) / static_cast<double>(excerpt.actors.size())))
                continue;
            Actor& actor = cast.emplace_back(excerpt.actors[i]);
            if (!random.chance(by_sentence ? 0.7 : 0.9)) continue;
            direct(story, actor.id,
                   by_sentence ? random_sentence(actor, intents, random)
                               : random_path(modality, actor, excerpt.log.tracks[i], random));
        }
        batch.add(cast, std::move(excerpt.signals), random.next(), std::move(story));
    }
    Policy watched = policy;
    watched.read = [&](const std::string& number) { return intents[std::stoul(number)]; };
    watched.predict = [&](const Observations& observations) {
        keep(with_deference(observations, policy));
        return policy.predict(observations);
    };
    const TrafficDriving driving(batch, watched, {.guarded = false, .labelled = true});
    Stepper(batch, driving).run_to(behaviour_frames - token_frames);
}

}  // namespace nearmiss::traffic
