#include "runtime/metrics/hazards/encounters.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "runtime/core/phrase.h"
#include "runtime/metrics/hazards/continuation.h"
#include "runtime/metrics/hazards/hazards.h"
#include "runtime/metrics/hazards/scripted_actions.h"
#include "runtime/metrics/route_progress.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/trailers.h"
#include "runtime/sim/closest.h"

namespace nearmiss {
namespace {

constexpr int frames_foreseen = 600 * frames_per_second;
/// For an encounter that has begun.
constexpr int frames_followed = 60 * frames_per_second;
/// In m/s.
constexpr double least_closing_speed = 0.1;
/// Whatever the speeds, what happens this near is in plain view of the ego.
constexpr double near_metres = 50;
/// An ego below this share of the reference's speed is crawling.
constexpr double least_share_of_speed = 1.0 / 3;

/// Also for one who comes up from behind.
bool is_near(const ActorPair& pair, int frame, double seconds = reach_seconds) {
    return pair.has(frame) &&
           pair.clearance_at(frame) <=
               std::max(near_metres, seconds * std::max(pair.speed_at(frame),
                                                        std::abs(pair.other_track.at(frame)->speed)));
}

bool is_closing_in(const ActorPair& pair, int frame) {
    return pair.has(frame - 1) && pair.has(frame) &&
           pair.clearance_at(frame - 1) - pair.clearance_at(frame) >= least_closing_speed * frame_seconds;
}

Shortfall out_of_position(const Actor& actor, int frame) {
    return {fmt::format(phrase("the ego was not in position when {} acted, at {:.1f} s"), actor.id,
                        time_of(frame)),
            frame, actor.id};
}

}  // namespace

Encounters::Encounters(const Scenario& scenario, const Rollout& rollout, std::span<const EventRecord> records)
    : scenario_(scenario),
      rollout_(rollout),
      ego_(scenario.actor(ego_id)),
      driven_(*rollout.find_track(ego_id)),
      reference_(scenario, rollout),
      hazards_(hazards_of(scenario, rollout)),
      directed_(directed_actors(scenario.story)) {
    std::map<std::string_view, const Actor*> actors;
    for (const Actor& actor : scenario.actors) actors[actor.id] = &actor;
    for (const Track& track : rollout.tracks) {
        const Actor* actor = actors.at(track.actor);
        if (!is_or_trails(scenario.actors, *actor, ego_id)) others_[track.actor] = {actor, &track};
    }
    for (const auto& [id, directions] : directions_by_actor(scenario.story)) {
        with_directions_.insert(id);
        const auto* manoeuvre = std::get_if<Manoeuvre>(directions.back().direction);
        const EventRecord& record = records[directions.back().event - scenario.story.events.data()];
        if (manoeuvre && !record.starts.empty()) manoeuvres_[id] = {manoeuvre, record.starts.back()};
    }
}

bool Encounters::is_other(const std::string& id) const {
    return others_.contains(id);
}

ActorPair Encounters::as_driven(const Actor& actor) const {
    return {ego_, driven_, actor, *others_.at(actor.id).second};
}

bool Encounters::is_cast(const Actor& actor) const {
    return scenario_.request && scenario_.request->casts(actor.id);
}

std::optional<double> Encounters::offset_of(const ActorState& state) {
    return offset_from(reference_.route(), state);
}

bool Encounters::is_in_the_way(const Actor& actor, const ActorState& state) {
    constexpr double margin = 0.5;
    return std::abs(offset_of(state).value_or(HUGE_VAL)) < (ego_.size.width + actor.size.width) / 2 + margin;
}

double Encounters::along(const Track& track, int frame) {
    return reference_.route().project(track.at(frame)->position).s;
}

bool Encounters::is_ahead(const ActorPair& pair, int frame) {
    return along(pair.other_track, frame) > along(pair.ego_track, frame);
}

/// Whether, in that frame, the ego is behind another hazard which is in its way before `place`, and no faster
/// than `most_speed`.
bool Encounters::is_held_back(const Actor& from, Vec2 place, int frame, double most_speed) {
    frame = std::min(frame, driven_.end_frame() - 1);
    return std::ranges::any_of(hazards_ | std::views::join, [&](const Actor* other) {
        if (other == &from || !is_other(other->id)) return false;
        const ActorPair pair = as_driven(*other);
        return pair.has(frame) && std::abs(pair.other_track.at(frame)->speed) <= most_speed &&
               pair.is_within(frame, reach_seconds) && is_in_the_way(*other, *pair.other_track.at(frame)) &&
               is_ahead(pair, frame) && along(pair.other_track, frame) < reference_.route().project(place).s;
    });
}

int Encounters::first_reached() const {
    int frame = driven_.end_frame() - 1;
    for (const Actor* actor : hazards_ | std::views::join) {
        if (is_other(actor->id))
            frame = std::min(frame, as_driven(*actor).first_within(reach_seconds).value_or(frame));
    }
    return frame;
}

bool Encounters::blocks_ego(int frame) {
    return std::ranges::any_of(hazards_ | std::views::join, [&](const Actor* actor) {
        if (!is_other(actor->id)) return false;
        const ActorPair pair = as_driven(*actor);
        if (!pair.has(frame) || !is_in_the_way(*actor, *pair.other_track.at(frame)) || !is_ahead(pair, frame))
            return false;
        // One that drives away holds back only an ego that has come up to it.
        if (pair.other_track.at(frame)->speed > crawling_speed && !pair.first_within(0)) return false;
        const std::optional<int> reached = pair.first_within(reach_seconds);
        return reached &&
               pair.clearance_at(frame) <= std::max(reach_metres, reach_seconds * pair.speed_at(*reached));
    });
}

bool Encounters::has_kept_up(const ActorPair& pair, int frame, const ActorPair& expected,
                             int expected_frame) {
    // A planner may have slowed down by a third.
    constexpr double most_delay = 1.5;
    if (!expected.is_within(expected_frame, criticality_horizon)) return true;
    if (!pair.has(frame) || (is_ahead(expected, expected_frame) && !is_ahead(pair, frame))) return false;
    // How fast an ego should pull away is not known.
    if (ego_.start.speed <= 0 || expected.speed_at(expected_frame) <= 0) return true;
    return pair.is_within(frame, std::max(reach_seconds, most_delay * expected.clearance_at(expected_frame) /
                                                             expected.speed_at(expected_frame)));
}

/// Without a road user, a light or a junction before it.
bool Encounters::crawls(int frame, double expected_speed) {
    const ActorState* state = driven_.at(frame);
    return state && state->speed < least_share_of_speed * expected_speed &&
           !has_cause_to_slow(scenario_, rollout_, driven_, frame);
}

bool Encounters::is_in_position(const Stimulus& stimulus) {
    const ActorPair pair = as_driven(stimulus.actor);
    const int start = std::max(stimulus.start, pair.other_track.first_frame);
    if (stimulus.is_synchronised) {
        const std::optional<int> reached = pair.first_within(reach_seconds);
        if (reached && crawls(std::max(*reached, start), ego_.start.speed) && !reference_.has_reacted())
            return false;
    }
    const bool is_plainly_so =
        pair.has(start) && (start == driven_.first_frame ||
                            (pair.is_within(start, reach_seconds) && is_ahead(pair, start) &&
                             driven_.at(start)->speed >= least_share_of_speed * ego_.start.speed));
    if (is_plainly_so) return true;

    const Rollout& played = reference_.played();
    const Track* track = played.find_track(stimulus.actor);
    if (!track || stimulus.event >= played.events.size() || played.events[stimulus.event].starts.empty())
        return !crawls(start, ego_.start.speed);
    const int due = std::max(played.events[stimulus.event].starts.front(), track->first_frame);
    const ActorPair expected{ego_, reference_.ego_until(played.frame_count), pair.other, *track};
    // What an actor does after the encounter is not for the ego to see.
    if (!expected.has(due) || (due > expected.nearest_frame() && !is_ahead(expected, due) &&
                               is_ahead(expected, expected.first_frame())))
        return true;
    if (pair.has(start) && is_held_back(pair.other, pair.other_track.at(start)->position, start)) return true;
    if (crawls(start, expected.ego_track.at(due)->speed) && expected.is_within(due, criticality_horizon))
        return false;
    return stimulus.waits_for_ego || has_kept_up(pair, start, expected, due);
}

bool Encounters::is_near_during(const Stimulus& stimulus) const {
    const ActorPair pair = as_driven(stimulus.actor);
    const int start = std::max(stimulus.start, pair.first_frame());
    if (stimulus.waits_for_ego && is_near(pair, start, criticality_horizon)) return true;
    return std::ranges::any_of(std::views::iota(start, std::max(start, stimulus.end) + 1),
                               [&](int frame) { return is_near(pair, frame); });
}

bool Encounters::is_felt(const Stimulus& stimulus) {
    if (is_near_during(stimulus)) return true;
    const ActorPair pair = as_driven(stimulus.actor);
    const bool prepares = stimulus.has_sequel || stimulus.start <= pair.other_track.first_frame;
    for (int frame = std::max(stimulus.start, pair.first_frame()); frame < pair.end_frame(); ++frame) {
        if (is_near(pair, frame) && (prepares || is_in_the_way(pair.other, *pair.other_track.at(frame))))
            return true;
    }
    return false;
}

bool Encounters::is_over(const std::string& id, int start, bool ends_by_design) {
    const ActorPair pair = as_driven(id);
    const int last = pair.end_frame() - 1;
    if (!pair.has(last) || is_closing_in(pair, last)) return false;
    if (ends_by_design) return time_of(last - start) >= reach_seconds || pair.is_within(last, 0);
    const int first = std::clamp(start, pair.first_frame(), last);
    return is_ahead(pair, first) && !is_ahead(pair, last) && !pair.is_within(last, 0);
}

/// The track of its manoeuvre or its log, also after the rollout's end. Empty if it has neither.
Track Encounters::script_of(const Actor& actor) const {
    if (const auto found = manoeuvres_.find(actor.id); found != manoeuvres_.end()) {
        const int frame = std::max(found->second.second, actor.first_frame);
        if (const ActorState* start = others_.at(actor.id).second->at(frame))
            return laid_out(*found->second.first, *start, frame);
    }
    const Track* logged =
        directed_.contains(actor.id) ? nullptr : replayed_track(scenario_, rollout_, actor.id);
    return logged ? *logged : Track();
}

/// The actor's track, the rest of its script, and from there along its lanes until the frame `last`.
Track Encounters::foreseen(const Actor& actor, const Track& script, int last) const {
    Track track = *others_.at(actor.id).second;
    // One of the request that drove off the map was still there to be caught up with.
    if (track.end_frame() < rollout_.frame_count && !is_cast(actor)) return track;
    while (const ActorState* state = script.at(track.end_frame())) track.states.push_back(*state);
    return continued_along_lanes(reference_.map(), std::move(track), last);
}

/// As it would be beside the reference's ego. Only exact actions depend on the ego in a way that is known.
Track Encounters::expected_track(const Actor& actor, const Track& script, int last) {
    if (directed_.contains(actor.id) && !with_directions_.contains(actor.id)) {
        const Rollout& played = reference_.played();
        if (const Track* track = played.find_track(actor.id))
            return track->end_frame() < played.frame_count && !is_cast(actor)
                       ? *track
                       : continued_along_lanes(reference_.map(), *track, last);
    }
    return foreseen(actor, script, last);
}

/// For one who comes into the ego's way from the side and leaves it again: its last frame there.
std::optional<int> Encounters::end_of_crossing(const Actor& actor, const Track& track) {
    const auto is_beside = [&](const ActorState& state) {
        return offset_of(state) && !is_in_the_way(actor, state);
    };
    if (track.states.empty() || track.states.front() == track.states.back() ||
        !is_beside(track.states.front()) || !is_beside(track.states.back()))
        return std::nullopt;
    for (int frame = track.end_frame() - 1; frame >= track.first_frame; --frame) {
        if (is_in_the_way(actor, *track.at(frame))) return frame;
    }
    return std::nullopt;
}

std::optional<Shortfall> Encounters::not_reached(const ActorPair& expected, const Track& foreseen, int last) {
    const Actor& actor = expected.other;
    const ActorPair pair = as_driven(actor);
    const std::optional<int> nearest = pair.nearest_frame();
    Shortfall shortfall{fmt::format(phrase("the ego did not reach {}: it came no nearer than {:.0f} m"),
                                    actor.id, nearest ? pair.clearance_at(*nearest) : HUGE_VAL),
                        nearest, actor.id};
    if (driven_.end_frame() == rollout_.frame_count) {
        const Track driving_on = continued_along_lanes(reference_.map(), driven_, last);
        if (const auto frame = ActorPair{ego_, driving_on, actor, foreseen}.first_within(0))
            shortfall.seconds_to_go = time_of(*frame + 1 - rollout_.frame_count);
    }
    const Vec2 place = expected.other_track.at(*expected.nearest_frame())->position;
    // Behind one that moves, the ego may yet get there.
    if (is_held_back(actor, place, rollout_.frame_count, shortfall.seconds_to_go > 0 ? 0 : max_speed))
        return std::nullopt;
    return shortfall;
}

/// The action that counts is the last one before the two are nearest.
std::optional<Shortfall> Encounters::missed_in_script(const ActorPair& expected, const Track& script) {
    const std::vector<ScriptedAction> actions = actions_in(script, reference_.route());
    if (actions.empty()) return std::nullopt;
    const Actor& actor = expected.other;
    const int nearest = *expected.nearest_frame();
    const auto after = std::ranges::upper_bound(actions, nearest, {}, &ScriptedAction::first);
    const ScriptedAction action = after == actions.begin() ? *after : *std::prev(after);
    const int start = std::max(action.first, expected.first_frame());
    if (!expected.has(start) || (start > nearest && !expected.is_within(start, reach_seconds)))
        return std::nullopt;
    const int needed = std::max(start, std::min(action.last, nearest));
    if (needed >= rollout_.frame_count)
        return Shortfall{fmt::format(phrase("the rollout ends before {} has acted"), actor.id),
                         {},
                         actor.id,
                         time_of(needed + 1 - rollout_.frame_count)};
    if (has_kept_up({ego_, driven_, actor, expected.other_track}, start, expected, start) ||
        is_held_back(actor, expected.other_track.at(start)->position, start))
        return std::nullopt;
    return out_of_position(actor, start);
}

std::optional<Shortfall> Encounters::missed(const Actor& actor) {
    const Track script = script_of(actor);
    const ActorPair pair = as_driven(actor);
    const std::optional<int> reached = pair.first_within(reach_seconds);
    const std::optional<int> crossed = end_of_crossing(actor, pair.other_track);
    const bool may_be_late = crossed && !(reached && *reached <= *crossed);
    if (reached && !may_be_late && script.states.empty()) return std::nullopt;

    const int last =
        std::max(rollout_.frame_count, script.end_frame()) + (reached ? frames_followed : frames_foreseen);
    const Track track = expected_track(actor, script, last);
    const ActorPair expected{ego_, reference_.ego_until(last), actor, track};
    if (!reached && expected.first_within(reference_.has_reacted() ? reach_seconds : 0))
        return not_reached(expected, foreseen(actor, script, last), last);
    const std::optional<int> due = expected.first_within(reach_seconds);
    if (!due) return std::nullopt;
    if (may_be_late &&
        *due <= end_of_crossing(actor, track.between(0, rollout_.frame_count)).value_or(*crossed) &&
        !is_held_back(actor, pair.other_track.at(*crossed)->position, *crossed))
        return out_of_position(actor, *crossed);
    return missed_in_script(expected, script);
}

/// For a hazard on which the ego is still closing in when their last frame together comes.
std::optional<Shortfall> Encounters::unfinished(const Actor& actor) const {
    // In m/s².
    constexpr double least_braking = 0.02;
    const ActorPair pair = as_driven(actor);
    const int end = pair.end_frame() - 1;
    if (!is_closing_in(pair, end)) return std::nullopt;
    const bool has_left_map = end + 1 < rollout_.frame_count;
    const bool is_braking =
        driven_.at(end - 1)->speed - driven_.at(end)->speed > least_braking * frame_seconds;
    // A log or a story may simply remove an actor.
    if (has_left_map ? driven_.at(end + 1) && !is_cast(actor) : is_braking) return std::nullopt;

    const int last = end + (has_left_map ? frame_nearest(criticality_horizon) : frames_followed);
    const Track own = continued_along_lanes(reference_.map(), driven_.between(end, end), last),
                theirs = continued_along_lanes(reference_.map(), pair.other_track.between(end, end), last);
    const ActorPair onward{ego_, own, actor, theirs};
    const int nearest = *onward.nearest_frame();
    if (onward.clearance_at(nearest) > 0 || nearest == end) return std::nullopt;
    const double seconds = time_of(nearest - end);
    if (!has_left_map)
        return Shortfall{fmt::format(phrase("at the end, {} is {:.1f} s from a contact with {}"), ego_id,
                                     seconds, actor.id),
                         end, actor.id, seconds};
    return Shortfall{fmt::format(phrase("where the map ends, the ego is {:.1f} s from a contact with {}"),
                                 seconds, actor.id),
                     end, actor.id};
}

std::vector<Shortfall> Encounters::untested_hazards() {
    std::vector<Shortfall> all;
    for (const std::vector<const Actor*>& actors : hazards_) {
        std::optional<Shortfall> first;
        for (const Actor* actor : actors) {
            std::optional<Shortfall> own;
            if (is_other(actor->id))
                own = missed(*actor);
            else if (actor->first_frame >= rollout_.frame_count)
                own = {fmt::format(phrase("{} appears only after the end"), actor->id),
                       {},
                       {},
                       time_of(actor->first_frame + 1 - rollout_.frame_count)};
            if (!own && is_other(actor->id) && as_driven(*actor).first_within(reach_seconds)) {
                first = unfinished(*actor);
                break;
            }
            if (!first) first = std::move(own);
        }
        if (first) all.push_back(std::move(*first));
    }
    return all;
}

}  // namespace nearmiss
