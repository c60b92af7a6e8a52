#include "plugins/OpenScenario/Source/story/actor_script.h"

#include <climits>

#include "plugins/OpenScenario/Source/story/actor_start.h"
#include "plugins/OpenScenario/Source/story/cornering.h"
#include "plugins/OpenScenario/Source/story/standard_actions.h"
#include "plugins/OpenScenario/Source/story/standard_places.h"
#include "plugins/OpenScenario/Source/story/terms.h"
#include "plugins/OpenScenario/Source/story/track_actions.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/sentences.h"

// No other player has the traffic model or its adapters. So from when one of them takes an actor until an
// exact action does, the entity follows the track that the actor had.

namespace nearmiss::openscenario {
namespace {

using story::Category;
using story::Takes;

constexpr int never = INT_MAX;

bool has_kind(std::span<const Clause> actions, std::string_view kind) {
    return std::ranges::count(actions, kind, &Clause::kind) > 0;
}

/// Whether one of them moves the actor sideways or along a path.
bool steers(std::span<const Clause> actions) {
    return std::ranges::any_of(actions, [](const Clause& action) {
        return story::kind_of(action, Category::action).takes == Takes::steering && action.kind != "route" &&
               action.kind != "go_straight";
    });
}

Trigger when_begun(const std::string& event, const std::string& delay = "0") {
    return {{event_state(event, "begins", delay)}};
}

/// One of the actor's events.
struct Step {
    std::size_t index = 0;
    const Event* event = nullptr;
    int frame = never;  ///< In which it first began.
    int end = never;
    bool moves = false;
    bool is_track = false;     ///< Its motion is written as a track.
    bool is_in_track = false;  ///< It begins during one that has to be played whole.
};

class ScriptWriter {
public:
    ScriptWriter(ExportContext& context, const Actor& actor)
        : context_(context),
          actor_(actor),
          track_(context.track(actor.id)),
          is_free_(context.is_free(actor.id)),
          rewriter_(context, actor) {}

    ActorScript write(std::vector<Clause> initial, std::span<const std::size_t> events) {
        list_steps(events);
        write_start(std::move(initial));
        for (const Step& step : steps_) write_step(step);
        if (!is_tracked_) write_cornering(last_frame());
        write_leaving();
        return std::move(script_);
    }

private:
    /// A free ego is told nothing that would hold it to a track.
    bool needs_track(const Clause& action) const {
        return openscenario::needs_track(context_, action) ||
               (is_free_ && action.kind == "follow" &&
                context_.text(action, Category::action, "timing") != "none");
    }

    bool any_needs_track(std::span<const Clause> actions) const {
        return std::ranges::any_of(actions, [&](const Clause& action) { return needs_track(action); });
    }

    void list_steps(std::span<const std::size_t> events) {
        for (const std::size_t index : events) {
            const Event& event = context_.scenario.story.events[index];
            const EventRecord* record = context_.record(event.name);
            steps_.push_back({.index = index,
                              .event = &event,
                              .frame = record ? record->starts.front() : never,
                              .end = record ? record->end.value_or(never) : never,
                              .moves = std::ranges::any_of(event.actions, moves_actor) || appears_in(event),
                              .is_track = any_needs_track(event.actions)});
        }
        std::ranges::stable_sort(steps_, {}, &Step::frame);
        // A spin goes on under other actions, and no player takes over an entity that has spun.
        const auto spin = std::ranges::find_if(
            steps_, [](const Step& step) { return has_kind(step.event->actions, "spin"); });
        if (is_free_ || spin == steps_.end() || spin->frame == never) return;
        for (Step& step : steps_)
            step.is_in_track = &step != &*spin && step.frame >= spin->frame && step.frame != never;
    }

    static bool appears_in(const Event& event) {
        return std::ranges::any_of(event.actions, [](const Clause& action) {
            return action.kind == "appear" && !action.fields.contains("actor");
        });
    }

