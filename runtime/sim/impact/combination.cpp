#include "runtime/sim/impact/combination.h"

#include "runtime/scenario/grip.h"
#include "runtime/scenario/mass.h"

namespace nearmiss {
namespace {

/// An actor's box, of even density.
RigidBody body_of(const Actor& actor, Vec2 centre, const Slide& motion) {
    const double mass = mass_of(actor);
    const Vec2 diagonal{actor.size.length, actor.size.width};
    return {mass, mass * dot(diagonal, diagonal) / 12, centre, motion.velocity, motion.yaw_rate};
}

/// As `ActorState::speed` holds it: over the ground, and negative for one that goes backwards.
double signed_speed(Vec2 velocity, double heading) {
    return dot(velocity, direction_of(heading)) < 0 ? -norm(velocity) : norm(velocity);
}

}  // namespace

Combination::Combination(const Batch& batch, const Run& run, int slot, Frame& frame)
    : batch_(batch), frame_(frame), slots_{slot} {
    const auto find = [&](const std::string& id, auto member) {
        const auto first = batch.actors.begin() + run.first, end = batch.actors.begin() + run.end;
        const auto found = id.empty() ? end : std::ranges::find(first, end, id, member);
        const auto unit = static_cast<int>(found - batch.actors.begin());
        return found != end && frame.present[unit] && std::ranges::count(slots_, unit) == 0
                   ? std::optional(unit)
                   : std::nullopt;
    };
    while (const auto tow = find(batch.actors[slots_.front()].towed_by, &Actor::id))
        slots_.insert(slots_.begin(), *tow);
    while (const auto trailer = find(batch.actors[slots_.back()].id, &Actor::towed_by))
        slots_.push_back(*trailer);
}

RigidBody Combination::body(const std::function<Slide(int slot)>& motion_of) const {
    std::vector<RigidBody> parts;
    parts.reserve(slots_.size());
    for (const int slot : slots_) {
        parts.push_back(body_of(batch_.actors[slot], frame_.states[slot].position, motion_of(slot)));
    }
    return joined(parts);
}

void Combination::set_motion(const RigidBody& body) {
    for (const int slot : slots_)
        frame_.slides[slot] = {body.velocity_at(frame_.states[slot].position), body.yaw_rate};
}

void Combination::move(const Pose& transform) {
    for (const int slot : slots_) {
        ActorState& state = frame_.states[slot];
        const Pose pose = transform * state.pose();
        state.position = pose.position;
        state.heading = pose.heading;
    }
}

void Combination::dictate_slide() {
    RigidBody whole = body([&](int slot) { return frame_.slides[slot].value_or(Slide{}); });
    const bool stays = whole.velocity == Vec2{} && whole.yaw_rate == 0;
    std::vector<Vec2> corners;
    for (const int slot : slots_)
        std::ranges::copy(corners_of(box_of(batch_.actors[slot].size, frame_.states[slot])),
                          std::back_inserter(corners));
    const Pose transform =
        stays ? Pose{} : slide(whole, corners, sliding_friction * traction_for(batch_.grip), frame_seconds);
    for (const int slot : slots_) {
        const Pose pose = transform * frame_.states[slot].pose();
        const Vec2 velocity = whole.velocity_at(pose.position);
        frame_.slides[slot] = {velocity, whole.yaw_rate};
        frame_.dictated.push_back(
            {slot,
             {pose.position, frame_.states[slot].z, pose.heading, signed_speed(velocity, pose.heading)},
             stays});
    }
}

}  // namespace nearmiss
