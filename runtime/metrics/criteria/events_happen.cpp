#include "runtime/metrics/criteria/events_happen.h"

#include <ranges>
#include <set>

#include <fmt/format.h>

#include "runtime/metrics/impacts.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss {
namespace {

bool has_action(const Event& event, std::initializer_list<std::string_view> kinds) {
    return std::ranges::any_of(
        event.actions, [&](const Clause& action) { return std::ranges::count(kinds, action.kind) > 0; });
}

/// Whether it gives the ego something to react to. What a manoeuvre does is known only from its track, so
/// `Encounters` looks at that.
bool is_stimulus(const Event& event) {
    return std::ranges::any_of(event.actions, [](const Clause& action) {
        if (action.kind == "appear" || action.kind == "door") return true;
        return story::kind_of(action, story::Category::action).takes != story::Takes::nothing &&
               action.kind != "keep" && action.kind != "route" && action.kind != "manoeuvre";
    });
}

class EventJudge {
public:
    explicit EventJudge(Evidence& evidence)
        : evidence_(evidence), story_(evidence.scenario.story), encounters_(evidence.encounters()) {
        for (const EventGroup& group : story_.groups) groups_[group.name] = &group;
        for (std::size_t index = 0; index < story_.events.size(); ++index) {
            const Event& event = story_.events[index];
            const EventRecord& record = evidence.records[index];
            if (record.starts.empty() || !is_stimulus(event)) continue;
            begun_.emplace(record.starts.front(), index);
            for (const std::string& id : event.actors)
                last_start_[id] = std::max(last_start_[id], record.starts.front());
        }
    }

    /// The events that did not begin, or were not done as asked.
    std::vector<Shortfall> missing() const {
        std::vector<Shortfall> all;
        for (std::size_t index = 0; index < story_.events.size(); ++index) {
            const Event& event = story_.events[index];
            const EventRecord& record = evidence_.records[index];
            if (!counts(event, record)) continue;
            if (record.starts.empty())
                all.push_back({fmt::format(phrase("{} never began: {}"), event.name, record.problem),
                               {},
                               {},
                               seconds_to_begin(event)});
            else if (!record.problem.empty())
                all.push_back(
                    {fmt::format(phrase("{} was not done as asked: {}"), event.name, record.problem),
                     record.starts.front(), event.actors.empty() ? "" : event.actors.front()});
            else if (const Impact* impact = accident_that_ended(event, record))
                all.push_back({fmt::format(phrase("{} was cut short when {} and {} collided"), event.name,
                                           impact->actor, impact->other),
                               impact->frame, impact->actor});
            else if (is_cut_off(event, record))
                all.push_back({fmt::format(phrase("the rollout ends before {} is over"), event.name),
                               last_frame(),
                               {},
                               time_of(last_frame() + 1 - record.starts.back())});
        }
        return all;
    }

    /// The events that began without the ego in position. One with several actors needs it for one of them.
    std::vector<Shortfall> misplaced() {
        std::vector<Shortfall> all;
        for (const auto& [start, index] : begun_) {
            const Event& event = story_.events[index];
            std::optional<Shortfall> first;
            bool is_met = false;
            for (const std::string& id : event.actors) {
                if (!encounters_.is_other(id)) continue;
                std::optional<Shortfall> own = misplaced_for(index, id);
                is_met |= !own;
                if (!first) first = std::move(own);
            }
            if (first && !is_met && counts(event, evidence_.records[index])) all.push_back(std::move(*first));
        }
        return all;
    }

private:
    int last_frame() const { return evidence_.rollout.frame_count - 1; }

    static bool is_of_ego_alone(const Event& event) {
        return event.actors == std::vector{std::string(ego_id)};
    }

    bool counts(const Event& event, const EventRecord& record) const {
        return !event.is_optional && !record.is_left_to_planner &&
               !(evidence_.is_planned(ego_id) && is_of_ego_alone(event) && !has_action(event, {"set_light"}));
    }

    /// Whether it cannot fire unless the ego is in some place, or near somebody.
    bool waits_for_ego(const Trigger& trigger) const {
        const auto places_ego = [&](const Clause& condition) {
            constexpr std::array kinds{"distance", "headway", "ttc", "reach", "travelled", "contact"};
            return std::ranges::count(kinds, condition.kind) > 0 &&
                   std::ranges::any_of(std::array{"actor", "other"}, [&](const char* field) {
                       return std::ranges::any_of(
                           story::ids_in(story::field_of(condition, story::Category::condition, field)),
                           [&](const std::string& id) {
                               return story::resolved_name(id, evidence_.values) == ego_id;
                           });
                   });
        };
        return !trigger.empty() && std::ranges::all_of(trigger, [&](const std::vector<Clause>& conditions) {
            return std::ranges::any_of(conditions, places_ego);
        });
    }
    bool waits_for_ego(const Event& event) const {
        bool waits = waits_for_ego(event.trigger);
        for (auto group = groups_.find(event.group); !waits && group != groups_.end();
             group = groups_.find(group->second->group))
            waits = waits_for_ego(group->second->trigger);
        return waits;
    }

