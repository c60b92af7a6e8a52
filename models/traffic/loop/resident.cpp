#include "models/traffic/loop/resident.h"

#include <algorithm>

#include "kernels/threads.h"
#include "models/traffic/loop/fleet.h"
#include "models/traffic/tuned/network.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::traffic {
namespace {

/// A batch's stay in an engine's memory.
class Stay {
public:
    Stay(Engine& engine, const Cast& cast, Frame first, int last)
        : engine_(engine),
          cast_(cast),
          frame_(std::move(first)),
          memory_(cast.batch()),
          shared_(engine.shared_memory()),
          own_(engine.own_memory()) {
        constexpr int most_crews = 1024;
        const Batch& batch = cast.batch();
        const RoadView* map = shared_.copy(std::array{batch.map->copied(shared_)}).data();
        std::vector<Moment> moments;
        int largest = 0;
        for (int run = 0; run < std::ssize(batch.runs); ++run) {
            const Moment& moment = moments.emplace_back(moved_in(cast.moment_of(run, frame_, memory_), map));
            for (int actor = 0; actor < moment.size(); ++actor) seats_.push_back({run, actor});
            largest = std::max(largest, moment.size());
            schedule(batch.runs[run]);
        }
        fleet_ = {.network = shared_.copy(std::array{cast.policy().tuned->copied(shared_)}).data(),
                  .moments = shared_.copy(moments),
                  .closest = shared_.copy(std::vector<Closest>(moments.size())),
                  .seats = shared_.copy(seats_),
                  .trace_lengths = shared_.copy(std::vector<int>(seats_.size())),
                  .traces = own_.room_for<ActorState>(seats_.size() * last).data(),
                  .frames = last,
                  .tiles_per_run = (largest + tile_rows - 1) / tile_rows};
        fleet_.crews = std::min(most_crews, static_cast<int>(moments.size()) * fleet_.tiles_per_run);
        fleet_.crew_floats = ThinkingRoom(*fleet_.network, nullptr).floats;
        fleet_.crew_memory = own_.room_for<float>(fleet_.crews * fleet_.crew_floats).data();
        for (int run = 0; run < std::ssize(moments); ++run) fleet_.note_closest(run);
    }

    Passage run(const Progress& progress) && {
        for (; frame_.number < fleet_.frames; ++frame_.number) {
            const auto& beginning = beginnings_[frame_.number];
            if (!beginning.empty() || frame_.number % 20 == 0) {
                engine_.wait();
                progress.report("Simulating", static_cast<double>(frame_.number) / fleet_.frames);
            }
            for (const auto& [slot, direction] : beginning) begin(slot, *direction);
            engine_.step(fleet_);
        }
        engine_.wait();
        Traces traces = fetched_traces();
        for (int slot = 0; slot < std::ssize(seats_); ++slot) move_out(slot);
        frame_.memory = std::move(memory_);
        return {std::move(frame_), std::move(traces), {fleet_.closest.begin(), fleet_.closest.end()}};
    }

private:
    Moment moved_in(const Moment& moment, const RoadView* map) {
        const std::span<Lamp> lamps = shared_.copy(moment.lamps);
        for (Lamp& lamp : lamps) lamp.phases = shared_.copy(lamp.phases);
        return {map,
                nullptr,
                lamps,
                moment.frame,
                moment.ego,
                moment.guarded,
                shared_.copy(moment.roles),
                shared_.copy(moment.minds),
                shared_.copy(moment.states),
                shared_.copy(moment.is_present),
                shared_.copy(moment.is_directed),
                Workspace(moment.size(), own_)};
    }

    void schedule(const Run& run) {
        if (!run.story) return;
        const std::vector<Actor>& actors = cast_.batch().actors;
        std::map<std::string_view, int> slots;
        for (int slot = run.first; slot < run.end; ++slot) slots[actors[slot].id] = slot;
        for (const TimedDirection& each : timetable_of(*run.story).value_or(std::vector<TimedDirection>())) {
            const int slot = slots.at(each.actor);
            beginnings_[std::max(each.frame, actors[slot].first_frame)].emplace_back(slot, each.direction);
        }
    }

