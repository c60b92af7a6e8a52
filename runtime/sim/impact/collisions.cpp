#include "runtime/sim/impact/collisions.h"

#include "kernels/threads.h"
#include "runtime/sim/impact/combination.h"
#include "runtime/sim/impact/contact_search.h"

namespace nearmiss {
namespace {

/// A party to a contact, as a rigid body at the moment of it.
class Side {
public:
    Side(const Step& step, const Party& party, double share) : step_(step), party_(party), share_(share) {
        if (party.object) return;
        combination_.emplace(step.batch, step.run, party.slot, step.frame);
        body = combination_->body([&](int slot) { return motion_of(slot); });
        final_centre_ = body.centre;
        body.centre = party.outline.pose_at(share) * (inverse(party.outline.to) * body.centre);
    }

    const std::string& id() const {
        return party_.object ? party_.object->id : step_.batch.actors[party_.slot].id;
    }
    double delta_v(Vec2 impulse) const { return party_.object ? 0 : norm(impulse) / body.mass; }

    /// Gives it the impulse, and puts it at `pose`.
    void settle(Vec2 impulse, Vec2 point, const Pose& pose) {
        if (party_.is_fixed || !combination_) return;
        for (const int slot : combination_->slots()) {
            if (!has_crashed(step_.frame, slot)) step_.frame.states[slot].speed = speed_of(slot);
        }
        body.apply(impulse, point);
        body.centre = final_centre_;
        combination_->set_motion(body);
        combination_->move(pose * inverse(party_.outline.to));
    }

    RigidBody body;

private:
    double speed_of(int slot) const {
        return std::lerp(step_.states_before[slot].speed, step_.frame.states[slot].speed, share_);
    }

    /// One that changes lane or skids does not travel the way that it faces.
    Slide motion_of(int slot) const {
        if (const std::optional<Slide>& slide = step_.frame.slides[slot]) return *slide;
        const ActorState &before = step_.states_before[slot], &now = step_.frame.states[slot];
        const Vec2 moved = now.position - before.position;
        return {moved == Vec2{} ? Vec2{} : (std::abs(speed_of(slot)) / norm(moved)) * moved,
                wrap_angle(now.heading - before.heading) / frame_seconds};
    }

    const Step& step_;
    const Party& party_;
    double share_;
    std::optional<Combination> combination_;
    Vec2 final_centre_;
};

/// Where the two parties of a touch end the frame.
class Placement {
public:
    /// `first_share` of each correction falls to the first, and the rest to the second.
    Placement(const Touch& touch, double first_share)
        : first(touch.first.outline), second(touch.second.outline), first_share_(first_share) {}

    double gap() const { return separation_of(first, second, 1).gap; }

    double gap_along(Vec2 normal) const {
        return nearmiss::gap_along(Corners(first, first.to).all(), Corners(second, second.to).all(), normal);
    }

    /// Moves them along the normal until their shadows on it just overlap.
    void touch_along(Vec2 normal) {
        const double metres = gap_along(normal) + touch_depth;
        first.to.position = first.to.position + (first_share_ * metres) * normal;
        second.to.position = second.to.position - ((1 - first_share_) * metres) * normal;
    }

    /// They stay as they met, and go on together for the rest of the frame, as their centre of mass does.
    void join_at(double share) {
        const Pose first_then = first.pose_at(share), second_then = second.pose_at(share);
        const Vec2 rest = lerp(first.to.position - first_then.position,
                               second.to.position - second_then.position, first_share_);
        if (first_share_ > 0) first.to = {first_then.position + rest, first_then.heading};
        if (first_share_ < 1) second.to = {second_then.position + rest, second_then.heading};
        // A pair of corners can need more than one correction.
        for (int round = 0; round < 3; ++round) touch_along(separation_of(first, second, 1).normal);
    }

    MovingOutline first;
    MovingOutline second;

private:
    double first_share_;
};

class RunCollisions {
public:
    RunCollisions(Step step, std::vector<Impact>& impacts) : step_(std::move(step)), impacts_(impacts) {}

    void resolve() {
        // One that is put in touch with another can thereby meet a third.
        constexpr int most_rounds = 32;
        for (int round = 0; round < most_rounds; ++round) {
            const std::vector<Touch> touches = touches_in(step_);
            if (touches.empty()) return;
            for (const Touch& touch : touches) {
                if (is_unmoved(touch.first) && is_unmoved(touch.second)) resolve(touch);
            }
        }
    }

private:
    bool is_unmoved(const Party& party) const {
        return party.object || step_.frame.states[party.slot].pose() == party.outline.to;
    }

