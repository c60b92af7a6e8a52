#include "models/traffic/traffic_driving.h"

#include <fmt/format.h>

#include "kernels/threads.h"
#include "models/traffic/direction_account.h"
#include "models/traffic/loop/resident.h"
#include "models/traffic/sentence/sentence_label.h"
#include "models/traffic/tuned/network.h"
#include "models/traffic/tuned/thinking.h"
#include "runtime/core/device_choice.h"
#include "runtime/core/phrase.h"
#include "runtime/sim/rule_driver.h"

namespace nearmiss::traffic {
namespace {

const char* driver_during(const DirectedSpan& span) {
    if (!span.modality) return phrase("exact manoeuvre");
    if (span.modality == Modality::sentence) return phrase("sentence adapter");
    if (span.course->stands) return phrase("stays put");
    return span.modality == Modality::sketch ? phrase("sketch adapter") : phrase("behaviour adapter");
}

DirectionHistory history_in(const Frame& frame, int slot) {
    const auto* memory = std::any_cast<Memory>(&frame.memory);
    return memory ? completed(memory->histories[slot], memory->minds[slot]) : DirectionHistory();
}

/// The workspaces of the moments that this thread is in charge of.
kernels::Arena& fresh_arena() {
    thread_local kernels::Arena arena;
    arena.reuse();
    return arena;
}

/// Calls a stage for each actor of each moment, on all threads.
void for_each_actor(std::span<const Moment> moments, void (Moment::*stage)(int) const) {
    kernels::share_out(static_cast<int>(moments.size()), [&](int index) {
        kernels::share_out(moments[index].size(), [&](int actor) { (moments[index].*stage)(actor); });
    });
}

/// Each thread answers the queries that it has made, so that none crosses to another core.
void observe_and_answer(const Moment& moment, const TunedNetwork& network) {
    const int threads = std::min(kernels::thread_count(), moment.size());
    kernels::share_out(threads, [&](int thread) {
        Bounded<int, tile_rows> turns;
        for (int actor = thread; actor < moment.size(); actor += threads) {
            moment.observe(actor);
            if (moment.is_present[actor] && moment.minds[actor].is_due) turns.push_back(actor);
            if (turns.size() < tile_rows && actor + threads < moment.size()) continue;
            network.answer(moment.work.queries, {turns.begin(), turns.end()});
            turns.clear();
        }
    });
}

Label label_of(const Moment& moment, int actor) {
    const Mind& mind = moment.minds[actor];
    const Agent& agent = moment.work.agents[actor];
    if (!mind.is_directed) return {};
    if (mind.course) return {tracked_plan(*mind.course, mind.on_course, agent, moment.frame)};
    return label_for(*mind.sentence, *moment.whole_map, agent, leader_among(moment.work.encounters[actor]),
                     moment.frame);
}

Prediction baseline_for(const Moment& moment, int actor) {
    if (moment.minds[actor].is_directed) return {label_of(moment, actor).tokens};
    const Agent& agent = moment.work.agents[actor];
    const Action action =
        action_by_rules(agent, leader_among(moment.work.encounters[actor]), moment.roles[actor].start.speed);
    return {{token_of(action, agent.state().speed, agent.limits())}};
}

}  // namespace

TrafficDriving::TrafficDriving(const Batch& batch, Policy policy, DrivingOptions options)
    : cast_(batch, std::move(policy), options.guarded), options_(options) {}

std::span<const Mind> TrafficDriving::minds_in(const Frame& frame) {
    return frame.memory.has_value() ? std::any_cast<const Memory&>(frame.memory).minds
                                    : std::span<const Mind>();
}

/// With the tuned network, which needs no batch. So one rollout's work stays in the cache.
void TrafficDriving::advance_alone(Moment moment) const {
    moment.enter();
    if (moment.due > 0) {
        moment.work = Workspace(moment.size(), fresh_arena());
        moment.gather();
        for_each_actor({&moment, 1}, &Moment::see);
        observe_and_answer(moment, *cast_.policy().tuned);
        for_each_actor({&moment, 1}, &Moment::choose);
        moment.vet();
    }
    for (int actor = 0; actor < moment.size(); ++actor) moment.move(actor);
}

/// With one call of the policy for all.
void TrafficDriving::advance_together(Frame& frame, Memory& memory, int first_run, int end_run) const {
    kernels::Arena& arena = fresh_arena();
    std::vector<Moment> all, due;
    for (int run = first_run; run < end_run; ++run) {
        all.emplace_back(cast_.moment_of(run, frame, memory)).enter();
        if (all.back().due == 0) continue;
        due.emplace_back(all.back()).work = Workspace(all.back().size(), arena);
        due.back().gather();
    }
    for_each_actor(due, &Moment::see);
    for_each_actor(due, &Moment::observe);

    Observations observations;
    std::vector<Query*> queries;
    for (const Moment& moment : due) {
        for (const int actor : moment.work.turns.first(moment.due)) {
            Query& query = moment.work.queries[actor];
            if (options_.baseline) {
                query.prediction = baseline_for(moment, actor);
                continue;
            }
            observations.add(*queries.emplace_back(&query));
            if (options_.labelled) observations.labels.push_back(label_of(moment, actor));
        }
    }
    if (!queries.empty()) {
        for (std::size_t row = 0; const Prediction& prediction : cast_.policy().predict(observations))
            queries[row++]->prediction = prediction;
    }

    for_each_actor(due, &Moment::choose);
    kernels::share_out(static_cast<int>(due.size()), [&](int index) { due[index].vet(); });
    for (const Moment& moment : all) {
        for (int actor = 0; actor < moment.size(); ++actor) moment.move(actor);
    }
}

void TrafficDriving::take_instructions(const Frame& frame, Memory& memory) const {
    for (const auto& [slot, direction] : frame.orders) {
        if (direction && frame.present[slot]) {
            begin_direction(cast_.batch(), slot, *direction, cast_.role(slot), frame.states[slot],
                            frame.number, cast_.policy(), memory.minds[slot], memory.histories[slot]);
        } else {
            end_direction(memory.minds[slot], memory.histories[slot], frame.number);
        }
    }
    for (const Dictated& each : frame.dictated) {
        if (frame.present[each.slot])
            dictate(each, frame.number, memory.minds[each.slot], memory.histories[each.slot]);
    }
    for (std::size_t run = 0; run < frame.signals.size(); ++run) {
        const auto& programs = frame.signals[run];
        if (programs != memory.lights[run].programs)
            memory.lights[run] = {programs, programs ? lamps_of(*programs) : std::vector<Lamp>()};
    }
}

void TrafficDriving::advance(Frame& frame) const {
    // Bounds the memory of the workspaces.
    constexpr int most_slots_together = 8192;
    const Batch& batch = cast_.batch();
    if (!frame.memory.has_value()) frame.memory = Memory(batch);
    auto& memory = std::any_cast<Memory&>(frame.memory);
    take_instructions(frame, memory);

    const int runs = static_cast<int>(batch.runs.size());
    if (cast_.policy().tuned && !options_.baseline && !options_.labelled) {
        kernels::share_out(runs, [&](int run) { advance_alone(cast_.moment_of(run, frame, memory)); });
    } else {
        for (int first = 0, end = 1; first < runs; first = end++) {
            while (end < runs && batch.runs[end].end - batch.runs[first].first <= most_slots_together) ++end;
            advance_together(frame, memory, first, end);
        }
    }
    frame.follows_order.resize(batch.slots());
    for (int slot = 0; slot < batch.slots(); ++slot)
        frame.follows_order[slot] =
            frame.present[slot] && memory.minds[slot].follows_order_at(frame.number + 1);
}

std::optional<Passage> TrafficDriving::run_through(const Frame& first, int last,
                                                   const Progress& progress) const {
    if ((cast_.batch().backend != kernels::Backend::cuda && !options_.rehearses_gpu) ||
        !can_stay_resident(cast_))
        return {};
    try {
        return run_resident(*(options_.rehearses_gpu ? rehearsal_engine() : gpu_engine()), cast_, first, last,
                            progress);
    } catch (const Error&) {
        throw;
    } catch (const std::runtime_error& error) {
        announce_cpu(error.what());
        return {};
    }
}

bool TrafficDriving::followed_order(int slot, int frame, const Frame& last) const {
    const DirectionHistory& history = std::any_cast<const Memory&>(last.memory).histories[slot];
    const auto next = std::ranges::lower_bound(history, frame, {}, &DirectedSpan::first_frame);
    return next != history.begin() && next[-1].course && next[-1].course->plan.times().directs_at(frame);
}

std::string TrafficDriving::driver_of(int slot, const Frame& last) const {
    const char* backbone = options_.guarded ? phrase("traffic model") : "traffic model, unguarded";
    const Role& role = cast_.role(slot);
    // Each driver with its first frame.
    std::vector<std::pair<int, std::string_view>> drivers{
        {role.first_frame, role.is_parked ? phrase("stays put") : backbone}};
    const auto take_over = [&](int frame, std::string_view driver) {
        if (drivers.back().first >= frame) drivers.pop_back();
        if (drivers.empty() || drivers.back().second != driver) drivers.emplace_back(frame, driver);
    };
    for (const DirectedSpan& span : history_in(last, slot)) {
        if (span.end_frame == span.first_frame) continue;
        take_over(span.first_frame, driver_during(span));
        if (span.end_frame) take_over(*span.end_frame, backbone);
    }
    std::string words(drivers.back().second);
    for (std::size_t next = drivers.size() - 1; next > 0; --next)
        words = fmt::format(phrase("{} until {:.1f} s, then {}"), drivers[next - 1].second,
                            time_of(drivers[next].first), words);
    return words;
}

void TrafficDriving::explain(const Run& run, const Frame& last, Rollout& rollout) const {
    Account& account = rollout.account;
    account.models.insert(cast_.policy().models.begin(), cast_.policy().models.end());
    const auto minds = minds_in(last);
    const auto& signals = last.signals_of(cast_.batch(), &run - cast_.batch().runs.data());
    int tokens = 0;
    int overruled = 0;
    for (int slot = run.first; slot < run.end && !minds.empty(); ++slot) {
        const Actor& actor = cast_.batch().actors[slot];
        for (const DirectedSpan& span : history_in(last, slot))
            explain_direction(*cast_.batch().map, signals, actor, span, rollout);
        if (minds[slot].was_lost) {
            account.not_done.push_back(
                fmt::format("{} found no lane in its direction, and braked.", actor.id));
        }
        tokens += minds[slot].tokens;
        overruled += minds[slot].overruled;
    }
    if (tokens == 0) return;
    account.assumed.emplace_back("Undirected actors have no destination: the seed chooses their turns.");
    if (cast_.batch().map->graph().lanes.empty())
        account.assumed.emplace_back("There is no road, so they go straight on.");
    account.assumed.push_back(
        fmt::format("Undirected actors drive safely: the guard replaced {} of the traffic model's {} tokens.",
                    overruled, tokens));
}

}  // namespace nearmiss::traffic
