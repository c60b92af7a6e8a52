#include "runtime/sim/impact/contact_search.h"

#include "runtime/geometry/extent.h"
#include "runtime/scenario/trailers.h"
#include "runtime/sight/surroundings.h"
#include "runtime/sim/story_step.h"

namespace nearmiss {
namespace {

struct Mover {
    Party party;
    Extent reach;  ///< Of its box during the step.
};

/// One that appears or is put elsewhere has not passed through what lies between.
bool has_jumped(const ActorState& before, const ActorState& now) {
    // Leaves room for a lane change at a standstill, and for being pushed.
    constexpr double spare_metres = 10;
    return distance(before.position, now.position) >
           std::max(std::abs(before.speed), std::abs(now.speed)) * frame_seconds + spare_metres;
}

void list_movers(const Step& step, std::vector<Mover>& movers) {
    const std::vector<StoryState::OfSlot>& slots = story_state_of(std::as_const(step.frame)).slots;
    movers.clear();
    for (int slot = step.run.first; slot < step.run.end; ++slot) {
        const ActorState &before = step.states_before[slot], &now = step.frame.states[slot];
        if (!step.present_before[slot] || !step.frame.present[slot] || has_jumped(before, now)) continue;
        const Size& size = step.batch.actors[slot].size;
        movers.push_back({{slot,
                           nullptr,
                           {{}, size.length, size.width, before.pose(), now.pose()},
                           slots[slot].is_as_written},
                          Extent::of(std::array{before.position, now.position})
                              .grown(norm({size.length, size.width}) / 2)});
    }
}

std::optional<Touch> touch_between(const Step& step, const Party& first, const Party& second) {
    // Boxes that start further into each other were placed so, and are left to part.
    constexpr double deepest_start = 0.3;
    constexpr double rounding = 1e-3;
    double allowed_depth = touch_depth;
    if (!step.touching.contains(Step::key_of(first, second))) {
        const std::optional<double> share = first_touch(first.outline, second.outline);
        if (!share) return std::nullopt;
        if (*share > 0) return Touch{first, second, share};
        allowed_depth = std::max(allowed_depth, -separation_of(first.outline, second.outline, 0).gap);
    }
    if (allowed_depth > deepest_start ||
        separation_of(first.outline, second.outline, 1).gap > -allowed_depth - rounding)
        return std::nullopt;
    return Touch{first, second};
}

bool stands(const Party& party) {
    return party.outline.from == party.outline.to;
}

void add_touch_of_actors(const Step& step, const Party& a, const Party& b, std::vector<Touch>& touches) {
    if ((a.is_fixed && b.is_fixed) || (stands(a) && stands(b)) ||
        !on_one_level(step.frame.states[a.slot].z, step.frame.states[b.slot].z) ||
        !may_touch(a.outline, b.outline))
        return;
    const auto actors = std::span(step.batch.actors).subspan(step.run.first, step.run.end - step.run.first);
    if (are_coupled(actors, step.batch.actors[a.slot], step.batch.actors[b.slot])) return;
    const bool is_a_first = b.is_fixed || (!a.is_fixed && a.slot < b.slot);
    if (auto touch = is_a_first ? touch_between(step, a, b) : touch_between(step, b, a))
        touches.push_back(*touch);
}

/// Sweep and prune, along the axis on which they are spread furthest.
void add_touches_of_actors(const Step& step, std::vector<Mover>& movers, std::vector<Touch>& touches) {
    Extent all;
    for (const Mover& mover : movers) all.add(mover.reach.low);
    const auto axis = all.high.x - all.low.x > all.high.y - all.low.y ? &Vec2::x : &Vec2::y;
    thread_local std::vector<std::pair<double, const Mover*>> order;
    order.clear();
    for (const Mover& mover : movers) order.emplace_back(mover.reach.low.*axis, &mover);
    std::ranges::sort(order);
    for (auto a = order.begin(); a != order.end(); ++a) {
        for (auto b = a + 1; b != order.end() && b->first <= a->second->reach.high.*axis; ++b) {
            if (a->second->reach.meets(b->second->reach))
                add_touch_of_actors(step, a->second->party, b->second->party, touches);
        }
    }
}

/// Maps put poles and trees on pavements. People step round them, which no driver here is told to do.
bool stops(SceneryKind kind, ActorType type) {
    using enum SceneryKind;
    return is_vehicle(type) ? traits_of(kind).stops_vehicles
                            : kind == building || kind == wall || kind == barrier;
}

void add_touches_of_scenery(const Step& step, const Mover& mover, std::vector<Touch>& touches) {
    // A wheel climbs what is lower.
    constexpr double kerb_height = 0.2;
    if (mover.party.is_fixed || stands(mover.party)) return;
    const double ground = step.frame.states[mover.party.slot].z;
    const Actor& actor = step.batch.actors[mover.party.slot];
    // The traffic model's people stray a little from the pavement, and do not see the walls beside it.
    const StoryState::OfRun& story =
        story_state_of(std::as_const(step.frame)).runs[&step.run - step.batch.runs.data()];
    if (!is_vehicle(actor.type) && !is_in_story(story, mover.party.slot - step.run.first) &&
        !step.frame.slides[mover.party.slot])
        return;
    const double roof = ground + actor.size.height;
    for (const SceneryIndex::Part* part : step.batch.surroundings->scenery().near(mover.reach)) {
        const Prism& solid = part->prism;
        if (!stops(part->object->kind, actor.type) || solid.top <= ground + kerb_height ||
            solid.bottom >= roof)
            continue;
        if (auto touch =
                touch_between(step, mover.party, {.object = part->object, .outline = {solid.footprint}}))
            touches.push_back(*touch);
    }
}

}  // namespace

std::vector<Touch> touches_in(const Step& step) {
    thread_local std::vector<Mover> movers;
    list_movers(step, movers);
    std::vector<Touch> touches;
    add_touches_of_actors(step, movers, touches);
    if (step.batch.surroundings) {
        for (const Mover& mover : movers) add_touches_of_scenery(step, mover, touches);
    }
    std::ranges::stable_sort(touches, {}, &Touch::share);
    return touches;
}

}  // namespace nearmiss
