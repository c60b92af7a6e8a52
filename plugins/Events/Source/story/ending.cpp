#include "plugins/Events/Source/story/clauses.h"
#include "plugins/Events/Source/story/writing.h"
#include "runtime/scenario/story/vocabulary.h"

// How the exact motion ends: reactions, and the stop trigger.

namespace nearmiss::scene {
namespace {

/// After the last action or encounter, so that what it causes is seen.
constexpr double seconds_after = 2;

double end_of(std::span<const Step> steps) {
    return steps.empty() ? 0 : std::ranges::max(steps, {}, &Step::end).end;
}

/// Until when the story lasts, whatever its events do.
double least_length(const Stage& stage) {
    return next_frame(std::max({least_event_seconds, stage.last_encounter + seconds_after,
                                end_of(stage.ego().steps) + seconds_after}));
}

/// What is expected at `time`: the last event of another before it, and a delay.
Trigger trigger_for(const Draft& draft, double time) {
    Clause condition = time_reaches(text_of(time));
    double latest = 0;
    for (const PlayerStory& own : std::span(draft.players).subspan(1)) {
        for (std::size_t index = 0; index < own.events.size(); ++index) {
            const double start = own.steps[index].front().start;
            if (own.events[index].is_optional || start <= latest || start > time) continue;
            latest = start;
            condition = has_begun(own.events[index], time - start);
        }
    }
    return {{condition}};
}

Trigger reaction_trigger(const Draft& draft, double time) {
    const Stage& stage = draft.stage;
    if (!stage.obstacle || !stage.players[*stage.obstacle].steps.empty() || !stage.ego().steps.empty() ||
        time > reaction_time(stage))
        return trigger_for(draft, time);
    return {{{"ttc",
              {{"actor", draft.players.front().id},
               {"other", draft.players[*stage.obstacle].id},
               {"direction", "longitudinal"},
               {"along", "road"},
               {"rule", "at most"},
               {"value", text_of(noticed_at_seconds)},
               {"delay", text_of(usual::reaction)}}}}};
}

void hand_back(PlayerStory& own, const char* name, Trigger trigger) {
    own.supporting.push_back({.name = own.id + " " + name,
                              .actors = {own.id},
                              .trigger = std::move(trigger),
                              .actions = {{"hand_back"}},
                              .is_optional = true});
}

/// None if it must not react, or has nothing to react to.
std::optional<double> egos_reaction_time(const Stage& stage) {
    const auto time = reaction_time(stage);
    if (!time || stage.ego_exact_until >= stage.seconds()) return std::nullopt;
    return std::max(*time, time_of(frame_nearest(stage.ego_exact_until)));
}

void brake_after_contact(Draft& draft) {
    constexpr double rate = 8;
    PlayerStory& ego = draft.players.front();
    std::vector<std::string> others;
    for (const PlayerStory& own : std::span(draft.players).subspan(1)) others.push_back(own.id);
    ego.supporting.push_back(
        {.name = ego.id + " brakes after a contact",
         .actors = {ego.id},
         .trigger = {{{"contact", {{"actor", ego.id}, {"others", story::field_of_ids(others)}}}}},
         .actions = {{"speed", {{"speed", "0"}, {"rate", text_of(within_grip(draft.stage.grip, rate))}}}},
         .is_optional = true});
}

}  // namespace

std::optional<double> reaction_time(const Stage& stage) {
    if (!stage.hazard_time) return std::nullopt;
    return time_of(frame_nearest(*stage.hazard_time + usual::reaction));
}

std::optional<int> unavoided_contact(const Stage& stage) {
    std::optional<int> first;
    for (const Player& other : std::span(stage.players).subspan(1)) {
        const auto frame = egos_reaction_time(stage) ? std::nullopt : stage.first_contact(stage.ego(), other);
        if (frame && (!first || frame < first)) first = frame;
    }
    return first;
}

void add_reactions(Draft& draft) {
    const Stage& stage = draft.stage;
    const Trigger at_the_end{{time_reaches(text_of(std::max(stage.seconds(), least_length(stage))))}};
    PlayerStory& ego = draft.players.front();
    if (const auto time = egos_reaction_time(stage)) {
        hand_back(ego, "reacts", reaction_trigger(draft, *time));
    } else if (unavoided_contact(stage) && stage.way.turns() == 0) {
        brake_after_contact(draft);
    } else if (stage.ego().final_speed() != 0 && !unavoided_contact(stage) &&
               !ego.part.does(Deed::no_reaction)) {
        hand_back(ego, "drives on by itself", at_the_end);
    }
    for (PlayerStory& own : draft.players) {
        if (!own.player.is_follower) continue;
        // One with deeds of its own does them first.
        const auto time = reaction_time(stage);
        if (time && !own.events.empty() && end_of(own.player.steps) > *time)
            hand_back(own, "reacts", {{has_ended(own.events.back())}});
        else
            hand_back(own, "reacts", time ? reaction_trigger(draft, *time) : at_the_end);
    }
}

Trigger stop_trigger(const Draft& draft) {
    // For an event that waits for an ego which never comes.
    constexpr double longest_wait = 30;
    double expected = least_length(draft.stage);
    std::map<std::size_t, Clause> last_of_parts;
    for (const PlayerStory& own : std::span(draft.players).subspan(1)) {
        double latest = -1;
        for (std::size_t index = 0; index < own.events.size(); ++index) {
            if (own.events[index].is_optional || end_of(own.steps[index]) < latest) continue;
            latest = end_of(own.steps[index]);
            last_of_parts[own.player.part] = has_ended(own.events[index], seconds_after);
        }
        expected = std::max(expected, next_frame(latest));
    }
    Trigger stop{{time_reaches(text_of(least_length(draft.stage)))}};
    for (const auto& [part, condition] : last_of_parts) stop.front().push_back(condition);
    if (!last_of_parts.empty()) stop.push_back({time_reaches(text_of(expected + longest_wait))});
    return stop;
}

}  // namespace nearmiss::scene
