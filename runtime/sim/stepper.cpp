#include "runtime/sim/stepper.h"

#include <algorithm>

#include "kernels/threads.h"
#include "runtime/sim/upkeep.h"

namespace nearmiss {

Stepper::Stepper(const Batch& batch, const Driving& driving)
    : batch_(batch), driving_(driving), traces_(batch.slots()), before_(batch.slots()) {
    frame_.states.resize(batch.slots());
    frame_.present.resize(batch.slots());
    frame_.directed.resize(batch.slots());
    admit_actors();
    record();
}

void Stepper::step() {
    std::ranges::transform(frame_.states, before_.begin(), &ActorState::position);
    driving_.advance(frame_);
    ++frame_.number;
    follow_roads();
    admit_actors();
    record();
}

void Stepper::run_to(int frame, const Progress& progress) {
    if (auto passage = frame_.number == 0 ? driving_.run_through(frame_, frame, progress) : std::nullopt) {
        frame_ = std::move(passage->last);
        traces_ = std::move(passage->traces);
        closest_ = std::move(passage->closest);
    }
    for (int slot = 0; slot < batch_.slots(); ++slot) {
        const std::size_t most = std::max(0, frame + 1 - batch_.actors[slot].first_frame);
        if (frame_.number < frame && most > traces_[slot].capacity())
            traces_[slot].reserve(std::max(most, 2 * traces_[slot].size()));
    }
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
    closest_.clear();
    for (int slot = 0; slot < batch_.slots(); ++slot) {
        const std::size_t kept = std::max(0, frame_.number - batch_.actors[slot].first_frame);
        traces_[slot].resize(std::min(kept, traces_[slot].size()));
    }
    record();
}

void Stepper::resume(Frame earlier, Traces traces) {
    frame_.number = earlier.number;
    traces_ = std::move(traces);
    resume(std::move(earlier));
}

void Stepper::follow_roads() {
    const int share = std::clamp(batch_.slots() / kernels::thread_count(), 12, 128);
    kernels::share_out((batch_.slots() + share - 1) / share, [&](int part) {
        for (int slot = part * share; slot < std::min(batch_.slots(), (part + 1) * share); ++slot) {
            if (frame_.present[slot])
                frame_.present[slot] =
                    follow_road(*batch_.map, before_[slot], frame_.directed[slot], frame_.states[slot]);
        }
    });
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
        frame_.states[slot] = on_entry(*batch_.map, actor.start);
    }
}

void Stepper::record() {
    for (int slot = 0; slot < batch_.slots(); ++slot) {
        if (frame_.present[slot]) traces_[slot].push_back(frame_.states[slot]);
    }
}

std::vector<Rollout> Stepper::rollouts() const {
    std::vector<Rollout> rollouts(batch_.runs.size(), {.frame_count = frame_.number + 1});
    kernels::share_out(static_cast<int>(rollouts.size()), [&](int index) {
        const Run& run = batch_.runs[index];
        Rollout& rollout = rollouts[index];
        rollout.account.seed = run.seed;
        for (int slot = run.first; slot < run.end; ++slot) {
            if (traces_[slot].empty()) continue;
            const Actor& actor = batch_.actors[slot];
            rollout.tracks.push_back(
                {actor.id, driving_.driver_of(slot, frame_), actor.first_frame, traces_[slot]});
        }
        driving_.explain(run, frame_, rollout);
    });
    return rollouts;
}

}  // namespace nearmiss