    int last_frame() const { return track_ ? track_->end_frame() - 1 : actor_.first_frame; }

    /// When the first of the steps from `from` on takes the actor.
    int next_takeover(const Step* from) const {
        const Step* const end = steps_.data() + steps_.size();
        const Step* next =
            std::find_if(from, end, [](const Step& step) { return step.moves && !step.is_in_track; });
        return next == end ? last_frame() : std::min(next->frame, last_frame());
    }

    bool stands_until(int frame) const {
        if (!track_) return actor_.start.speed == 0;
        return std::ranges::all_of(track_->between(0, frame).states, [&](const ActorState& state) {
            return state.pose() == track_->states.front().pose();
        });
    }

    void write_start(std::vector<Clause> initial) {
        for (const Clause& action : initial) {
            if (action.fields.contains("cornering")) cornering_ = action.fields.at("cornering");
        }
        const bool is_absent = has_kind(initial, "leave"), is_late = actor_.first_frame > 0 && !is_absent;
        is_tracked_ = any_needs_track(initial) ||
                      (!context_.is_ideal(actor_.id) && std::ranges::none_of(initial, moves_actor)) ||
                      (!actor_.towed_by.empty() && context_.minor < 3);
        if (any_needs_track(initial)) std::erase_if(initial, moves_actor);
        const bool sets_speed = std::ranges::any_of(initial, moves_actor) || context_.is_ideal(actor_.id);
        ActorStart start = start_of(context_, actor_, initial, rewriter_, sets_speed);
        is_fixed_ = has_fixed_start_ = start.is_fixed;

        const int first = track_ ? track_->first_frame : actor_.first_frame,
                  until = next_takeover(steps_.data());
        const bool leaves_lanes = !context_.is_ideal(actor_.id) && !steers(start.actions) &&
                                  (has_kind(initial, "go_straight") ||
                                   !context_.follows_lane(actor_, context_.state_at(actor_, 0)));
        if (is_free_) {
            if (leaves_lanes) start.actions.push_back(follow_way(context_, actor_, {first, last_frame()}));
        } else if (!is_tracked_) {
            if (leaves_lanes) start.actions.push_back(follow_straight_line(actor_));
        } else if (is_late) {
            start.actions.push_back(
                follow_track(context_, actor_, {first - 1, std::max(first, until), true}));
        } else if (!is_absent && until > first && !stands_until(until)) {
            start.actions.push_back(
                follow_track(context_, actor_, {first, until, is_fixed_, start.speed_factor}));
        }
        has_path_ = has_kind(start.actions, "follow") && (is_free_ || !is_tracked_);

        script_.initial = {std::move(start.body)};
        if (is_late || is_absent) script_.initial.push_back({"leave"});
        if (is_late && track_) {
            script_.added.push_back(context_.added_event(
                actor_.id + " appears", {actor_.id}, {{time_reaches(first - 1)}}, std::move(start.actions)));
        } else if (is_absent && !context_.is_ideal(actor_.id)) {
            on_appearing_ = std::move(start.actions);
        } else if (!is_late) {
            std::ranges::move(start.actions, std::back_inserter(script_.initial));
        }
    }

    void write_step(const Step& step) {
        const Event& event = *step.event;
        const bool is_replaced = step.is_track || (step.is_in_track && step.moves);
        const int frame = std::min(step.frame, last_frame());
        std::vector<Clause>& actions = script_.actions[step.index];
        for (const Clause& action : event.actions) {
            if (action.kind == "appear" && !action.fields.contains("actor")) {
                write_appearing(action, actions);
            } else if (!is_replaced || !moves_actor(action)) {
                std::ranges::move(rewriter_.rewritten(action, frame), std::back_inserter(actions));
            }
            if (action.kind == "lamp") write_lamp_off(event, action);
        }
        if (is_replaced) {
            script_.replaced.insert(step.index);
            note_replaced(step);
        }
        if (!step.moves || step.is_in_track) return;
        if (step.is_track || (is_tracked_ && std::ranges::none_of(event.actions, moves_actor))) {
            if (!is_free_ && step.frame != never) write_track(step, actions);
        } else {
            take_over(step, frame);
        }
    }

