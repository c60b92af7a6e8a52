#include "plugins/OpenScenario/Source/read/storyboard.h"

#include <deque>

#include "plugins/OpenScenario/Source/read/actions.h"
#include "plugins/OpenScenario/Source/read/conditions.h"
#include "plugins/OpenScenario/Source/read/environment.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/story/rules.h"
#include "runtime/scenario/story/validate.h"

namespace nearmiss::openscenario {
namespace {

const std::map<std::string_view, std::string_view> parts_of{
    {"Storyboard", "Story"},       {"Story", "Act"},      {"Act", "ManeuverGroup"},
    {"ManeuverGroup", "Maneuver"}, {"Maneuver", "Event"}, {"Event", "Action"}};

/// A story, an act, a maneuver group, a maneuver, an event or an action.
struct Part {
    const Element* element = nullptr;
    const Part* parent = nullptr;
    std::string name;  ///< In the story, where no two events or groups have the same.
    std::vector<const Part*> parts;
};

/// `scope` names parts that hold it, from the outside in, such as "act::event".
bool lies_in(const Part& part, std::string_view scope) {
    for (const Part* outer = part.parent; outer != nullptr; outer = outer->parent) {
        const std::size_t last = scope.rfind("::");
        if (outer->element->peek("name") != (last == std::string_view::npos ? scope : scope.substr(last + 2)))
            continue;
        if (last == std::string_view::npos) return true;
        scope = scope.substr(0, last);
    }
    return false;
}

bool fires_at_once(const Trigger& trigger) {
    const auto holds = [](const Clause& condition) {
        const auto field = [&](const char* name) {
            return std::string(story::field_of(condition, story::Category::condition, name));
        };
        return condition.kind == "time" && field("edge") == "none" && field("delay") == "0" &&
               story::obeys("0", field("rule"), field("value"));
    };
    return trigger.empty() ||
           std::ranges::any_of(trigger, [&](const auto& group) { return std::ranges::all_of(group, holds); });
}

/// What a group passes on to the events in it.
struct Inherited {
    std::vector<std::string> actors;
    bool adds_triggering_actors = false;
    bool begins_at_once = true;
};

class StoryboardReader {
public:
    StoryboardReader(const Element& storyboard, Context& context)
        : context_(context), story_(context.scenario.story), notes_(context.notes) {
        add_part(storyboard, nullptr);
        // Events are named first, since theirs are the names that users see.
        for (const bool events : {true, false}) {
            for (Part& part : parts_) {
                if (part.parent && (part.element->name == "Event") == events) choose_name(part);
            }
        }
    }

    void read() {
        const Element& storyboard = *parts_.front().element;
        for (const Element* init : storyboard.all("Init")) {
            for (const Element* actions : init->all("Actions")) read_initial(*actions);
        }
        for (const Part* part : parts_.front().parts) read_group(*part, {});
        story_.stop = trigger_of(storyboard, "StopTrigger");
    }

private:
    const Part& add_part(const Element& element, const Part* parent) {
        if (parts_.size() > story::max_events)
            throw PastLimit(Error("a story has at most {} events, groups and parameters", story::max_events));
        Part& part = parts_.emplace_back(Part{&element, parent});
        named_.emplace(element.peek("name"), &part);
        if (parent) notes_.attempt(element, "name", [&] { element.text("name"); });
        if (const auto kind = parts_of.find(element.name); kind != parts_of.end()) {
            for (const Element* child : element.all(kind->second))
                part.parts.push_back(&add_part(*child, &part));
        }
        return part;
    }

    void choose_name(Part& part) {
        std::string wanted(part.element->peek("name"));
        if (wanted.empty()) wanted = part.element->name;
        // An action's name has to be its own only within its event.
        const std::string scope = part.element->name == "Action" ? part.parent->element->key + "\n" : "";
        part.name = wanted;
        for (int& repeats = repeats_[scope + wanted]; !names_.insert(scope + part.name).second;)
            part.name = fmt::format("{} {}", wanted, ++repeats + 1);
    }

    void take_event(Draft& draft, const Element& test) const {
        const std::string& reference = test.text("storyboardElementRef");
        const std::string& type = test.text("storyboardElementType");
        const std::size_t scope = named_.contains(reference) ? std::string::npos : reference.rfind("::");
        const auto [first, last] =
            named_.equal_range(scope == std::string::npos ? reference : reference.substr(scope + 2));
        const auto found = std::find_if(first, last, [&](const auto& each) {
            return each.second->parent && equal_ignoring_case(each.second->element->name, type) &&
                   (scope == std::string::npos ||
                    lies_in(*each.second, std::string_view(reference).substr(0, scope)));
        });
        if (found == last) throw test.fault(fmt::format(phrase("names {}, which is no {}"), reference, type));
        const Part& part = *found->second;
        const bool is_action = part.element->name == "Action";
        draft.set("event", is_action ? part.parent->name : part.name);
        if (is_action) draft.set("action", part.name);
    }

