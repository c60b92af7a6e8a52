#include <set>

#include <fmt/format.h>

#include "plugins/Events/Source/story/clauses.h"
#include "plugins/Events/Source/story/writing.h"

namespace nearmiss::scene {
namespace {

/// What a gap does until its event.
enum class Trend { closes, opens, steady, other };

/// From `since` until the gap counts.
Trend trend_of(const Stage& stage, const Player& player, double since) {
    constexpr double least_speed = 0.2, wavering = 0.03;  // In m/s.
    const Spacing& spacing = *player.spacing;
    const Player& anchor = stage.players[spacing.anchor];
    double least = HUGE_VAL, most = -HUGE_VAL, last = 0;
    for (int frame = frame_nearest(since); frame <= frame_nearest(spacing.time); ++frame) {
        last = spacing.away * (stage.state_at(anchor, time_of(frame)).speed -
                               player.facing * stage.state_at(player, time_of(frame)).speed);
        least = std::min(least, last);
        most = std::max(most, last);
    }
    if (least > -wavering && most < wavering) return Trend::steady;
    if (least > -wavering && last > least_speed) return Trend::closes;
    return most < wavering && last < -least_speed ? Trend::opens : Trend::other;
}

Clause gap_condition(const Draft& draft, const PlayerStory& own, Trend trend) {
    const Spacing& spacing = *own.player.spacing;
    Clause condition{"distance",
                     {{"actor", draft.players[spacing.anchor].id},
                      {"other", own.id},
                      {"direction", "longitudinal"},
                      {"along", "road"},
                      {"rule", trend == Trend::closes ? "at most" : "at least"}}};
    const Fields& asked = own.part.asked;
    const Key key = spacing.is_uncovered || asked.has(Key::gap)     ? Key::gap
                    : asked.has(Key::headway)                       ? Key::headway
                    : asked.has(Key::ttc) && trend == Trend::closes ? Key::ttc
                                                                    : Key::gap;
    if (key == Key::gap) {
        condition.fields["where"] = spacing.away > 0 ? "ahead" : "behind";
        condition.fields["value"] = draft.field(gap_of(draft, own.player));
        return condition;
    }
    condition.kind = slot_of(key).name;
    condition.fields["value"] = draft.number(own.player.part, key, asked.values.at(key));
    if (spacing.away < 0) std::swap(condition.fields["actor"], condition.fields["other"]);
    return condition;
}

Clause ego_is_faster(const Draft& draft, const PlayerStory& own, const char* rule, std::string by) {
    return {
        "speed",
        {{"actor", draft.players.front().id}, {"other", own.id}, {"rule", rule}, {"value", std::move(by)}}};
}

/// How much faster the ego is at the start, as an expression.
std::string lag_of(const Draft& draft, const PlayerStory& own) {
    return fmt::format("({} - {})", draft.speed_of(draft.stage.ego()), draft.speed_of(own.player));
}

/// Only where the request leaves its speed open does it adapt that to the ego's.
bool may_adapt(const Draft& draft, const PlayerStory& own) {
    const Player& ego = draft.stage.ego();
    return own.player.spacing->anchor == 0 && asks_gap(own.part) && !own.part.asked.has(Key::speed) &&
           own.player.facing * own.player.speed > 0 && ego.speed > 0 &&
           own.steps.front().front().start == own.player.spacing->time &&
           ego.speed_at(own.player.spacing->time) == ego.speed;
}

/// Until `event`, which something else than the gap triggers, the gap develops as it was laid out.
void hold_until(const Draft& draft, PlayerStory& own, Event& event, Trend trend) {
    const std::string& ego = draft.players.front().id;
    Clause action{"speed", {{"other", ego}, {"speed", draft.field("-" + lag_of(draft, own))}}};
    if (trend == Trend::steady && !own.part.asked.has(Key::faster_by) &&
        !own.part.asked.has(Key::slower_by)) {
        action = {"keep_distance",
                  {{"other", ego}, {"side", own.player.spacing->away > 0 ? "ahead of" : "behind"}}};
        // Also for a headway. To hold that, it would have to brake harder than an ego that follows it.
        action.fields["distance"] = draft.field(gap_of(draft, own.player));
    }
    action.fields["is_continuous"] = "true";
    own.supporting.push_back({.name = own.id + " holds its place",
                              .actors = {own.id},
                              .trigger = {{{"event", {{"event", event.name}, {"state", "is waiting"}}}}},
                              .actions = {action},
                              .is_optional = true});
    event.actions.insert(event.actions.begin(), {"keep"});
}

/// Whenever the ego has halved the difference between their speeds, it restores that, so the gap is reached.
void keep_closing(const Draft& draft, PlayerStory& own, const Event& event) {
    constexpr double rate = 3;
    const std::string& ego = draft.players.front().id;
    const std::string lag = lag_of(draft, own);
    const bool is_slower = own.player.speed < draft.stage.ego().speed;
    own.supporting.push_back(
        {.name = own.id + (is_slower ? " lets the ego catch up" : " keeps gaining on the ego"),
         .actors = {own.id},
         .trigger = {{{"event", {{"event", event.name}, {"state", "is waiting"}}},
                      ego_is_faster(draft, own, is_slower ? "less than" : "more than",
                                    draft.field(lag + " / 2"))}},
         .actions = {{"speed", {{"other", ego}, {"speed", draft.field("-" + lag)}, {"rate", text_of(rate)}}}},
         .repeats = "1000",
         .is_optional = true});
    if (is_slower)
        own.supporting.back().trigger.front().push_back(
            {"speed", {{"actor", ego}, {"rule", "more than"}, {"value", draft.field(lag)}}});
}

/// `is_taken` says that an obstacle triggers the event.
void trigger_by_gap(const Draft& draft, PlayerStory& own, bool is_taken) {
    // So small that a headway of 2 s is still within 1 cm of its gap, in m/s.
    constexpr double noticeable_speed = 0.005;
    // An event whose gap was only assumed does not wait for it any longer than this.
    constexpr double longest_wait = 3;
    const Spacing& spacing = *own.player.spacing;
    Event* event = own.event_at(spacing.time);
    if (!event || spacing.time == 0 || !spacing.is_the_gap) return;
    const bool is_first = event == own.events.data();
    const Trend trend = trend_of(draft.stage, own.player, is_first ? 0 : spacing.time);
    if (trend == Trend::other || (trend == Trend::opens && spacing.gap <= 0)) return;
    if (is_taken || own.part.asked.has(Key::start)) {
        if (may_adapt(draft, own)) hold_until(draft, own, *event, trend);
    } else if (trend == Trend::steady) {
        // Nothing closes, so the gap holds only for as long as the ego keeps its speed.
        if (!is_first || !asks_gap(own.part) || spacing.anchor > 0) return;
        event->trigger.push_back({ego_is_faster(draft, own, "more than", text_of(noticeable_speed))});
        event->trigger.push_back({ego_is_faster(draft, own, "less than", text_of(-noticeable_speed))});
    } else if (is_first || asks_gap(own.part)) {
        if (is_first) event->trigger.front().clear();
        event->trigger.front().push_back(gap_condition(draft, own, trend));
        if (!asks_gap(own.part))
            event->trigger.push_back({time_reaches(text_of(spacing.time + longest_wait))});
        if (may_adapt(draft, own)) keep_closing(draft, own, *event);
    }
}

/// The leader leaves the lane at its distance from the obstacle. Returns whether it does.
bool trigger_by_obstacle(Draft& draft, const PlayerStory& obstacle) {
    const Spacing& spacing = *obstacle.player.spacing;
    PlayerStory& leader = draft.players[spacing.anchor];
    Event* event = leader.event_at(spacing.time);
    // A leader whose speed is fixed can have only one of two gaps.
    const bool has_own_gap =
        asks_gap(leader.part) && leader.part.asked.has(Key::speed) && !asks_gap(obstacle.part);
    if (!event || event != leader.events.data() || leader.part.asked.has(Key::start) || has_own_gap ||
        trend_of(draft.stage, obstacle.player, 0) != Trend::closes)
        return false;
    event->trigger = {{gap_condition(draft, obstacle, Trend::closes)}};
    return true;
}

}  // namespace

void trigger_by_gaps(Draft& draft) {
    const auto is_first_of_part = [&](std::size_t index) {
        return draft.players[index - 1].player.part != draft.players[index].player.part;
    };
    std::set<std::size_t> taken;
    for (std::size_t index = 1; index < draft.players.size(); ++index) {
        const std::optional<Spacing>& spacing = draft.players[index].player.spacing;
        if (spacing && spacing->is_uncovered && !taken.contains(spacing->anchor) &&
            trigger_by_obstacle(draft, draft.players[index]))
            taken.insert(spacing->anchor);
    }
    for (std::size_t index = 1; index < draft.players.size(); ++index) {
        PlayerStory& own = draft.players[index];
        if (is_first_of_part(index)) {
            if (own.player.spacing && !own.player.spacing->is_uncovered)
                trigger_by_gap(draft, own, taken.contains(index));
            continue;
        }
        // The others of a group act with the one before.
        const PlayerStory& before = draft.players[index - 1];
        if (!own.player.timing && !own.events.empty() && own.player.steps == before.player.steps)
            own.events.front().trigger = {{has_begun(before.events.front())}};
    }
}

void trigger_by_order(Draft& draft) {
    for (PlayerStory& own : draft.players) {
        const auto leader =
            std::ranges::find(draft.players, own.part.party(Key::after),
                              [](const PlayerStory& each) { return std::optional(each.player.part); });
        if (leader == draft.players.end() || leader->events.empty() || own.events.empty()) continue;
        const double delay = own.steps.front().front().start - leader->steps.front().front().start;
        if (delay > 0) own.events.front().trigger = {{has_begun(leader->events.front(), delay)}};
    }
}

}  // namespace nearmiss::scene