    /// `Encounters` says when the ego will get to an event that waits for it.
    double seconds_to_begin(const Event& event) const {
        if (const auto frame = fixed_frame_of(event)) return std::max(time_of(*frame - last_frame()), 0.0);
        return waits_for_ego(event) || !story_.stop.empty() ? 0 : time_of(last_frame());
    }

    /// A direction may hold its actor to the end, as one does that stops it. The checks of a sentence say
    /// whether it was done, and `Encounters` looks at a manoeuvre.
    bool has_played_out(const Clause& action, const Event& event, int start) const {
        // An actor is followed to within about a metre.
        constexpr double arrival_metres = 2;
        if (std::holds_alternative<Behaviour>(action.direction))
            return start + behaviour_frames <= last_frame();
        if (const auto* sketch = std::get_if<Sketch>(&action.direction)) {
            return std::ranges::all_of(event.actors, [&](const std::string& id) {
                const Track* track = evidence_.rollout.find_track(id);
                return track &&
                       distance(track->states.back().position, sketch->points.back()) <= arrival_metres;
            });
        }
        return !std::holds_alternative<std::monostate>(action.direction);
    }

    /// An impact with the ego is the test's outcome, and one with another actor of the story is part of it.
    const Impact* accident_that_ended(const Event& event, const EventRecord& record) const {
        const std::optional<Request>& request = evidence_.scenario.request;
        const auto takes_part = [&](const std::string& id) {
            return id == ego_id || last_start_.contains(id) || (request && request->casts(id));
        };
        for (const Impact& impact : evidence_.rollout.impacts) {
            const bool is_meant =
                takes_part(impact.actor) &&
                (impact.is_with_scenery ? impact.actor == ego_id : takes_part(impact.other));
            if (impact.frame == record.end && !is_meant &&
                std::ranges::any_of(event.actors,
                                    [&](const std::string& id) { return involves(impact, id); }))
                return &impact;
        }
        return nullptr;
    }

    /// An event may outlast the test, as a walk does that goes on beyond the road.
    bool is_cut_off(const Event& event, const EventRecord& record) const {
        if (record.end || record.is_endless || std::ranges::all_of(event.actions, [&](const Clause& action) {
                return has_played_out(action, event, record.starts.back());
            }))
            return false;
        const bool ends_by_design = evidence_.ends_by_design();
        if (is_of_ego_alone(event))
            return !ends_by_design && !has_action(event, {"sketch", "behaviour", "route"});
        return !std::ranges::all_of(event.actors, [&](const std::string& id) {
            return !encounters_.is_other(id) || encounters_.is_over(id, record.starts.back(), ends_by_design);
        });
    }

    /// One of a prompt's group needs only be there for the group to be met.
    bool is_in_group(const std::string& id) const {
        const std::optional<Request>& request = evidence_.scenario.request;
        return request && std::ranges::any_of(request->others(), [&](const Part& part) {
                   return part.actors.size() > 1 && std::ranges::count(part.actors, id) > 0;
               });
    }

    /// Whether an earlier event of the test has already given the ego cause to react.
    bool follows_other_event(const Stimulus& stimulus) const {
        return std::any_of(begun_.begin(), begun_.lower_bound({stimulus.start, 0}), [&](const auto& earlier) {
            const Event& event = story_.events[earlier.second];
            return !event.is_optional && !is_of_ego_alone(event);
        });
    }

    /// Whether the actor had matched its speed to the ego's, while the ego slowed to a far easier one.
    bool has_slowed_with_ego(const Stimulus& stimulus) const {
        constexpr double least_share_of_speed = 2.0 / 3;
        const auto follows_ego = [](const Clause& action) {
            return (action.kind == "speed" || action.kind == "keep_distance") &&
                   story::field_of(action, story::Category::action, "other") == ego_id;
        };
        const Track* ego = evidence_.rollout.find_track(ego_id);
        const ActorState* now = ego ? ego->at(stimulus.start) : nullptr;
        if (!now || now->speed >= least_share_of_speed * ego->states.front().speed) return false;
        return std::any_of(begun_.begin(), begun_.lower_bound({stimulus.start, 0}), [&](const auto& earlier) {
            const Event& event = story_.events[earlier.second];
            return event.is_optional && std::ranges::count(event.actors, stimulus.actor) > 0 &&
                   std::ranges::any_of(event.actions, follows_ego);
        });
    }

