#include "runtime/sim/story_step.h"

#include "kernels/threads.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/scenario.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/impact/collisions.h"
#include "runtime/sim/manoeuvre_grip.h"

namespace nearmiss {
namespace {

template <class Slots>
auto part_of(Slots& by_slot, const Run& run) {
    return std::span(by_slot).subspan(run.first, run.end - run.first);
}

story::ActorStates states_of(Frame& frame, const Run& run) {
    return {part_of(frame.states, run), part_of(frame.present, run), part_of(frame.follows_order, run)};
}

/// Calls `work` for each run whose story still plays, on all threads.
template <class Work>
void for_each_player(const Batch& batch, Frame& frame, const Work& work) {
    std::vector<StoryState::OfRun>& runs = story_state_of(frame).runs;
    const auto plays = [](const StoryState::OfRun& run) { return run.player && !run.last_frame; };
    if (std::ranges::none_of(runs, plays)) return;
    kernels::share_out(static_cast<int>(runs.size()), [&](int index) {
        if (plays(runs[index])) work(index, batch.runs[index], *runs[index].player);
    });
}

void note_lamps_and_lights(int index, const Run& run, const story::Player& player, Frame& frame) {
    for (const int actor : player.actors()) {
        std::vector<LampChange>& changes = story_state_of(frame).slots[run.first + actor].lamps;
        const Lamps& lamps = player.world().entities[actor].lamps;
        if (lamps != (changes.empty() ? Lamps{} : changes.back().lamps))
            changes.push_back({frame.number, lamps});
    }
    if (!player.script().switched_lights.empty()) frame.signals[index] = player.world().signals;
}

void begin_manoeuvre(const Batch& batch, int slot, const Manoeuvre& manoeuvre, Frame& frame) {
    StoryState::OfSlot& own = story_state_of(frame).slots[slot];
    Actor actor = batch.actors[slot];
    actor.start = frame.states[slot];
    Track planned = laid_out(manoeuvre, actor.start, frame.number);
    std::optional<Track> limited = batch.imported.contains(actor.id)
                                       ? std::nullopt
                                       : limited_by_grip(*batch.map, actor, planned, batch.grip);
    own.lacked_grip |= limited.has_value();
    own.manoeuvre = std::make_shared<const Track>(std::move(limited ? *limited : planned));
}

/// A trailer is whatever the vehicle that tows it is.
bool is_storyboards(const story::World& world, const story::Entity& entity) {
    if (entity.tow >= 0) return is_storyboards(world, world.entities[entity.tow]);
    return entity.body.is_ideal && !entity.is_planned && (entity.owns_speed || entity.owns_steering);
}

void command_run(const Batch& batch, int index, story::Player& player, Frame& frame) {
    const Run& run = batch.runs[index];
    std::vector<StoryState::OfSlot>& slots = story_state_of(frame).slots;
    StoryState::OfRun& commands = story_state_of(frame).runs[index];
    for (const auto& [actor, direction] : player.move()) {
        const int slot = run.first + actor;
        const Manoeuvre* manoeuvre = direction ? std::get_if<Manoeuvre>(direction) : nullptr;
        slots[slot].manoeuvre.reset();
        if (manoeuvre) begin_manoeuvre(batch, slot, *manoeuvre, frame);
        std::erase_if(commands.orders, [&](const Order& order) { return order.slot == slot; });
        commands.orders.push_back({slot, direction && !manoeuvre ? std::shared_ptr<const Direction>(
                                                                       player.script().story, direction)
                                                                 : nullptr});
    }
    for (const int actor : player.actors()) {
        const int slot = run.first + actor;
        if (!frame.present[slot]) continue;
        const story::Entity& entity = player.world().entities[actor];
        const Track* track = slots[slot].manoeuvre.get();
        slots[slot].is_as_written =
            is_storyboards(player.world(), entity) || (track && batch.imported.contains(entity.id));
        if (entity.is_owned()) {
            commands.dictated.push_back({slot, player.world().state_of(entity), player.stays(actor)});
        } else if (track && (track->at(frame.number + 1) || track->states.back().speed == 0)) {
            ActorState next = track->continued_to(frame.number + 1);
            next.z = frame.states[slot].z;
            commands.dictated.push_back({slot, next, !track->at(frame.number + 1)});
        }
    }
    for (const Dictated& each : commands.dictated) {
        StoryState::OfSlot& own = slots[each.slot];
        if (own.first_frame == frame.number - own.exact_frames) ++own.exact_frames;
    }
}

/// Whether the story moves the actor from its first frame on, if nothing hands it back.
bool is_always_exact(const Actor& actor, const story::Entity& entity,
                     std::span<const DirectionRef> directions, int last_frame) {
    if (entity.is_planned || entity.is_owned() || (actor.type == ActorType::object && entity.speed == 0))
        return directions.empty();
    if (directions.size() != 1 || directions.front().frame.value_or(last_frame + 1) > actor.first_frame)
        return false;
    const auto* manoeuvre = std::get_if<Manoeuvre>(directions.front().direction);
    if (!manoeuvre) return false;
    const Track track = laid_out(*manoeuvre, actor.start, actor.first_frame);
    return track.states.back().speed == 0 || track.end_frame() > last_frame;
}

}  // namespace

void begin_stories(const Batch& batch, bool has_traffic, Frame& frame) {
    static const auto empty = std::make_shared<const Story>();
    frame.story = StoryState{std::vector<StoryState::OfRun>(batch.runs.size()),
                             std::vector<StoryState::OfSlot>(batch.slots())};
    frame.signals.resize(batch.runs.size());
    for (int index = 0; index < std::ssize(batch.runs); ++index) {
        const Run& run = batch.runs[index];
        const auto& story = run.story ? run.story : empty;
        if (has_traffic && story->events.empty() && story->initial.empty() && story->stop.empty() &&
            story->parameters.empty())
            continue;
        const story::Player& player = story_state_of(frame).runs[index].player.emplace(
            story,
            story::Setting{batch.roads, part_of(batch.actors, run), run.signals, batch.grip,
                           batch.has_planner, has_traffic, batch.surroundings},
            states_of(frame, run));
        note_lamps_and_lights(index, run, player, frame);
    }
}

void command_actors(const Batch& batch, Frame& frame) {
    frame.dictated.clear();
    frame.orders.clear();
    for_each_player(batch, frame, [&](int index, const Run& /*run*/, story::Player& player) {
        command_run(batch, index, player, frame);
    });
    for (StoryState::OfRun& run : story_state_of(frame).runs) {
        frame.dictated.insert(frame.dictated.end(), run.dictated.begin(), run.dictated.end());
        frame.orders.insert(frame.orders.end(), run.orders.begin(), run.orders.end());
        run.dictated.clear();
        run.orders.clear();
    }
}

void merge_moves(const Batch& batch, Frame& frame) {
    for (const Dictated& each : frame.dictated) {
        frame.states[each.slot] = each.state;
        frame.directed[each.slot] = frame.follows_order[each.slot] = false;
    }
    for_each_player(batch, frame, [&](int /*index*/, const Run& run, story::Player& player) {
        player.merge(states_of(frame, run));
        for (const int actor : player.actors()) {
            const int slot = run.first + actor;
            const story::Entity& entity = player.world().entities[actor];
            if (entity.is_owned())
                frame.directed[slot] = entity.body.is_ideal || (entity.on_path.first != nullptr);
            std::shared_ptr<const Track>& track = story_state_of(frame).slots[slot].manoeuvre;
            if (!track) continue;
            frame.directed[slot] = track->at(frame.number + 1) != nullptr;
            frame.follows_order[slot] = track->at(frame.number + 2) != nullptr;
            if (!frame.follows_order[slot]) track.reset();
        }
    });
}

void observe_frame(const Batch& batch, Frame& frame) {
    for_each_player(batch, frame, [&](int index, const Run& run, story::Player& player) {
        for (int slot = run.first; batch.has_impacts && slot < run.end; ++slot) {
            if (!has_crashed(frame, slot)) continue;
            player.crash(slot - run.first);
            story_state_of(frame).slots[slot].manoeuvre.reset();
        }
        player.observe(states_of(frame, run));
        note_lamps_and_lights(index, run, player, frame);
    });
}

void explain_story(const Batch& batch, std::size_t index, const Frame& last, Rollout& rollout) {
    const StoryState& state = story_state_of(last);
    const std::optional<story::Player>& player = state.runs[index].player;
    if (!player) return;
    player->explain(rollout);
    for (const int actor : player->actors()) {
        const int slot = batch.runs[index].first + actor;
        const StoryState::OfSlot& own = state.slots[slot];
        const story::Entity& entity = player->world().entities[actor];
        if (own.lacked_grip) {
            rollout.account.not_done.push_back(fmt::format(
                "The manoeuvre of {} needs more than the road's grip of {} g, so it is followed only "
                "as far as that allows.",
                entity.id, batch.grip));
        }
        const Track* track = entity.id == ego_id ? rollout.find_track(ego_id) : nullptr;
        if (!track || own.exact_frames == 0 || entity.body.is_ideal || batch.imported.contains(entity.id))
            continue;
        const auto crashes_in = [&](int frame) {
            return entity.has_crashed && std::ranges::count(rollout.impacts, frame, &Impact::frame) > 0;
        };
        if (own.exact_frames + 1 < std::ssize(track->states) &&
            !crashes_in(track->first_frame + own.exact_frames)) {
            rollout.account.assumed.push_back(
                fmt::format("The ego moves exactly as asked until {:.1f} s. From then on the traffic model "
                            "drives it, and reacts.",
                            time_of(track->first_frame + own.exact_frames)));
        } else if (!own.lacked_grip) {
            rollout.account.assumed.emplace_back("The ego moves exactly as asked, and does not react.");
        }
    }
}

bool is_in_story(const StoryState::OfRun& run, int actor) {
    return run.player && std::ranges::binary_search(run.player->script().named_actors, actor);
}

bool appears_on_time(const StoryState::OfRun& run, int actor) {
    return !run.last_frame &&
           (!run.player || !is_in_story(run, actor) || run.player->world().entities[actor].is_awaited);
}

bool needs_traffic(const Batch& batch, RolloutLength length) {
    const auto hands_back = [](const Event& event) {
        return std::ranges::count(event.actions, "hand_back", &Clause::kind) > 0;
    };
    for (const Run& run : batch.runs) {
        const auto story = run.story ? run.story : std::make_shared<const Story>();
        if (std::ranges::any_of(story->initial, hands_back) || std::ranges::any_of(story->events, hands_back))
            return true;
        const auto actors = part_of(batch.actors, run);
        const auto directed = directed_actors(*story);
        // Most scenarios have someone whom the story leaves alone.
        if (story->initial.empty() && std::ranges::any_of(actors, [&](const Actor& actor) {
                return actor.type != ActorType::object && !(batch.has_planner && actor.id == ego_id) &&
                       !directed.contains(actor.id);
            }))
            return true;
        std::vector<ActorState> states;
        std::vector<std::uint8_t> present;
        for (const Actor& actor : actors) {
            states.push_back(actor.start);
            present.push_back(actor.first_frame == 0);
        }
        const story::Player player(story, {batch.roads, actors, run.signals, batch.grip, batch.has_planner},
                                   {states, present, {}});
        const auto directions = directions_by_actor(*story);
        const bool may_last_longer = !length.is_fixed && !timetable_of(*story);
        for (std::size_t index = 0; index < actors.size(); ++index) {
            const story::Entity& entity = player.world().entities[index];
            const auto own = entity.is_planned ? directions.end() : directions.find(actors[index].id);
            if (!is_always_exact(actors[index], entity,
                                 own == directions.end() ? std::span<const DirectionRef>() : own->second,
                                 frame_nearest(may_last_longer ? max_seconds : length.seconds)))
                return true;
        }
    }
    return false;
}

}  // namespace nearmiss
