#include "plugins/Events/Source/story/actions.h"
#include "plugins/Events/Source/story/clauses.h"
#include "plugins/Events/Source/story/writing.h"
#include "runtime/sim/play_alone.h"

namespace nearmiss::scene {
namespace {

/// Where the ego is at the meeting. It follows the gap.
Clause egos_place(const Draft& draft, const Player& player, std::string role) {
    const Stage& stage = draft.stage;
    const ActorState state = stage.state_at(stage.ego(), player.timing->time);
    const std::string gap = gap_of(draft, player);
    if (gap.find('$') == std::string::npos) return place_of(stage, stage.ego(), state, std::move(role));
    Clause place = world_place(state, std::move(role));
    place.fields["ahead"] = draft.change_of("-" + gap);
    return place;
}

/// The ego's time or else its distance to the meeting, with the value that is first passed at `time`. The
/// value lies between those of two frames, so that another ego is as often early as late.
std::optional<Clause> approach_condition(const Draft& draft, const Player& player, double time) {
    const Stage& stage = draft.stage;
    const Vec2 goal = stage.state_at(stage.ego(), player.timing->time).position;
    for (const bool is_time : {true, false}) {
        const auto measure = [&](int frame) {
            const ActorState state = stage.state_at(stage.ego(), time_of(frame));
            const double metres = distance(state.position, goal);
            const bool approaches = (inverse(state.pose()) * goal).x * state.speed > 0;
            return !is_time ? metres : approaches ? metres / std::abs(state.speed) : HUGE_VAL;
        };
        const int frame = frame_nearest(time);
        const double value = (measure(frame - 1) + measure(frame)) / 2;
        bool is_first = std::isfinite(value) && measure(frame) < value;
        for (int earlier = 0; is_first && earlier < frame; ++earlier) is_first = measure(earlier) > value;
        if (is_first)
            return Clause{is_time ? "ttc" : "distance",
                          {{"actor", draft.players.front().id},
                           {"between", "reference points"},
                           {"rule", "at most"},
                           {"value", text_of(value)}},
                          {egos_place(draft, player, "place")}};
    }
    return std::nullopt;
}

void trigger_by_places(const Draft& draft, PlayerStory& own) {
    const Player& player = own.player;
    for (std::size_t index = 0; index < own.events.size(); ++index) {
        const Step& step = own.steps[index].front();
        if (step.start == 0) continue;
        if (step.is_at_a_place) {
            const double metres = draft.stage.station_at(player, step.start - frame_seconds / 2) - player.s;
            // A start that moves with the speed moves the distance too.
            const auto& place = own.start.actions.front().parts.front().fields;
            const std::string moved =
                place.contains("ahead")
                    ? " - (" + place.at("ahead").substr(2, place.at("ahead").size() - 3) + ")"
                    : "";
            own.events[index].trigger = {
                {{"travelled", {{"actor", own.id}, {"value", draft.field(text_of(metres) + moved)}}}}};
        } else if (index == 0 && step.start < player.timing->time && !own.part.asked.has(Key::start)) {
            if (const auto condition = approach_condition(draft, player, step.start))
                own.events.front().trigger = {{*condition}};
        }
    }
}

/// None if it has too little time between setting off and its steady speed, or other things to do.
std::optional<Event> synchronisation_of(const Draft& draft, const PlayerStory& own) {
    constexpr double least_seconds = 0.5, rounding = 1e-3;
    const Player& player = own.player;
    const Timing& timing = *player.timing;
    const auto before =
        std::ranges::count_if(player.steps, [&](const Step& step) { return step.start < timing.time; });
    const bool sets_off = before == 1 && player.steps.front().kind == Step::Kind::speed &&
                          player.steps.front().to > player.speed;
    const ActorState state = draft.stage.state_at(player, timing.time);
    if (!timing.steady_seconds || before > (sets_off ? 1 : 0) || state.speed <= 0 ||
        (sets_off ? player.steps.front().end : 0) + least_seconds + *timing.steady_seconds > timing.time)
        return std::nullopt;
    Event event{.name = own.id + " is synchronised with the ego", .actors = {own.id}, .is_optional = true};
    if (sets_off) event.trigger = {{has_ended(own.events.front())}};
    event.actions.push_back(
        {"synchronise",
         {{"other", draft.players.front().id},
          {"speed",
           std::abs(state.speed - player.speed) < rounding ? draft.speed_of(player) : text_of(state.speed)},
          {"steady_time", text_of(*timing.steady_seconds)}},
         {place_of(draft.stage, player, state), egos_place(draft, player, "other_place")}});
    return event;
}

/// Synchronising expects the ego to keep its speed. So it would spoil the meeting with one that is laid out
/// to slow for a turn, and is kept only where it changes nothing for the ego as it was laid out.
void drop_harmful_synchronisations(Draft& draft) {
    constexpr double unnoticed_metres = 0.03, unnoticed_speed = 0.1;
    const Stage& stage = draft.stage;
    std::vector<Actor> actors;
    for (const PlayerStory& own : draft.players) actors.push_back(actor_of(stage, own.player, own.id));
    Batch batch = stage.road;
    batch.add(actors, {}, 0, draft.story());
    const Rollout rollout = std::move(play_alone(batch, {stage.seconds(), true}).front());
    for (PlayerStory& own : draft.players) {
        const Track* track = rollout.find_track(own.id);
        if (!own.player.timing || own.supporting.empty()) continue;
        bool is_same = track != nullptr;
        for (int frame = 0; is_same && frame <= frame_nearest(own.player.timing->time); ++frame) {
            const ActorState played = track->continued_to(frame),
                             expected = stage.state_at(own.player, time_of(frame));
            is_same = distance(played.position, expected.position) < unnoticed_metres &&
                      std::abs(played.speed - expected.speed) < unnoticed_speed;
        }
        if (!is_same) own.supporting.clear();
    }
}

}  // namespace

void trigger_by_meetings(Draft& draft) {
    bool is_any_synchronised = false;
    for (PlayerStory& own : draft.players) {
        if (!own.player.timing) continue;
        trigger_by_places(draft, own);
        if (auto event = synchronisation_of(draft, own)) {
            own.supporting.push_back(std::move(*event));
            is_any_synchronised = true;
        }
    }
    if (is_any_synchronised) drop_harmful_synchronisations(draft);
}

}  // namespace nearmiss::scene