    /// Whether the ego's own braking set the event off, and the ego then never closed in on its actor.
    bool has_braked_first(const Stimulus& stimulus) const {
        constexpr double least_closing_speed = 0.5;
        const auto compares_speeds = [&](const Clause& condition) {
            const auto field = [&](const char* name) {
                return story::field_of(condition, story::Category::condition, name);
            };
            return condition.kind == "speed" && field("actor") == ego_id && field("other") == stimulus.actor;
        };
        const Track *ego = evidence_.rollout.find_track(ego_id),
                    *other = evidence_.rollout.find_track(stimulus.actor);
        if (!ego || !other ||
            std::ranges::none_of(story_.events[stimulus.event].trigger | std::views::join, compares_speeds))
            return false;
        const auto closing = [&](int frame) {
            return ego->at(frame) && other->at(frame) ? ego->at(frame)->speed - other->at(frame)->speed : 0;
        };
        return closing(stimulus.start) < 0 &&
               std::ranges::none_of(
                   std::views::iota(stimulus.start, last_frame() + 1),
                   [&](int frame) { return closing(frame) > least_closing_speed; });
    }

    std::optional<Shortfall> misplaced_for(std::size_t index, const std::string& id) {
        const Event& event = story_.events[index];
        const EventRecord& record = evidence_.records[index];
        const Stimulus stimulus{.actor = id,
                                .event = index,
                                .start = record.starts.front(),
                                .end = record.end.value_or(last_frame()),
                                .waits_for_ego = waits_for_ego(event),
                                .is_synchronised = has_action(event, {"synchronise"}),
                                .has_sequel = last_start_.at(id) > record.starts.front()};
        // What follows closely on a stimulus belongs to the same encounter, and the ego is already reacting.
        const auto earlier = met_until_.find(id);
        const bool is_sequel = earlier != met_until_.end() && stimulus.start > earlier->second.first &&
                               time_of(stimulus.start - earlier->second.second) <= reach_seconds;
        if (evidence_.is_planned(ego_id) && (has_slowed_with_ego(stimulus) || has_braked_first(stimulus)) &&
            !follows_other_event(stimulus))
            return Shortfall{fmt::format(phrase("the ego had slowed down before {} began, at {:.1f} s"),
                                         event.name, time_of(stimulus.start)),
                             stimulus.start, id};
        if (!is_sequel) {
            if (!encounters_.is_in_position(stimulus))
                return Shortfall{fmt::format(phrase("the ego was not in position when {} began, at {:.1f} s"),
                                             event.name, time_of(stimulus.start)),
                                 stimulus.start, id};
            if (earlier == met_until_.end() && !is_in_group(id) && !encounters_.is_felt(stimulus))
                return Shortfall{fmt::format(phrase("the ego was nowhere near {} when {} began, at {:.1f} s"),
                                             id, event.name, time_of(stimulus.start)),
                                 stimulus.start, id};
        }
        // One that only sets its actor going is no encounter yet.
        if (is_sequel || (stimulus.start > evidence_.rollout.find_track(id)->first_frame &&
                          encounters_.is_near_during(stimulus)))
            met_until_[id] = {is_sequel ? earlier->second.first : stimulus.start,
                              record.end.value_or(stimulus.start)};
        return std::nullopt;
    }

    Evidence& evidence_;
    const Story& story_;
    Encounters& encounters_;
    std::map<std::string_view, const EventGroup*> groups_;
    std::set<std::pair<int, std::size_t>> begun_;  ///< The first frame and the index of each stimulus.
    std::map<std::string, int> last_start_;        ///< Of each actor's stimuli.
    /// By actor: the first and the last frame of its latest stimuli that the ego met.
    std::map<std::string, std::pair<int, int>> met_until_;
};

}  // namespace

CriterionResult judge_events_happen(Evidence& evidence, const Criterion& /*criterion*/) {
    EventJudge judge(evidence);
    std::vector<Shortfall> shortfalls = evidence.encounters().untested_hazards();
    std::ranges::move(judge.missing(), std::back_inserter(shortfalls));
    std::ranges::move(judge.misplaced(), std::back_inserter(shortfalls));

    const auto begun = std::ranges::count_if(
        evidence.records, [](const EventRecord& record) { return !record.starts.empty(); });
    CriterionResult result{TestStatus::pass, evidence.records.empty()
                                                 ? phrase("there are no events")
                                                 : fmt::format(phrase("{} of {} event(s) began"), begun,
                                                               evidence.records.size())};
    if (shortfalls.empty()) return result;
    const Shortfall& first = shortfalls.front();
    return {.status = TestStatus::not_tested,
            .measured = first.reason,
            .frame = first.frame,
            .actor = first.actor,
            .seconds_to_go = std::ranges::max(shortfalls, {}, &Shortfall::seconds_to_go).seconds_to_go};
}

}  // namespace nearmiss