    void begin(int slot, const Direction& direction) {
        const auto [run, actor] = seats_[slot];
        const Moment& moment = fleet_.moments[run];
        if (!moment.is_present[actor]) return;
        Mind& mind = moment.minds[actor];
        begin_direction(cast_.batch(), slot, direction, cast_.role(slot), moment.states[actor], frame_.number,
                        cast_.policy(), mind, memory_.histories[slot]);
        if (mind.script) mind.script->states = shared_.copy(mind.script->states);
        if (!mind.course) return;
        mind.course->path = mind.course->path.copied(shared_);
        mind.course->times.stations = shared_.copy(mind.course->times.stations);
    }

    /// While `frame_` still has the states of frame 0.
    Traces fetched_traces() {
        // One small buffer for all, since touching a large new one takes longer than the copy.
        constexpr std::size_t buffered_states = 200'000;
        const std::size_t frames = fleet_.frames, most = 1 + buffered_states / (frames + 1);
        std::vector<ActorState> buffer(std::min(most, seats_.size()) * frames);
        Traces traces(seats_.size());
        for (std::size_t first = 0; first < seats_.size(); first += most) {
            const std::size_t count = std::min(most, seats_.size() - first);
            if (frames > 0)
                engine_.fetch(buffer.data(), fleet_.traces + first * frames,
                              count * frames * sizeof(ActorState));
            kernels::share_out(static_cast<int>(count), [&](int index) {
                const std::size_t slot = first + index;
                const auto later = std::span(buffer).subspan(index * frames, fleet_.trace_lengths[slot]);
                traces[slot].reserve(later.size() + 1);
                if (frame_.present[slot]) traces[slot].push_back(frame_.states[slot]);
                traces[slot].insert(traces[slot].end(), later.begin(), later.end());
            });
        }
        return traces;
    }

    void move_out(int slot) {
        const auto [run, actor] = seats_[slot];
        const Moment& moment = fleet_.moments[run];
        frame_.states[slot] = moment.states[actor];
        frame_.present[slot] = moment.is_present[actor];
        frame_.directed[slot] = moment.is_directed[actor];
        Mind& mind = memory_.minds[slot] = moment.minds[actor];
        if (mind.script) mind.script->states = memory_.histories[slot].back().script->states;
        if (mind.course) mind.course = memory_.histories[slot].back().course->view();
    }

    Engine& engine_;
    const Cast& cast_;
    Frame frame_;
    Memory memory_;
    kernels::Arena shared_, own_;
    std::vector<Fleet::Seat> seats_;
    std::map<int, std::vector<std::pair<int, const Direction*>>>
        beginnings_;  ///< By frame, with their slots.
    Fleet fleet_;
};

bool can_stay_resident(const Batch& batch, const Run& run) {
    const auto timetable = run.story ? timetable_of(*run.story) : std::vector<TimedDirection>();
    if (!timetable) return false;
    std::set<std::string_view> directed;
    for (const TimedDirection& each : *timetable) {
        if (std::holds_alternative<Sentence>(*each.direction)) return false;
        directed.insert(each.actor);
    }
    return std::none_of(
        batch.actors.begin() + run.first, batch.actors.begin() + run.end, [&](const Actor& actor) {
            return !actor.towed_by.empty() ||
                   (batch.admits_only_with_room && actor.first_frame > 0 && !directed.contains(actor.id));
        });
}

}  // namespace

bool can_stay_resident(const Cast& cast) {
    return cast.policy().tuned && std::ranges::all_of(cast.batch().runs, [&](const Run& run) {
               return can_stay_resident(cast.batch(), run);
           });
}

Passage run_resident(Engine& engine, const Cast& cast, Frame frame, int last, const Progress& progress) {
    return Stay(engine, cast, std::move(frame), last).run(progress);
}

}  // namespace nearmiss::traffic
