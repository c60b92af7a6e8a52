#include "runtime/sim/stepper.h"

#include <algorithm>

#include "kernels/threads.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/scenario.h"
#include "runtime/sim/impact/collisions.h"
#include "runtime/sim/impact/contact_search.h"
#include "runtime/sim/story_step.h"
#include "runtime/sim/upkeep.h"

namespace nearmiss {

Stepper::Stepper(const Batch& batch, const Driving& driving, bool has_traffic)
    : batch_(batch), driving_(driving), traces_(batch.slots()) {
    if (batch.has_impacts) {
        frame_.slides.resize(batch.slots());
        frame_.impacts.resize(batch.runs.size());
    }
    frame_.states.resize(batch.slots());
    for (auto* flags : {&frame_.present, &frame_.directed, &frame_.follows_order})
        flags->resize(batch.slots());
    for (int slot = 0; slot < batch.slots(); ++slot) {
        frame_.present[slot] = batch.actors[slot].first_frame == 0;
        if (frame_.present[slot]) frame_.states[slot] = on_entry(*batch.map, batch.actors[slot].start);
    }
    begin_stories(batch, has_traffic, frame_);
    record();
}

void Stepper::step() {
    states_before_ = frame_.states;
    present_before_ = frame_.present;
    command_actors(batch_, frame_);
    dictate_slides(batch_, frame_);
    driving_.advance(frame_);
    merge_moves(batch_, frame_);
    ++frame_.number;
    resolve_contacts(batch_, states_before_, present_before_, frame_);
    follow_roads();
    admit_actors();
    observe_frame(batch_, frame_);
    record();
}

void Stepper::run_to(int frame, const Progress& progress) {
    if (auto passage = frame_.number == 0 ? driving_.run_through(frame_, frame, progress) : std::nullopt)
        catch_up_with(std::move(*passage));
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

void Stepper::run(RolloutLength length, const Progress& progress) {
    run_to(frame_nearest(length.seconds), progress);
    while (!is_over(length)) {
        progress.report("Simulating", 1);
        step();
    }
}

bool Stepper::is_over(RolloutLength length) {
    length_ = length;
    const int least = frame_nearest(length.seconds);
    if (frame_.number < least) return false;
    bool all = true;
    for (std::size_t index = 0; StoryState::OfRun& own : story_state_of(frame_).runs) {
        const Run& run = batch_.runs[index++];
        if (own.last_frame) continue;
        own.last_frame =
            length.is_fixed || !own.player
                ? least
                : own.player->last_frame(least, frame_nearest(longest_rollout(run.end - run.first)));
        all &= own.last_frame.has_value();
    }
    // Those that are over take no more steps.
    for (std::size_t index = 0; !all && index < batch_.runs.size(); ++index) {
        const Run& run = batch_.runs[index];
        if (story_state_of(frame_).runs[index].last_frame)
            std::fill(frame_.present.begin() + run.first, frame_.present.begin() + run.end, false);
    }
    return all;
}

/// A passage has only directions at fixed times. The stories are played over its frames, to record their
/// events.
void Stepper::catch_up_with(Passage passage) {
    while (frame_.number < passage.last.number) {
        states_before_ = frame_.states;
        present_before_ = frame_.present;
        command_actors(batch_, frame_);
        for (int slot = 0; slot < batch_.slots(); ++slot)
            frame_.follows_order[slot] =
                frame_.present[slot] && driving_.followed_order(slot, frame_.number + 1, passage.last);
        merge_moves(batch_, frame_);
        ++frame_.number;
        for (int slot = 0; slot < batch_.slots(); ++slot) {
            const int index = frame_.number - batch_.actors[slot].first_frame;
            frame_.present[slot] = index >= 0 && index < std::ssize(passage.traces[slot]);
            if (frame_.present[slot]) frame_.states[slot] = passage.traces[slot][index];
            if (index == 0) story_state_of(frame_).slots[slot].first_frame = frame_.number;
        }
        for (int run = 0; batch_.has_impacts && run < std::ssize(batch_.runs); ++run) {
            if (!touches_in({batch_, batch_.runs[run], states_before_, present_before_, frame_}).empty())
                runs_without_impacts_.insert(run);
        }
        observe_frame(batch_, frame_);
    }
    frame_.memory = std::move(passage.last.memory);
    frame_.directed = std::move(passage.last.directed);
    traces_ = std::move(passage.traces);
    closest_ = std::move(passage.closest);
}

void Stepper::resume(Frame earlier) {
    if (earlier.number > frame_.number || std::ssize(earlier.states) != batch_.slots()) {
        throw Error("a rollout can resume only from one of its own earlier frames");
    }
    frame_ = std::move(earlier);
    closest_.clear();
    for (int slot = 0; slot < batch_.slots(); ++slot) {
        const std::size_t kept = std::max(
            0, frame_.number - story_state_of(frame_).slots[slot].first_frame.value_or(frame_.number));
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
                frame_.present[slot] = follow_road(*batch_.map, states_before_[slot].position,
                                                   frame_.directed[slot], frame_.states[slot]);
        }
    });
}