    void write_appearing(const Clause& action, std::vector<Clause>& actions) {
        if (!action.parts.empty())
            std::ranges::move(rewriter_.rewritten(action, 0), std::back_inserter(actions));
        for (const Clause& each : on_appearing_) {
            if (each.kind != "appear" || action.parts.empty()) actions.push_back(each);
        }
        has_path_ = has_kind(on_appearing_, "follow");
        rewriter_.forget_offset();
    }

    void write_lamp_off(const Event& event, Clause lamp) {
        if (!lamp.fields.contains("time") || context_.text(lamp, Category::action, "state") != "on") return;
        const std::string seconds = lamp.fields.at("time");
        lamp.fields = {{"lamp", std::string(story::field_of(lamp, Category::action, "lamp"))},
                       {"state", "off"}};
        std::vector<Clause> actions =
            context_.minor < 2 ? std::vector<Clause>() : rewriter_.rewritten(lamp, 0);
        if (actions.empty()) return;
        script_.added.push_back(context_.added_event(event.name + ": lamp off", {actor_.id},
                                                     when_begun(event.name, seconds), std::move(actions)));
        script_.added.back().repeats = event.repeats;
    }

    void note_replaced(const Step& step) {
        for (const Clause& action : step.event->actions) {
            if (!moves_actor(action) || action.kind == "hand_back") continue;
            const bool has_parameters = std::ranges::any_of(
                action.fields, [](const auto& field) { return field.second.starts_with('$'); });
            const std::string sentence = story::sentence_of(action, Category::action, context_.values);
            if (is_free_) {
                if (action.direction.index() == 0 && action.kind != "follow")
                    context_.lose(fmt::format(phrase("the action \"{}\" is left out of the file"), sentence));
            } else if (step.frame == never) {
                context_.lose(fmt::format(phrase("{} never began, so the file has no track for \"{}\""),
                                          step.event->name, sentence));
            } else if (has_parameters) {
                context_.lose(fmt::format(phrase("\"{}\" is written as a track, which no parameter changes"),
                                          sentence));
            }
        }
    }

    void write_track(const Step& step, std::vector<Clause>& actions) {
        // One that is put somewhere is there in the next frame.
        const bool appears = appears_in(*step.event);
        const int first = std::max(step.frame + (appears ? 1 : 0), track_ ? track_->first_frame : 0);
        const bool is_on_time = fixed_frame_of(*step.event) && step.event->group.empty();
        const bool is_fixed =
            !appears && ((is_fixed_ && is_on_time) || (has_fixed_start_ && stands_until(first)));
        const int last = std::max(first, next_takeover(&step + 1));
        if (!is_tracked_) write_cornering(step.frame);
        actions.push_back(follow_track(context_, actor_, {first, last, is_fixed}));
        script_.replaced.insert(step.index);
        is_fixed_ = is_fixed && is_on_time;
        is_tracked_ = true;
        has_path_ = false;
        tracked_step_ = &step;
        rewriter_.forget_offset();
    }

    /// A player takes an entity that is told only a speed along its lane. A story keeps it on the way that it
    /// had.
    void take_over(const Step& step, int frame) {
        const Event& event = *step.event;
        const bool is_directed =
            is_tracked_ && tracked_step_ && step.frame != never && step.frame <= tracked_step_->end &&
            !has_kind(tracked_step_->event->actions, "hand_back") && !has_kind(event.actions, "keep");
        const bool is_off_lanes = !context_.is_ideal(actor_.id) &&
                                  !context_.follows_lane(actor_, context_.state_at(actor_, frame + 1));
        std::optional<Clause> path;
        if (has_kind(event.actions, "go_straight") ||
            (!steers(event.actions) && !is_directed && !has_path_ && is_off_lanes)) {
            path = follow_straight_line(actor_);
        } else if (!steers(event.actions) && is_directed) {
            path = follow_way(context_, actor_, {frame, last_frame()});
        }
        if (path)
            script_.added.push_back(
                context_.added_event(event.name + ": way", {actor_.id}, when_begun(event.name), {*path}));
        // One that never began says nothing about the rollout's state.
        if (step.frame == never) return;
        has_path_ = path || has_kind(event.actions, "follow") || (has_path_ && !steers(event.actions));
        if (is_tracked_) exact_since_ = frame;
        is_tracked_ = is_fixed_ = false;
    }

