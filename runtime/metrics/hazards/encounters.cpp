#include "runtime/metrics/hazards/encounters.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "runtime/core/phrase.h"
#include "runtime/metrics/hazards/actor_pair.h"
#include "runtime/metrics/hazards/continuation.h"
#include "runtime/metrics/hazards/hazards.h"
#include "runtime/metrics/route_progress.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/closest.h"
#include "runtime/sim/directed_path.h"

namespace nearmiss {
namespace {

constexpr int frames_foreseen = 600 * frames_per_second;

/// For an encounter that has begun.
constexpr int frames_followed = 60 * frames_per_second;

/// Frames in which a hazard changes its speed or moves across the ego's route, with short pauses at most.
struct Action {
    int first = 0;
    int last = 0;
};

/// Holds the ego's encounters against those of a reference: the recorded ego, or else one that keeps its
/// first speed.
class Encounters {
public:
    Encounters(const Scenario& scenario, const Rollout& rollout)
        : scenario_(scenario),
          rollout_(rollout),
          ego_(scenario.actor(ego_id)),
          driven_(*rollout.find_track(ego_id)),
          map_(road_map_of(scenario.road)),
          hazards_(hazards_of(scenario, rollout)) {
        constexpr double sight = 150;
        const double top_speed = std::ranges::max(driven_.states, {}, &ActorState::speed).speed;
        int end = rollout.frame_count;
        for (const Actor* actor : hazards_ | std::views::join)
            end = std::max(end, script_of(*actor).end_frame());
        if (!hazards_.empty())
            route_ = route_of_ego(scenario, sight + std::max(top_speed, 0.0) * time_of(end));
    }

    std::vector<UntestedHazard> untested() {
        std::vector<UntestedHazard> all;
        for (const std::vector<const Actor*>& actors : hazards_) {
            std::optional<UntestedHazard> first;
            for (const Actor* actor : actors) {
                std::optional<UntestedHazard> own = missed(*actor);
                if (!own && as_driven(*actor).first_within(reach_seconds)) {
                    first = unfinished(*actor);
                    break;
                }
                if (!first) first = std::move(own);
            }
            if (first) all.push_back(std::move(*first));
        }
        return all;
    }

private:
    ActorPair as_driven(const Actor& actor) const {
        return {ego_, driven_, actor, *rollout_.find_track(actor.id)};
    }
    bool is_cast(const Actor& actor) const { return scenario_.request && scenario_.request->casts(actor.id); }

    int first_directed_frame(const Actor& actor) const {
        const auto directions = directions_of(scenario_.story, actor.id);
        return std::max(actor.first_frame, directions.empty() ? 0 : directions.back().frame.value_or(0));
    }
    bool is_recorded() const { return recorded_route(scenario_) != nullptr; }

    Track reference_until(int last) const {
        if (!is_recorded()) return unreacting(*map_, scenario_, last);
        return continued_along_lanes(*map_, *recorded_route(scenario_), last);
    }

    /// None before the route's start or beyond its end.
    std::optional<double> offset_of(const ActorState& state) const {
        const Projection place = route_.project(state.position);
        return place.s > 0 && place.s < route_.length() ? std::optional(place.offset) : std::nullopt;
    }
    bool is_in_the_way(const Actor& actor, const ActorState& state) const {
        constexpr double margin = 0.5;
        return std::abs(offset_of(state).value_or(HUGE_VAL)) <
               (ego_.size.width + actor.size.width) / 2 + margin;
    }
    double along(const Track& track, int frame) const { return route_.project(track.at(frame)->position).s; }
    bool is_ahead(const ActorPair& pair, int frame) const {
        return along(pair.other_track, frame) > along(pair.ego_track, frame);
    }

    /// What the actor does whatever the ego does, also after the rollout's end. Empty if it reacts.
    Track script_of(const Actor& actor) const {
        const auto directions = directions_of(scenario_.story, actor.id);
        const auto* manoeuvre =
            directions.empty() ? nullptr : std::get_if<Manoeuvre>(directions.back().direction);
        const ActorState* start = rollout_.find_track(actor.id)->at(first_directed_frame(actor));
        if (manoeuvre && start) return laid_out(*manoeuvre, *start, first_directed_frame(actor));
        const Track* logged =
            is_directed(scenario_.story, actor.id) ? nullptr : replayed_track(scenario_, rollout_, actor.id);
        return logged ? *logged : Track();
    }

