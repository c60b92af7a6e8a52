#include "models/traffic/mind.h"

#include "models/traffic/view/passing.h"
#include "runtime/scenario/manoeuvre.h"

namespace nearmiss::traffic {
namespace {

constexpr double standstill = 0.05;

/// At rest, and at the kerb or off the lanes that it would travel on. A pedestrian on the road is about to
/// cross it.
bool is_parked(const RoadMap& map, const Actor& actor) {
    if (actor.type == ActorType::object) return true;
    if (std::abs(actor.start.speed) > standstill) return false;
    if (actor.type == ActorType::animal) return true;
    if (actor.type == ActorType::pedestrian) return !map.lane_under(actor.start);
    const auto place = map.lane_under(actor.start, lanes_for(actor.type));
    if (!place) return true;
    const GraphLane& lane = map.lane(place->lane);
    if (lane.in_junction) return !map.on_carriageway(actor.start);
    const double offset = lane.centre.project(actor.start.position).offset;
    const bool is_at_kerb = std::abs(offset) > kerbside_offset && !(offset > 0 ? lane.left : lane.right);
    return place->outside > 0 || (is_at_kerb && actor.size.width > 1.2);
}

void begin_direction(Mind& mind, int frame, Actor actor, const Role& role, const ActorState& state) {
    if (frame > actor.first_frame) actor.start = state;
    actor.first_frame = frame;
    if (const auto* sketch = std::get_if<Sketch>(&actor.direction)) {
        mind.course = std::make_shared<Course>(course_of(*sketch, actor));
    } else if (const auto* manoeuvre = std::get_if<Manoeuvre>(&actor.direction)) {
        mind.script = std::make_shared<Track>(laid_out(*manoeuvre, state, frame));
    } else if (!role.motion.empty()) {
        mind.course = std::make_shared<Course>(course_of(role.latent, role.motion, actor));
    } else if (!role.intent.first.empty()) {
        mind.errand = Errand(role.intent, role.choices.temperament(), state, frame);
    }
}

}  // namespace

Role role_of(const RoadMap& map, const Actor& actor, std::uint64_t seed, const Policy& policy) {
    Role role{Choices(seed, actor), is_parked(map, actor)};
    if (const auto* sentence = std::get_if<Sentence>(&actor.direction))
        role.intent = policy.read(sentence->text);
    // A vehicle crosses a road where its own one does.
    for (Step* step : {&role.intent.first, &role.intent.second}) {
        if (step->way == Way::cross && is_motor_vehicle(actor.type)) step->way = Way::straight;
    }
    if (const auto* behaviour = std::get_if<Behaviour>(&actor.direction)) {
        role.latent = policy.behaviours->encode({&behaviour->points, 1}).front();
        role.motion = policy.behaviours->decode({&role.latent, 1}).front();
    }
    return role;
}

std::optional<Modality> modality_of(const Direction& direction) {
    if (std::holds_alternative<Sketch>(direction)) return Modality::sketch;
    if (std::holds_alternative<Behaviour>(direction)) return Modality::behaviour;
    return std::holds_alternative<Sentence>(direction) ? std::optional(Modality::sentence) : std::nullopt;
}

void Mind::enter(int frame, const Actor& actor, const Role& role, const ActorState& state) {
    if (frame == actor.first_directed_frame()) begin_direction(*this, frame, actor, role, state);
    const bool was_directed = is_directed;
    is_directed = script   ? frame + 1 < script->end_frame() || script->states.back().speed == 0
                  : course ? course->plan.directs_at(frame)
                           : errand && !errand->is_over;
    if (was_directed && !is_directed) released_at = frame;
    if (script && is_directed) {
        moves = frame + 1 < script->end_frame();
        backs_up = state.speed < 0;
        is_due = false;
        return;
    }
    moves = is_directed ? !(course && course->stands) : !role.is_parked || released_at;
    is_due =
        moves && (frame % token_frames == 0 || frame == actor.first_frame || was_directed != is_directed);
}

}  // namespace nearmiss::traffic