bool Stepper::has_room(const Run& run, int slot) const {
    const auto needed_by = [&](int each, const ActorState& state) {
        constexpr double braking = 5;
        const double stopping = state.speed * (0.6 + std::abs(state.speed) / (2 * braking));
        const Size& size = batch_.actors[each].size;
        return Box{state.pose() * Pose{{stopping / 2, 0}}, size.length + std::abs(stopping), size.width};
    };
    const Box own = needed_by(slot, batch_.actors[slot].start);
    for (int other = run.first; other < run.end; ++other) {
        if (frame_.present[other] && overlap(own, needed_by(other, frame_.states[other]))) return false;
    }
    return true;
}

void Stepper::admit_actors() {
    for (std::size_t index = 0; const Run& run : batch_.runs) {
        const StoryState::OfRun& story = story_state_of(frame_).runs[index++];
        for (int slot = run.first; slot < run.end; ++slot) {
            const Actor& actor = batch_.actors[slot];
            if (actor.first_frame != frame_.number || !appears_on_time(story, slot - run.first)) continue;
            if (batch_.admits_only_with_room && !is_in_story(story, slot - run.first) && !has_room(run, slot))
                continue;
            frame_.present[slot] = true;
            frame_.states[slot] = on_entry(*batch_.map, actor.start);
        }
    }
}

void Stepper::record() {
    std::vector<StoryState::OfSlot>& slots = story_state_of(frame_).slots;
    for (int slot = 0; slot < batch_.slots(); ++slot) {
        if (!frame_.present[slot]) continue;
        if (traces_[slot].empty()) slots[slot].first_frame = frame_.number;
        traces_[slot].push_back(frame_.states[slot]);
        // The driver would take the slide for an exact action.
        if (has_crashed(frame_, slot) && slots[slot].driver_before_impact.empty())
            slots[slot].driver_before_impact = driving_.driver_of(slot, frame_);
    }
}

Rollout Stepper::rollout_of(std::size_t index) const {
    const Run& run = batch_.runs[index];
    const StoryState& state = story_state_of(frame_);
    const std::optional<story::Player>& player = state.runs[index].player;
    const int last = std::min(state.runs[index].last_frame.value_or(frame_.number), frame_.number);
    Rollout rollout{.frame_count = last + 1, .has_fixed_length = length_ && length_->is_fixed};
    if (length_ && !length_->is_fixed) rollout.least_seconds = length_->seconds;
    rollout.account.seed = run.seed;
    for (int slot = run.first; slot < run.end; ++slot) {
        const StoryState::OfSlot& own = state.slots[slot];
        const int first = own.first_frame.value_or(last + 1);
        if (traces_[slot].empty() || first > last) continue;
        const auto count = std::min(std::ssize(traces_[slot]), std::ptrdiff_t{last + 1 - first});
        const bool is_storyboards = player && player->world().entities[slot - run.first].body.is_ideal &&
                                    own.exact_frames + 1 >= count;
        Track& track = rollout.tracks.emplace_back(batch_.actors[slot].id, own.driver_before_impact, first);
        if (track.driver.empty())
            track.driver = is_storyboards ? phrase("storyboard") : driving_.driver_of(slot, frame_);
        track.states.assign(traces_[slot].begin(), traces_[slot].begin() + count);
        std::ranges::copy_if(own.lamps, std::back_inserter(track.lamps),
                             [&](const LampChange& change) { return change.frame <= last; });
    }
    if (batch_.has_impacts) {
        std::ranges::copy_if(frame_.impacts[index], std::back_inserter(rollout.impacts),
                             [&](const Impact& impact) { return impact.frame <= last; });
    }
    explain_story(batch_, index, frame_, rollout);
    driving_.explain(run, frame_, rollout);
    return rollout;
}

std::vector<Rollout> Stepper::rollouts() const {
    std::vector<Rollout> rollouts(batch_.runs.size());
    kernels::share_out(static_cast<int>(rollouts.size()),
                       [&](int index) { rollouts[index] = rollout_of(index); });
    return rollouts;
}

double longest_rollout(int actors) {
    // About 2 GB of states.
    constexpr double most_actor_frames = 25e6;
    return std::min(max_seconds, most_actor_frames / frames_per_second / (actors + 1));
}

}  // namespace nearmiss