    /// For the frames since an exact action took the actor.
    void write_cornering(int until) {
        if (is_free_ || !track_ || context_.is_ideal(actor_.id) || !is_vehicle(actor_.type)) return;
        for (SpeedForBend& change :
             speeds_for_bends(context_, *track_, cornering_, std::max(exact_since_, track_->first_frame),
                              std::min(until, last_frame()))) {
            std::vector<Clause> conditions{std::move(change.condition)};
            bool is_told_otherwise = false;
            for (const Step& step : steps_) {
                if (step.frame > change.frame && step.moves)
                    conditions.push_back(event_state(step.event->name, "is waiting"));
                if (step.frame > change.frame || change.frame >= step.end) continue;
                const std::vector<Clause>& running = step.event->actions;
                const bool brakes =
                    has_kind(running, "speed") &&
                    context_.state_at(actor_, step.end).speed < context_.state_at(actor_, step.frame).speed;
                is_told_otherwise |=
                    has_kind(running, "synchronise") || has_kind(running, "keep_distance") || brakes;
            }
            if (!is_told_otherwise)
                script_.added.push_back(context_.added_event(actor_.id + " takes a bend", {actor_.id},
                                                             {conditions}, {change.action}));
        }
    }

    /// One that drives off the map is gone in a rollout, and would stand at the end of its road in a player.
    void write_leaving() {
        if (is_free_ || !track_ || track_->end_frame() >= context_.rollout.frame_count) return;
        if (context_.is_ideal(actor_.id) && !is_tracked_) return;
        std::vector<Clause> conditions;
        for (const Step& step : steps_) {
            if (step.frame != never && has_kind(step.event->actions, "leave")) return;
            if (step.moves && step.frame == never && is_tracked_)
                conditions.push_back(event_state(step.event->name, "is waiting"));
        }
        if (!is_tracked_) {
            conditions.push_back({"end_of_road", {{"actor", actor_.id}}});
        } else if (tracked_step_ && !is_fixed_) {
            conditions.push_back(event_state(tracked_step_->event->name, "begins",
                                             measured(time_of(last_frame() - tracked_step_->frame))));
        } else {
            conditions.push_back(time_reaches(std::max(last_frame(), 1)));
        }
        script_.added.push_back(
            context_.added_event(actor_.id + " leaves", {actor_.id}, {conditions}, {{"leave"}}));
    }

    ExportContext& context_;
    const Actor& actor_;
    const Track* track_;
    bool is_free_;
    ActionRewriter rewriter_;
    std::vector<Step> steps_;
    ActorScript script_;
    std::vector<Clause> on_appearing_;  ///< The initial actions of one that is absent at the start.
    bool has_fixed_start_ = true;
    std::string cornering_;

    // As of the step that was written last.
    bool is_tracked_ = false;
    bool is_fixed_ = true;  ///< Nothing but the clock has decided where it is.
    bool has_path_ = false;
    int exact_since_ = 0;
    const Step* tracked_step_ = nullptr;
};

}  // namespace

ActorScript script_of(ExportContext& context, const Actor& actor, std::vector<Clause> initial,
                      std::span<const std::size_t> events) {
    return ScriptWriter(context, actor).write(std::move(initial), events);
}

}  // namespace nearmiss::openscenario
