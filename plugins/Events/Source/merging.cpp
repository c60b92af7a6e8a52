#include "plugins/Events/Source/merging.h"

#include <fmt/ranges.h>

#include "plugins/Events/Source/story/draft.h"
#include "plugins/Events/Source/story/signature.h"
#include "runtime/scenario/request/parameter_name.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/sentences.h"

namespace nearmiss::scene {
namespace {

/// Ends the key of an event that the new layout replaces, while the stories are merged.
constexpr char outdated = '*';

bool is_outdated(const Event& event) {
    return event.origin.key.ends_with(outdated);
}

bool is_of(const Event& event, const std::string& id) {
    return event.actors.size() == 1 && event.actors.front() == id;
}

const Event* signed_start(const Story& story, const std::string& id) {
    const auto found = std::ranges::find_if(
        story.initial, [&](const Event& start) { return is_of(start, id) && is_signed(start.origin); });
    return found == story.initial.end() ? nullptr : &*found;
}

std::optional<std::size_t> part_of(std::span<const Part> parts, const std::string& id) {
    const auto found = std::ranges::find_if(
        parts, [&](const Part& part) { return std::ranges::count(part.actors, id) > 0; });
    return found == parts.end() ? std::nullopt : std::optional<std::size_t>(found - parts.begin());
}

class Merge {
public:
    Merge(const Scenario& before, const Lineage& lineage, const Staged* event,
          std::vector<std::string>& not_done)
        : before_(before),
          earlier_(before.request.value_or(Request())),
          lineage_(lineage),
          event_(event),
          not_done_(not_done),
          own_(before.story),
          new_(event ? event->story : Story()) {}

    Story run() && {
        const Signatures signatures(own_, earlier_.parts);
        const bool has_own_stop = !own_.stop.empty() && !signatures.is_unedited(own_.stop);
        const bool keeps_event = !event_ && std::ranges::any_of(lineage_.same, [&](const std::string& id) {
            return earlier_.casts(id);
        }) && std::ranges::all_of(earlier_.others(), [&](const Part& part) {
            return part.actors.empty() || lineage_.same.contains(part.actors.front());
        });
        if (!has_own_stop && !keeps_event) own_.stop.clear();
        outdate_events(signatures);
        for (const Successor& successor : lineage_.successors) merge_start(successor, signatures);
        remove_those_gone();
        rename_successors();
        match_events();
        if (own_.stop.empty()) own_.stop = new_.stop;
        merge_parameters();
        replace_events();
        // Whatever still uses one that the new layout lacks keeps its value.
        for (const Parameter& parameter : std::vector(own_.parameters)) {
            if (!keeps_event && is_signed(parameter.origin) &&
                std::ranges::count(new_.parameters, parameter.name, &Parameter::name) == 0)
                story::remove_parameter(own_, parameter.name);
        }
        return std::move(own_);
    }

private:
    /// Before format 3, a layout wrote one manoeuvre for each actor, which a direction could cut short.
    void outdate_events(const Signatures& signatures) {
        for (Event& event : own_.events) {
            if (event.actors.size() != 1 || lineage_.same.contains(event.actors.front()) ||
                !earlier_.casts(event.actors.front()))
                continue;
            const bool is_manoeuvre = event.actions.size() == 1 && event.actions.front().kind == "manoeuvre";
            if (signatures.is_unedited(event) || (is_manoeuvre && !signed_start(own_, event.actors.front())))
                event.origin.key += outdated;
        }
        for (const Successor& successor : lineage_.successors) {
            for (const DirectionRef& each : directions_of(own_, successor.before)) {
                if (!is_outdated(*each.event) && each.frame && !signed_start(own_, successor.before))
                    direct(new_, successor.after, {}, *each.frame, event_->rollout.events);
            }
        }
    }