    /// Any direction but an exact manoeuvre is one action, of which only the start is known.
    std::vector<Action> actions_of(const Actor& actor, const Track& script) const {
        // In m/s² and m/s, over half a second, so that a recording's noise stays under them.
        constexpr double least_acceleration = 0.5;
        constexpr double least_lateral_speed = 0.2;
        constexpr int span = frames_per_second / 2;
        if (script.states.empty() && is_directed(scenario_.story, actor.id))
            return {{first_directed_frame(actor), first_directed_frame(actor)}};
        std::vector<Action> actions;
        for (int frame = script.first_frame; frame + span < script.end_frame(); frame += span) {
            const ActorState &from = *script.at(frame), &to = *script.at(frame + span);
            if (from == to) continue;
            const std::optional<double> before = offset_of(from), after = offset_of(to);
            if (std::abs(to.speed - from.speed) < least_acceleration * time_of(span) &&
                !(before && after && std::abs(*after - *before) > least_lateral_speed * time_of(span)))
                continue;
            if (actions.empty() || time_of(frame - actions.back().last) > reach_seconds)
                actions.push_back({frame});
            actions.back().last = frame + span;
        }
        return actions;
    }

    /// For one who comes into the ego's way from the side and leaves it again: its last frame there.
    std::optional<int> end_of_crossing(const Actor& actor, const Track& script) const {
        const auto is_beside = [&](const ActorState& state) {
            return offset_of(state) && !is_in_the_way(actor, state);
        };
        if (script.states.empty() || !is_beside(script.states.front()) || !is_beside(script.states.back()))
            return std::nullopt;
        for (int frame = script.end_frame() - 1; frame >= script.first_frame; --frame) {
            if (is_in_the_way(actor, *script.at(frame))) return frame;
        }
        return std::nullopt;
    }

    /// The actor's track, the rest of its script, and from there along its lanes until the frame `last`.
    Track foreseen(const Actor& actor, const Track& script, int last) const {
        Track track = *rollout_.find_track(actor.id);
        // One of the request that drove off the map was still there to be caught up with.
        if (track.end_frame() < rollout_.frame_count && !is_cast(actor)) return track;
        while (const ActorState* state = script.at(track.end_frame())) track.states.push_back(*state);
        return continued_along_lanes(*map_, std::move(track), last);
    }

    /// Whether, in that frame, the ego is behind another hazard which is in its way before `place`.
    bool is_held_back(const Actor& from, Vec2 place, int frame) const {
        frame = std::min(frame, driven_.end_frame() - 1);
        return std::ranges::any_of(hazards_ | std::views::join, [&](const Actor* other) {
            const ActorPair pair = as_driven(*other);
            return other != &from && pair.has(frame) && pair.is_within(frame, reach_seconds) &&
                   is_in_the_way(*other, *pair.other_track.at(frame)) && is_ahead(pair, frame) &&
                   along(pair.other_track, frame) < route_.project(place).s;
        });
    }

    std::optional<UntestedHazard> not_reached(const ActorPair& expected, int last) const {
        const Actor& actor = expected.other;
        const ActorPair pair = as_driven(actor);
        const std::optional<int> nearest = pair.nearest_frame();
        UntestedHazard hazard{actor.id,
                              fmt::format(phrase("the ego did not reach {}: it came no nearer than {:.0f} m"),
                                          actor.id, nearest ? pair.clearance_at(*nearest) : HUGE_VAL)};
        if (driven_.end_frame() == rollout_.frame_count) {
            const Track driving_on = continued_along_lanes(*map_, driven_, last);
            if (const auto frame = ActorPair{ego_, driving_on, actor, expected.other_track}.first_within(0))
                hazard.seconds_to_go = time_of(*frame + 1 - rollout_.frame_count);
        }
        const Vec2 place = expected.other_track.at(*expected.nearest_frame())->position;
        if (!hazard.seconds_to_go && is_held_back(actor, place, rollout_.frame_count)) return std::nullopt;
        return hazard;
    }

    /// An ego that has fallen back or gone past before a hazard acts has nothing to react to.
    bool is_in_position(const ActorPair& pair, const ActorPair& expected, int frame) const {
        // A planner may have slowed down by a third.
        constexpr double most_delay = 1.5;
        if (!expected.is_within(frame, criticality_horizon)) return true;
        if (!pair.has(frame) || (is_ahead(expected, frame) && !is_ahead(pair, frame))) return false;
        // How fast an ego should pull away is not known.
        if (ego_.start.speed <= 0 || expected.speed_at(frame) <= 0) return true;
        return pair.is_within(frame, std::max(reach_seconds, most_delay * expected.clearance_at(frame) /
                                                                 expected.speed_at(frame)));
    }