    /// Of two that were touching already. A long step can carry one so far into the other that its shortest
    /// way out is to the side or beyond.
    Vec2 normal_of_pressing(const Touch& touch) const {
        const Vec2 now = separation_of(touch.first.outline, touch.second.outline, 1).normal;
        if (step_.touching.contains(Step::key_of(touch.first, touch.second))) return now;
        const Vec2 before = separation_of(touch.first.outline, touch.second.outline, 0).normal;
        return dot(before, now) > std::cos(pi / 4) ? now : before;
    }

    /// The lighter gives way. But one that has just been put in touch with a third stays there.
    double first_share_of(const Touch& touch, const Side& first, const Side& second) const {
        if (touch.second.is_fixed) return 1;
        // A light body between two heavy ones would be pushed to and fro without parting them.
        if (step_.touching.contains(Step::key_of(touch.first, touch.second))) return 0.5;
        const bool is_first_placed = placed_.contains(touch.first.slot);
        if (touch.share && is_first_placed != placed_.contains(touch.second.slot))
            return is_first_placed ? 0 : 1;
        return second.body.mass / (first.body.mass + second.body.mass);
    }

    void resolve(const Touch& touch) {
        Side first(step_, touch.first, touch.share.value_or(1)),
            second(step_, touch.second, touch.share.value_or(1));
        const bool is_new = std::ranges::none_of(impacts_, [&](const Impact& impact) {
            return impact.is_with_scenery == (touch.second.object != nullptr) &&
                   std::minmax(impact.actor, impact.other) == std::minmax(first.id(), second.id());
        });
        // Its mass gives the delta-v of the first impact. After that it only stands in the way.
        if (touch.second.is_fixed && !is_new) second.body.mass = 0;

        Placement placement(touch, first_share_of(touch, first, second));
        ContactPoint contact;
        if (touch.share) {
            contact = contact_point(touch.first.outline, touch.second.outline, *touch.share);
        } else {
            contact = {contact_point(touch.first.outline, touch.second.outline, 1).point,
                       normal_of_pressing(touch)};
        }
        const Impulse impulse = impulse_between(first.body, second.body, contact.point, contact.normal);
        Placement pushed_apart = placement;
        if (placement.gap_along(contact.normal) < -touch_depth) pushed_apart.touch_along(contact.normal);
        // Those who slide along each other keep their way, but the frame of an impact shows them in touch.
        const bool slides_on = impulse.is_glancing || impulse.closing_speed == 0;
        if (!touch.share || (slides_on && (!is_new || pushed_apart.gap() < 0)))
            placement = pushed_apart;
        else
            placement.join_at(*touch.share);

        if (is_new) {
            const Vec2 on_first =
                inverse(touch.first.outline.pose_at(touch.share.value_or(1))) * contact.point;
            record({step_.frame.number, first.id(), second.id(), touch.second.object != nullptr,
                    placement.first.to * on_first, impulse.closing_speed, first.delta_v(impulse.on_second),
                    second.delta_v(impulse.on_second)});
        }
        first.settle(-impulse.on_second, contact.point, placement.first.to);
        second.settle(impulse.on_second, contact.point, placement.second.to);
        step_.touching.insert(Step::key_of(touch.first, touch.second));
        placed_.insert({touch.first.slot, touch.second.slot});
    }

    void record(Impact impact) {
        if (impact.other == ego_id && !impact.is_with_scenery) {
            std::swap(impact.actor, impact.other);
            std::swap(impact.delta_v, impact.other_delta_v);
        }
        impacts_.push_back(std::move(impact));
    }

    Step step_;
    std::vector<Impact>& impacts_;
    std::set<int> placed_;  ///< The slots that were put in touch with another in this step.
};

}  // namespace

void dictate_slides(const Batch& batch, Frame& frame) {
    for (std::size_t index = 0; index < frame.impacts.size(); ++index) {
        const Run& run = batch.runs[index];
        for (int slot = run.first; !frame.impacts[index].empty() && slot < run.end; ++slot) {
            if (!frame.slides[slot] || !frame.present[slot]) continue;
            Combination combination(batch, run, slot, frame);
            if (combination.slots().front() == slot) combination.dictate_slide();
        }
    }
}

void resolve_contacts(const Batch& batch, std::span<const ActorState> states_before,
                      std::span<const std::uint8_t> present_before, Frame& frame) {
    kernels::share_out(static_cast<int>(frame.impacts.size()), [&](int index) {
        RunCollisions({batch, batch.runs[index], states_before, present_before, frame}, frame.impacts[index])
            .resolve();
    });
}

}  // namespace nearmiss