    Trigger trigger_of(const Element& element, const char* name) {
        return read_trigger(element.find(name), context_,
                            [&](Draft& draft, const Element& test) { take_event(draft, test); });
    }

    std::string repeats_of(const Element& element) {
        std::string repeats = "1";
        notes_.attempt(element, "maximumExecutionCount", [&] {
            repeats =
                element.number("maximumExecutionCount") < 0 ? "1" : element.field("maximumExecutionCount");
        });
        return repeats;
    }

    /// A scenario has one set of conditions, so only an environment that is set at the start counts. Returns
    /// whether the action is such a one.
    bool read_if_environment(const Element& action) {
        const Element& kind = innermost_action(action);
        return kind.name == "EnvironmentAction" &&
               notes_.attempt(action, [&] { read_environment(kind, context_.scenario.conditions); });
    }

    void read_initial(const Element& actions) {
        std::vector<Event> deletions;
        for (const char* name : {"GlobalAction", "UserDefinedAction"}) {
            for (const Element* action : actions.all(name)) {
                if (read_if_environment(*action)) continue;
                auto clause = read_action(*action, context_);
                if (!clause) continue;
                Event event{.actions = {std::move(*clause)}, .origin = action->origin()};
                if (const auto actor = event.actions[0].fields.extract("actor"))
                    event.actors = {actor.mapped()};
                (event.actions[0].kind == "leave" ? deletions : story_.initial).push_back(std::move(event));
            }
        }
        for (const Element* list : actions.all("Private")) {
            notes_.attempt(*list, [&] {
                Event event{.actors = {context_.actor(*list)}, .origin = list->origin()};
                for (const Element* action : list->all("PrivateAction")) {
                    if (auto clause = read_action(*action, context_))
                        event.actions.push_back(std::move(*clause));
                }
                story_.initial.push_back(std::move(event));
            });
        }
        // An entity that is deleted at once keeps the position that it is given.
        std::ranges::move(deletions, std::back_inserter(story_.initial));
    }

    void read_group(const Part& part, Inherited inherited) {
        const Element& element = *part.element;
        story_.groups.push_back({.name = part.name,
                                 .kind = element.name,
                                 .group = part.parent->name,
                                 .trigger = trigger_of(element, "StartTrigger"),
                                 .stop = trigger_of(element, "StopTrigger"),
                                 .repeats = repeats_of(element),
                                 .origin = element.origin()});
        inherited.begins_at_once &= fires_at_once(story_.groups.back().trigger);
        if (const Element* actors = element.name == "ManeuverGroup" ? element.find("Actors") : nullptr) {
            notes_.attempt(*actors, [&] {
                inherited.actors = context_.actors_in(*actors);
                inherited.adds_triggering_actors = actors->flag("selectTriggeringEntities");
            });
        }
        for (const Part* inner : part.parts) {
            if (inner->element->name == "Event") {
                read_event(*inner, inherited);
            } else {
                read_group(*inner, inherited);
            }
        }
    }

    void read_event(const Part& part, const Inherited& inherited) {
        const Element& element = *part.element;
        Event event{.name = part.name,
                    .actors = inherited.actors,
                    .trigger = trigger_of(element, "StartTrigger"),
                    .group = part.parent->name,
                    .repeats = repeats_of(element),
                    .adds_triggering_actors = inherited.adds_triggering_actors,
                    .origin = element.origin()};
        notes_.attempt(element, "priority", [&] {
            event.priority = from_name<EventPriority>(
                                 element.word("priority", {"parallel", "skip", "override", "overwrite"}))
                                 .value_or(EventPriority::override);
        });
        const bool is_at_once = inherited.begins_at_once && fires_at_once(event.trigger);
        for (const Part* action : part.parts) {
            for (const char* name : {"GlobalAction", "UserDefinedAction", "PrivateAction"}) {
                for (const Element* each : action->element->all(name)) {
                    if (is_at_once && read_if_environment(*each)) continue;
                    add_action(event, *each, action->name);
                }
            }
        }
        story_.events.push_back(std::move(event));
    }

    void add_action(Event& event, const Element& action, const std::string& name) {
        std::optional<Clause> clause = read_action(action, context_);
        if (!clause) return;
        if (action.name == "PrivateAction" && event.actors.empty() && !event.adds_triggering_actors) {
            notes_.left_out(action, action.fault(phrase("has no actors")));
            clause = unsupported(action, innermost_action(action).name, true);
        }
        clause->fields["name"] = name;
        event.actions.push_back(std::move(*clause));
    }

    Context& context_;
    Story& story_;
    Notes& notes_;
    std::deque<Part> parts_;  ///< The storyboard, and then the others in the order of the file.
    std::multimap<std::string, const Part*> named_;
    std::set<std::string> names_;
    std::map<std::string, int> repeats_;  ///< How often a name had to be numbered.
};

}  // namespace

void read_storyboard(const Element& storyboard, Context& context) {
    StoryboardReader(storyboard, context).read();
}

}  // namespace nearmiss::openscenario