    /// The user's initial actions stay, in place of the new ones of their kind.
    void merge_start(const Successor& successor, const Signatures& signatures) {
        const auto start = std::ranges::find_if(
            new_.initial, [&](const Event& each) { return is_of(each, successor.after); });
        for (Event& earlier : own_.initial) {
            if (!is_of(earlier, successor.before)) continue;
            if (is_signed(earlier.origin)) earlier_starts_.emplace(successor.after, earlier);
            std::erase_if(earlier.actions, [&](const Clause& action) {
                if (signatures.is_unedited(action)) return true;
                const bool sets_start =
                    action.kind == "appear" || action.kind == "speed" || action.kind == "start_speed";
                if (sets_start && !successor.keeps_start) {
                    not_done_.push_back(fmt::format(
                        "The start that you gave {} was not kept, since it now follows the request.",
                        successor.before));
                    return true;
                }
                if (start != new_.initial.end())
                    std::erase_if(start->actions,
                                  [&](const Clause& each) { return each.kind == action.kind; });
                return false;
            });
            earlier.origin = {};
        }
        std::erase_if(own_.initial, [](const Event& each) { return each.actions.empty(); });
    }

    void remove_those_gone() {
        std::set<std::string> gone;
        for (const Actor& actor : before_.actors) {
            if (!lineage_.same.contains(actor.id) &&
                std::ranges::count(lineage_.successors, actor.id, &Successor::before) == 0)
                gone.insert(actor.id);
        }
        if (gone.empty()) return;
        const Story whole = own_;
        std::vector<std::string> broken = story::remove_actors(own_, gone), lost;
        std::erase_if(broken, [&](const std::string& name) {
            return is_outdated(*std::ranges::find(whole.events, name, &Event::name));
        });
        for (const Event& event : whole.events) {
            if (!is_outdated(event) && std::ranges::count(own_.events, event.name, &Event::name) == 0)
                lost.push_back(event.name);
        }
        for (const Clause& criterion : whole.criteria) {
            if (std::ranges::count(own_.criteria, criterion) == 0)
                lost.push_back(
                    story::sentence_of(criterion, story::Category::criterion, story::values_of(whole)));
        }
        if (!lost.empty())
            not_done_.push_back(
                fmt::format("These events and criteria were not kept, since their actors have gone: {}.",
                            fmt::join(lost, "; ")));
        if (!broken.empty())
            not_done_.push_back(fmt::format("These events name an actor that has gone, and need another: {}.",
                                            fmt::join(broken, "; ")));
    }

    /// By way of ids that nobody has, since one may get the id that another had.
    void rename_successors() {
        for (const Successor& each : lineage_.successors) {
            if (each.before != each.after) story::rename_actor(own_, each.before, '\t' + each.after);
        }
        for (const Successor& each : lineage_.successors) {
            if (each.before != each.after) story::rename_actor(own_, '\t' + each.after, each.after);
        }
    }

    /// Gives each new event the name of the one that it stands for, or else a free one, and removes those
    /// that the user had deleted.
    void match_events() {
        std::set<std::string> deleted;
        for (std::size_t index = 0; index < new_.events.size(); ++index) {
            const Event event = new_.events[index];
            const std::string& id = event.actors.front();
            const auto earlier = std::ranges::find_if(own_.events, [&](const Event& each) {
                return std::ranges::count(each.actors, id) > 0 && label_of(each) == label_of(event);
            });
            const std::string name =
                earlier != own_.events.end() ? earlier->name : story::free_event_name(own_, event.name);
            if (name != event.name && std::ranges::count(new_.events, name, &Event::name) == 0)
                story::rename_event(new_, event.name, name);
            if (earlier == own_.events.end() && earlier_starts_.contains(id) &&
                had_event(earlier_starts_.at(id), label_of(event)))
                deleted.insert(name);
        }
        story::remove_events(new_, deleted);
        // That was not the user's edit of the others.
        const Signatures signatures(new_, event_ ? event_->parts : std::span<const Part>());
        for (Event& event : new_.events) event.origin.key = signatures.of(event);
    }

