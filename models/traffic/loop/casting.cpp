#include "models/traffic/loop/casting.h"

#include "runtime/scenario/manoeuvre.h"
#include "runtime/sim/manoeuvre_grip.h"
#include "runtime/sim/perception/passing.h"

namespace nearmiss::traffic {
namespace {

/// At rest, and at the kerb or off the lanes that it would travel on. A pedestrian on the road is about to
/// cross it.
bool is_parked(const RoadView& map, const Actor& actor) {
    constexpr double standstill = 0.05;
    if (actor.type == ActorType::object) return true;
    if (std::abs(actor.start.speed) > standstill) return false;
    if (actor.type == ActorType::animal) return true;
    if (actor.type == ActorType::pedestrian) return !map.lane_under(actor.start);
    const auto place = map.lane_under(actor.start, lanes_for(actor.type));
    if (!place) return true;
    const LaneView& lane = map.lanes[place->lane];
    if (lane.in_junction) return !map.on_carriageway(actor.start);
    const double offset = lane.centre.project(actor.start.position).offset;
    const bool is_at_kerb = std::abs(offset) > kerbside_offset && !(offset > 0 ? lane.left : lane.right);
    return place->outside > 0 || (is_at_kerb && actor.size.width > 1.2);
}

/// A vehicle crosses a road where its own one does.
Intent adapted_to(ActorType type, Intent intent) {
    for (Step* step : {&intent.first, &intent.second}) {
        if (step->way == Way::cross && is_motor_vehicle(type)) step->way = Way::straight;
    }
    return intent;
}

void complete(DirectedSpan& span, const Mind& mind) {
    if (span.end_frame) return;
    span.end_frame = mind.released_at;
    if (mind.sentence) span.second_step_frame = mind.sentence->second_frame;
}

}  // namespace

Role role_of(const RoadView& map, const Actor& actor, std::uint64_t seed) {
    return {actor.type,  actor.size,           actor.first_frame,
            actor.start, Choices(seed, actor), is_parked(map, actor)};
}

std::optional<Modality> modality_of(const Direction& direction) {
    if (std::holds_alternative<Sketch>(direction)) return Modality::sketch;
    if (std::holds_alternative<Behaviour>(direction)) return Modality::behaviour;
    return std::holds_alternative<Sentence>(direction) ? std::optional(Modality::sentence) : std::nullopt;
}

DirectionHistory completed(DirectionHistory history, const Mind& mind) {
    if (!history.empty()) complete(history.back(), mind);
    return history;
}

void end_direction(Mind& mind, DirectionHistory& history, int frame) {
    if (!history.empty()) {
        complete(history.back(), mind);
        history.back().end_frame = history.back().end_frame.value_or(frame);
    }
    mind.script.reset();
    mind.course.reset();
    mind.sentence.reset();
    mind.released_at.reset();
    mind.on_course = {};
    mind.is_interrupted |= std::exchange(mind.is_directed, false);
}

void begin_direction(const Batch& batch, int slot, const Direction& direction, const Role& role,
                     const ActorState& state, int frame, const Policy& policy, Mind& mind,
                     DirectionHistory& history) {
    end_direction(mind, history, frame);
    Actor actor = batch.actors[slot];
    actor.start = state;
    actor.first_frame = frame;
    DirectedSpan span{.first_frame = frame, .modality = modality_of(direction)};
    if (const auto* sketch = std::get_if<Sketch>(&direction)) {
        actor.start.heading = wrap_angle(actor.start.heading + mind.slip);
        span.course = std::make_shared<Course>(course_of(*sketch, actor, role.grip));
    } else if (const auto* behaviour = std::get_if<Behaviour>(&direction)) {
        const Latent latent = policy.behaviours->encode({&behaviour->points, 1}).front();
        span.course = std::make_shared<Course>(
            course_of(latent, policy.behaviours->decode({&latent, 1}).front(), actor, role.grip));
    } else if (const auto* sentence = std::get_if<Sentence>(&direction)) {
        span.text = sentence->text;
        span.intent = adapted_to(actor.type, policy.read(sentence->text));
        if (!span.intent.first.empty())
            mind.sentence = SentenceState(span.intent, role.choices.temperament(), state, frame);
    } else if (const auto* manoeuvre = std::get_if<Manoeuvre>(&direction)) {
        Track planned = laid_out(*manoeuvre, state, frame);
        auto limited = batch.imported.contains(actor.id)
                           ? std::nullopt
                           : limited_by_grip(*batch.map, actor, planned, role.grip);
        span.script = std::make_shared<Track>(std::move(limited ? *limited : planned));
        mind.script = {frame, span.script->states};
        mind.anchor.reset();
    }
    if (span.course) mind.course = span.course->view();
    const bool has_effect = mind.script
                                ? mind.script->goes_on_after(frame) || mind.script->states.back().speed == 0
                                : mind.follows_order_at(frame);
    if (!has_effect) span.end_frame = frame;
    mind.is_interrupted |= has_effect;
    history.push_back(std::move(span));
}

void dictate(const Dictated& dictated, int frame, Mind& mind, DirectionHistory& history) {
    if (!mind.is_directed || history.back().modality) {
        end_direction(mind, history, frame);
        history.push_back({frame});
        // The lane that it kept to may be far away by the time it is handed back.
        mind.anchor.reset();
    }
    mind.dictated = dictated.state;
    mind.stays = dictated.stays;
}

}  // namespace nearmiss::traffic