    std::optional<UntestedHazard> missed(const Actor& actor) {
        const Track script = script_of(actor);
        const std::vector<Action> actions = actions_of(actor, script);
        const std::optional<int> reached = as_driven(actor).first_within(reach_seconds);
        if (reached && actions.empty()) return std::nullopt;

        const int last = std::max(rollout_.frame_count, script.end_frame()) +
                         (reached ? frames_followed : frames_foreseen);
        if (reference_.end_frame() <= last) reference_ = reference_until(last);
        const Track track = foreseen(actor, script, last);
        const ActorPair expected{ego_, reference_, actor, track}, pair{ego_, driven_, actor, track};
        // A recorded ego has reacted, so it may have kept further away.
        if (!reached && expected.first_within(is_recorded() ? reach_seconds : 0))
            return not_reached(expected, last);
        const std::optional<int> due = expected.first_within(reach_seconds);
        if (!due || actions.empty()) return std::nullopt;

        // The action that counts is the last one before the two are nearest.
        const int nearest = *expected.nearest_frame();
        const auto after = std::ranges::upper_bound(actions, nearest, {}, &Action::first);
        const Action action = after == actions.begin() ? *after : *std::prev(after);
        const int start = std::max(action.first, expected.first_frame());
        if (!expected.has(start) || (start > nearest && !expected.is_within(start, reach_seconds)))
            return std::nullopt;
        const int needed = std::max(start, std::min(action.last, nearest));
        if (needed >= rollout_.frame_count)
            return UntestedHazard{actor.id,
                                  fmt::format(phrase("the rollout ends before {} has acted"), actor.id),
                                  time_of(needed + 1 - rollout_.frame_count)};

        const std::optional<int> crossed = end_of_crossing(actor, script);
        const bool is_late = crossed && expected.has(*crossed) && *crossed < rollout_.frame_count &&
                             *due <= *crossed && !(reached && *reached <= *crossed);
        const int frame = is_late ? *crossed : start;
        if ((!is_late && is_in_position(pair, expected, start)) ||
            is_held_back(actor, track.at(frame)->position, frame))
            return std::nullopt;
        return UntestedHazard{
            actor.id, fmt::format(phrase("the ego was not in position when {} acted, at {:.1f} s"), actor.id,
                                  time_of(frame))};
    }

    /// For a hazard on which the ego is still closing in when their last frame together comes.
    std::optional<UntestedHazard> unfinished(const Actor& actor) const {
        // In m/s and m/s².
        constexpr double least_closing_speed = 0.1;
        constexpr double least_braking = 0.02;
        const ActorPair pair = as_driven(actor);
        const int end = pair.end_frame() - 1;
        if (!pair.has(end - 1) ||
            pair.clearance_at(end - 1) - pair.clearance_at(end) < least_closing_speed * frame_seconds)
            return std::nullopt;
        const bool has_left_map = end + 1 < rollout_.frame_count;
        const bool is_braking =
            driven_.at(end - 1)->speed - driven_.at(end)->speed > least_braking * frame_seconds;
        // A log or a storyboard may simply remove an actor.
        if (has_left_map ? driven_.at(end + 1) && !is_cast(actor) : is_braking) return std::nullopt;

        const int last = end + (has_left_map ? frame_nearest(criticality_horizon) : frames_followed);
        const Track own = continued_along_lanes(*map_, driven_.between(end, end), last),
                    theirs = continued_along_lanes(*map_, pair.other_track.between(end, end), last);
        const ActorPair onward{ego_, own, actor, theirs};
        const int nearest = *onward.nearest_frame();
        if (onward.clearance_at(nearest) > 0 || nearest == end) return std::nullopt;
        if (!has_left_map) return UntestedHazard{actor.id, {}, time_of(nearest - end)};
        return UntestedHazard{
            actor.id, fmt::format(phrase("where the map ends, the ego is {:.1f} s from a contact with {}"),
                                  time_of(nearest - end), actor.id)};
    }

    const Scenario& scenario_;
    const Rollout& rollout_;
    Actor ego_;
    const Track& driven_;
    std::shared_ptr<const RoadMap> map_;
    std::vector<std::vector<const Actor*>> hazards_;
    Polyline route_;
    Track reference_;  ///< Made when it is first needed.
};

}  // namespace

std::vector<UntestedHazard> untested_hazards(const Scenario& scenario, const Rollout& rollout) {
    return Encounters(scenario, rollout).untested();
}

}  // namespace nearmiss