    /// A parameter follows its part, and keeps what the user made of it unless the request changes its
    /// number.
    void merge_parameters() {
        std::set<std::string> unchanged;
        const Request now{.parts = event_ ? event_->parts : std::vector<Part>()};
        for (const Successor& successor : lineage_.successors) {
            const auto from = part_of(earlier_.parts, successor.before),
                       to = part_of(now.parts, successor.after);
            for (const Slot& slot : from&& to ? all_slots() : std::span<const Slot>()) {
                const std::string old = parameter_name(earlier_, *from, slot.key),
                                  name = parameter_name(now, *to, slot.key);
                const auto found = std::ranges::find(own_.parameters, old, &Parameter::name);
                if (found == own_.parameters.end() || !is_signed(found->origin)) continue;
                if (story::free_parameter_name(own_, name) == name) story::rename_parameter(own_, old, name);
                if (found->name == name &&
                    earlier_.parts[*from].asked.has(slot.key) == now.parts[*to].asked.has(slot.key) &&
                    number_in(earlier_.parts[*from], slot.key) == number_in(now.parts[*to], slot.key))
                    unchanged.insert(name);
            }
        }
        for (const Parameter& parameter : new_.parameters) {
            auto own = std::ranges::find(own_.parameters, parameter.name, &Parameter::name);
            if (own != own_.parameters.end() && is_signed(own->origin)) {
                if (!unchanged.contains(parameter.name) || parameter.value.starts_with('$')) *own = parameter;
                continue;
            }
            // The user's own parameter or variable of that name gives way.
            story::rename_parameter(own_, parameter.name, story::free_parameter_name(own_, parameter.name));
            own_.parameters.push_back(parameter);
        }
    }

    void replace_events() {
        std::vector<Event> events;
        std::vector<std::string> edited;
        for (Event& event : new_.events) {
            const auto own = std::ranges::find(own_.events, event.name, &Event::name);
            const bool is_edited = own != own_.events.end() && !is_outdated(*own);
            if (is_edited && own->origin.key != event.origin.key) edited.push_back(own->name);
            events.push_back(is_edited ? *own : std::move(event));
            if (own != own_.events.end()) own_.events.erase(own);
        }
        std::set<std::string> gone;
        for (const Event& event : own_.events) {
            if (is_outdated(event)) gone.insert(event.name);
        }
        own_.events.insert(own_.events.begin(), events.begin(), events.end());
        own_.initial.insert(own_.initial.begin(), new_.initial.begin(), new_.initial.end());
        const std::vector<Event> waiting = own_.events;
        story::remove_events(own_, gone);
        for (const Event& event : own_.events) {
            if (event.trigger != std::ranges::find(waiting, event.name, &Event::name)->trigger)
                not_done_.push_back(fmt::format(
                    "\"{}\" waited for an event that has gone, and now has that one's trigger.", event.name));
        }
        if (!edited.empty())
            not_done_.push_back(
                fmt::format("These events stay as you edited them, and do not follow the request: {}.",
                            fmt::join(edited, "; ")));
    }

    const Scenario& before_;
    Request earlier_;
    const Lineage& lineage_;
    const Staged* event_;
    std::vector<std::string>& not_done_;
    Story own_;  ///< That of `before_`, which becomes the result.
    Story new_;
    std::map<std::string, Event> earlier_starts_;  ///< By the id of a successor.
};

}  // namespace

Story merged_story(const Scenario& before, const Lineage& lineage, const Staged* event,
                   std::vector<std::string>& not_done) {
    return Merge(before, lineage, event, not_done).run();
}

std::optional<std::string> tie_to_road(const Scenario& scenario) {
    const Story& story = scenario.story;
    const Signatures signatures(story, scenario.request.value_or(Request()).parts);
    bool is_tied = false;
    const auto look_at = [&](const Clause& clause, const story::KindInfo& kind) {
        is_tied |= (kind.category == story::Category::place && !clause.fields.contains("other")) ||
                   clause.fields.contains("light");
    };
    for (const Event& event : story.events) {
        if (!signatures.is_unedited(event)) story::for_each_clause(event, look_at);
        if (is_tied) return event.name;
    }
    for (const Clause& criterion : story.criteria) {
        story::for_each_clause(criterion, story::Category::criterion, look_at);
        if (is_tied)
            return story::sentence_of(criterion, story::Category::criterion, story::values_of(story));
    }
    return std::nullopt;
}

}  // namespace nearmiss::scene
