#include "runtime/sim/stepper.h"

#include "runtime/sim/footprint.h"

namespace nearmiss {
namespace {

/// A starting height that is nearer than this to the road's is kept as it was given.
constexpr double height_tolerance = 0.3;

}  // namespace

Stepper::Stepper(const Batch& batch, const Driving& driving)
    : batch_(batch), driving_(driving), tracks_(batch.slots()) {
    frame_.states.resize(batch.slots());
    frame_.present.resize(batch.slots());
    frame_.directed.resize(batch.slots());
    admit_actors();
    record();
}

void Stepper::step() {
    const std::vector<ActorState> before = frame_.states;
    driving_.advance(frame_);
    ++frame_.number;
    follow_road(before);
    admit_actors();
    record();
}

void Stepper::run_to(int frame, const Progress& progress) {
    while (frame_.number < frame) {
        progress.report("Simulating", static_cast<double>(frame_.number) / frame);
        step();
    }
}

void Stepper::resume(Frame earlier) {
    if (earlier.number > frame_.number || std::ssize(earlier.states) != batch_.slots()) {
        throw Error("a rollout can resume only from one of its own earlier frames");
    }
    frame_ = std::move(earlier);
    for (int slot = 0; slot < batch_.slots(); ++slot) {
        const std::size_t kept = std::max(0, frame_.number - batch_.actors[slot].first_frame);
        tracks_[slot].resize(std::min(kept, tracks_[slot].size()));
    }
    record();
}

void Stepper::follow_road(const std::vector<ActorState>& before) {
    const auto places = batch_.map->lanes_under(frame_.states, batch_.backend);
    for (int slot = 0; slot < batch_.slots(); ++slot) {
        ActorState& state = frame_.states[slot];
        if (!frame_.present[slot] || state.position == before[slot].position) continue;
        if (places[slot] && on_one_level(places[slot]->z, state.z)) state.z = places[slot]->z;
        if (frame_.directed[slot]) continue;
        // A fast actor can cross the whole reach of the look-up in one frame.
        ActorState probe = state;
        const double stride = distance(before[slot].position, state.position);
        probe.position =
            lerp(before[slot].position, state.position, std::min(1.0, kernels::road_reach / stride));
        if (batch_.map->past_edge(probe)) frame_.present[slot] = false;
    }
}

bool Stepper::has_room(int slot) const {
    const auto needed_by = [&](int each, const ActorState& state) {
        constexpr double braking = 5;
        const double stopping = state.speed * (0.6 + std::abs(state.speed) / (2 * braking));
        const Size& size = batch_.actors[each].size;
        return Box{state.pose() * Pose{{stopping / 2, 0}}, size.length + std::abs(stopping), size.width};
    };
    const Run& run = *std::ranges::find_if(batch_.runs, [&](const Run& each) { return slot < each.end; });
    const Box own = needed_by(slot, batch_.actors[slot].start);
    for (int other = run.first; other < run.end; ++other) {
        if (frame_.present[other] && overlap(own, needed_by(other, frame_.states[other]))) return false;
    }
    return true;
}

void Stepper::admit_actors() {
    for (int slot = 0; slot < batch_.slots(); ++slot) {
        const Actor& actor = batch_.actors[slot];
        if (actor.first_frame != frame_.number) continue;
        if (frame_.number > 0 && batch_.admits_only_with_room && !actor.is_directed() && !has_room(slot))
            continue;
        frame_.present[slot] = true;
        frame_.states[slot] = actor.start;
        const auto place = batch_.map->lane_under(actor.start);
        if (place && std::abs(place->z - actor.start.z) > height_tolerance) frame_.states[slot].z = place->z;
    }
}

void Stepper::record() {
    for (int slot = 0; slot < batch_.slots(); ++slot) {
        if (frame_.present[slot]) tracks_[slot].push_back(frame_.states[slot]);
    }
}

std::vector<Rollout> Stepper::rollouts() const {
    std::vector<Rollout> rollouts;
    for (const Run& run : batch_.runs) {
        Rollout& rollout = rollouts.emplace_back(Rollout{.frame_count = frame_.number + 1});
        rollout.account.seed = run.seed;
        for (int slot = run.first; slot < run.end; ++slot) {
            if (tracks_[slot].empty()) continue;
            const Actor& actor = batch_.actors[slot];
            rollout.tracks.push_back(
                {actor.id, driving_.driver_of(slot, frame_), actor.first_frame, tracks_[slot]});
        }
        driving_.explain(run, frame_, rollout);
    }
    return rollouts;
}

}  // namespace nearmiss
