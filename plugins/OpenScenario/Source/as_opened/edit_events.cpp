#include "plugins/OpenScenario/Source/as_opened/edits.h"
#include "plugins/OpenScenario/Source/as_opened/renames.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/story/editing.h"

// Edits of groups, events and triggers. An event is patched where it stands if each of its clauses is one
// element of the standard. Any other is taken from the export, as a new one is.

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using story::Category;

const Clause no_action{.kind = "unsupported"};
const Trigger at_once{{Clause{"time", {{"rule", "at least"}, {"value", "0"}}}}};

template <class Part>
std::map<std::string_view, const Part*> by_key(const std::vector<Part>& parts) {
    std::map<std::string_view, const Part*> found;
    for (const Part& part : parts) {
        if (!part.origin.key.empty()) found.emplace(part.origin.key, &part);
    }
    return found;
}

const Clause* counterpart_in(const Trigger& trigger, const Clause& condition) {
    for (const std::vector<Clause>& group : trigger) {
        if (const Clause* found = counterpart(group, condition.origin)) return found;
    }
    return nullptr;
}

/// Takes out the events that are not wanted, and whatever is then left without any. Returns whether any is
/// left.
bool prune(Node part, const std::function<bool(Node)>& is_wanted) {
    static const std::set<std::string_view> holders{"Story", "Act", "ManeuverGroup", "Maneuver", "Event"};
    if (std::string_view(part.name()) == "Event") return is_wanted(part);
    bool has_any = false;
    for (Node child = part.first_child(); child;) {
        const Node each = std::exchange(child, child.next_sibling());
        if (!holders.contains(each.name())) continue;
        const bool stays = prune(each, is_wanted);
        if (!stays) part.remove_child(each);
        has_any |= stays;
    }
    return has_any;
}

class EventEditor {
public:
    explicit EventEditor(Edits& edits)
        : edits_(edits),
          editor_(edits.editor),
          story_(edits.scenario.story),
          baseline_(edits.baseline.story),
          storyboard_(editor_.root().at("Storyboard")) {}

    void write() {
        write_groups();
        write_actors();
        write_file_events();
        write_trigger(storyboard_, "StopTrigger", baseline_.stop, story_.stop,
                      [&] { return edits_.exported().child("Storyboard"); });
        if (kept_events_.size() < story_.events.size() || !edits_.edited_lights.empty() ||
            edits_.has_exported())
            add_exported();
        mend_empty_maneuvers();
    }

private:
    bool can_write(const Trigger& before, const Trigger& after) {
        return before == after || std::ranges::all_of(after, [&](const std::vector<Clause>& group) {
                   return std::ranges::all_of(group, [&](const Clause& condition) {
                       return edits_.can_write(counterpart_in(before, condition), condition,
                                               Category::condition, nullptr);
                   });
               });
    }

    /// `exported` gives the element in the export that holds the trigger.
    void write_trigger(const Element& owner, const char* name, const Trigger& before, Trigger after,
                       const std::function<Node()>& exported) {
        if (before == after) return;
        const bool is_start = std::string_view(name) == "StartTrigger";
        // Versions before 1.3 want a start trigger.
        if (after.empty() && is_start) after = at_once;
        Markup& holder = editor_.markup_of(owner);
        Markup& trigger = holder.find(name) ? *holder.find(name) : holder.add(Markup(name), {"StopTrigger"});
        if (!can_write(before, after)) {
            trigger.replace(Markup::copy_of(exported().child(name)));
            return;
        }
        std::set<const Markup*> used;
        std::vector<const std::vector<Clause>*> added;
        for (const std::vector<Clause>& conditions : after) {
            const auto old = std::ranges::find_if(before, [&](const std::vector<Clause>& each) {
                const auto is_in_it = [&](const Clause& condition) {
                    return counterpart(each, condition.origin);
                };
                const Markup* group = group_of(each, trigger);
                return group && std::ranges::any_of(conditions, is_in_it) && used.insert(group).second;
            });
            if (old == before.end()) added.push_back(&conditions);
            if (old != before.end()) write_conditions(*group_of(*old, trigger), *old, conditions);
        }
        for (Markup& group : trigger.children()) {
            if (!used.contains(&group)) group.remove();
        }
        for (const std::vector<Clause>* conditions : added)
            write_conditions(trigger.add(Markup("ConditionGroup")), {}, *conditions);
    }

    /// The <ConditionGroup> of the trigger that holds them all. Null if there is none.
    Markup* group_of(const std::vector<Clause>& conditions, const Markup& trigger) {
        const Element* first = editor_.find(conditions.front().origin.key);
        const auto is_beside = [&](const Clause& condition) {
            const Element* element = editor_.find(condition.origin.key);
            return element && &editor_.parent_of(*element) == &editor_.parent_of(*first);
        };
        if (!first || !std::ranges::all_of(conditions, is_beside)) return nullptr;
        Markup& group = editor_.markup_of(editor_.parent_of(*first));
        return group.parent() == &trigger ? &group : nullptr;
    }

    void write_conditions(Markup& group, const std::vector<Clause>& before,
                          const std::vector<Clause>& after) {
        for (const Clause& old : before) {
            const Element& element = *editor_.find(old.origin.key);
            if (const Clause* now = counterpart(after, old.origin)) {
                edits_.change(element, old, *now, Category::condition, nullptr);
            } else {
                editor_.markup_of(element).remove();
            }
        }
        for (const Clause& now : after) {
            if (!counterpart(before, now.origin) || counterpart(after, now.origin) != &now)
                add_named(group, edits_.written(now, Category::condition, nullptr), {});
        }
    }

    /// With a number after its name if one of its siblings has that.
    static Markup& add_named(Markup& parent, Markup child, std::initializer_list<std::string_view> later) {
        std::set<std::string> taken;
        for (const Markup& each : parent.children()) {
            if (!each.is_removed()) taken.insert(each.attribute("name").value_or(""));
        }
        const std::string wanted = child.attribute("name").value_or("");
        for (int number = 2; !wanted.empty() && taken.contains(*child.attribute("name")); ++number)
            child.set("name", fmt::format("{} {}", wanted, number));
        return parent.add(std::move(child), later);
    }

    /// The element of the group that it is in, or the storyboard. Null if that is not where it was.
    template <class Part>
    const Element* holder_of(const Part& part) const {
        const auto found = kept_groups_.find(part.group);
        return part.group.empty() ? &storyboard_ : found == kept_groups_.end() ? nullptr : found->second;
    }

    /// Writes what groups and events have in common.
    template <class Part>
    void write_part(const Element& element, const Part& old, const Part& now) {
        if (now.name != old.name) editor_.markup_of(element).set("name", element_name(now.name));
        if (now.repeats != old.repeats)
            editor_.markup_of(element).set("maximumExecutionCount", edits_.writer().text(now.repeats));
        write_trigger(element, "StartTrigger", old.trigger, now.trigger,
                      [&] { return exported(element, now.name); });
    }

    Node exported(const Element& element, const std::string& name) {
        return edits_.exported().find_node([&](Node each) {
            return each.name() == element.name && each.attribute("name").value() == element_name(name);
        });
    }

    void write_groups() {
        const auto groups = by_key(story_.groups);
        for (const EventGroup& old : baseline_.groups) {
            const Element& element = *editor_.find(old.origin.key);
            const auto found = groups.find(old.origin.key);
            if (found == groups.end() || holder_of(*found->second) != &editor_.parent_of(element)) {
                if (!editor_.is_removed(element)) editor_.markup_of(element).remove();
                continue;
            }
            const EventGroup& now = *found->second;
            if (element.name != "Act" && (now.trigger != old.trigger || now.stop != old.stop))
                throw refusal(fmt::format(phrase("{} has a trigger, which only an act can have"), now.name));
            kept_groups_.emplace(now.name, &element);
            write_part(element, old, now);
            write_trigger(element, "StopTrigger", old.stop, now.stop,
                          [&] { return exported(element, now.name); });
        }
    }

    /// Who acts in an event: the entities' names, and whether those who trigger it do too.
    using Actors = std::pair<std::set<std::string>, bool>;

    Actors actors_of(const Event& event) const {
        Actors actors{{}, event.adds_triggering_actors};
        for (const std::string& id : event.actors) {
            if (!edits_.deleted_entities.contains(edits_.names.at(id)))
                actors.first.insert(edits_.names.at(id));
        }
        return actors;
    }

    /// A maneuver group has one list of actors. It is changed if none of its events still wants the old one.
    void write_actors() {
        const auto events = by_key(story_.events);
        std::map<const Element*, std::vector<Actors>> wanted;
        for (const Event& old : baseline_.events) {
            const Element* group = &editor_.parent_of(editor_.parent_of(*editor_.find(old.origin.key)));
            actors_[group] = actors_of(old);
            if (events.contains(old.origin.key))
                wanted[group].push_back(actors_of(*events.at(old.origin.key)));
        }
        for (const auto& [group, lists] : wanted) {
            if (editor_.is_removed(*group) || std::ranges::count(lists, actors_.at(group)) > 0) continue;
            Markup& markup = editor_.markup_of(*group);
            Markup& list = markup.find("Actors")
                               ? *markup.find("Actors")
                               : markup.add(Markup("Actors"), {"CatalogReference", "Maneuver"});
            const auto& [names, adds_triggering] = actors_[group] = lists.front();
            list.set("selectTriggeringEntities", adds_triggering ? "true" : "false");
            while (Markup* reference = list.find("EntityRef")) reference->remove();
            for (const std::string& name : names) list.add(Markup("EntityRef")).set("entityRef", name);
        }
    }

    bool can_patch(const Element& element, const Event& old, const Event& now) {
        const Element& maneuver = editor_.parent_of(element);
        const auto is_in_file = [&](const std::string& id) { return edits_.entity_of(id) != nullptr; };
        const auto can_write_action = [&](const Clause& action) {
            const Clause* before = counterpart(old.actions, action.origin);
            // A new action may be written for one actor alone.
            return (before || now.actors.size() <= 1) &&
                   edits_.can_write(before, action, Category::action, &now);
        };
        return holder_of(now) == &maneuver && actors_of(now) == actors_.at(&editor_.parent_of(maneuver)) &&
               std::ranges::all_of(now.actors, is_in_file) && can_write(old.trigger, now.trigger) &&
               (now.actions == old.actions || std::ranges::all_of(now.actions, can_write_action));
    }

    void write_file_events() {
        const auto events = by_key(story_.events);
        for (const Event& old : baseline_.events) {
            const Element& element = *editor_.find(old.origin.key);
            const auto found = events.find(old.origin.key);
            if (found == events.end() || !can_patch(element, old, *found->second)) {
                if (found != events.end()) note_unplayed(*found->second);
                if (!editor_.is_removed(element)) editor_.markup_of(element).remove();
                emptied_.insert(&editor_.parent_of(element));
                continue;
            }
            const Event& now = *found->second;
            kept_events_.insert(element_name(now.name));
            write_part(element, old, now);
            if (now.priority != old.priority)
                editor_.markup_of(element).set("priority",
                                               now.priority == EventPriority::override && edits_.minor < 2
                                                   ? "overwrite"
                                                   : name_of(now.priority));
            if (now.actions != old.actions) write_actions(element, old, now);
        }
    }

    void write_actions(const Element& element, const Event& old, const Event& now) {
        for (const Clause& before : old.actions) {
            const Element* action = editor_.find(before.origin.key);
            if (!action) continue;
            const Clause* after = counterpart(now.actions, before.origin);
            if (after) edits_.change(*action, before, *after, Category::action, &now);
            Markup& holder = editor_.markup_of(editor_.parent_of(*action));
            if (!after) holder.remove();
            const std::string name(after ? story::field_of(*after, Category::action, "name") : "");
            if (!name.empty() && name != before.fields.at("name")) holder.set("name", element_name(name));
        }
        Markup& event = editor_.markup_of(element);
        for (const Clause& action : now.actions) {
            const bool is_there = counterpart(old.actions, action.origin)
                                      ? counterpart(now.actions, action.origin) == &action
                                      : std::ranges::count(old.actions, action) > 0;
            if (!is_there) add_action(event, action, now);
        }
        if (!event.find("Action")) add_action(event, no_action, now);
    }

    void add_action(Markup& markup, const Clause& action, const Event& event) {
        const std::string name(story::field_of(action, Category::action, "name"));
        Markup holder("Action");
        holder.set("name", element_name(name.empty() ? event.name + " " + action.kind : name));
        add_named(markup, std::move(holder), {"StartTrigger"})
            .add(edits_.written(action, Category::action, &event));
    }

    /// The export has nothing in place of what is not played, so that is carried over to its event.
    void note_unplayed(const Event& event) {
        for (const Clause& action : event.actions) {
            const Element* element = editor_.find(action.origin.key);
            if (element && action.kind == "unsupported")
                unplayed_.emplace(element_name(event.name), editor_.markup_of(editor_.parent_of(*element)));
        }
    }

    void restore_unplayed(Markup& part) {
        if (part.name() != "Event") {
            for (Markup& child : part.children()) restore_unplayed(child);
            return;
        }
        for (auto [each, end] = unplayed_.equal_range(part.attribute("name").value_or("")); each != end;
             ++each) {
            for (Markup& action : part.children()) {
                if (action.attribute("name") == each->second.attribute("name")) action.remove();
            }
            part.add(each->second, {"StartTrigger"});
        }
    }

    void add_exported() {
        const Node storyboard = edits_.exported().child("Storyboard");
        prune(storyboard,
              [&](Node event) { return !kept_events_.contains(event.attribute("name").value()); });
        for (const auto& [name, element] : kept_groups_)
            groups_by_export_.emplace(element_name(name), element);
        for (const Node story : storyboard.children("Story")) graft(story, storyboard_);
    }

    /// Puts a part of the export into the file's element of the same name, or else beside it.
    void graft(Node part, const Element& holder) {
        const auto found = groups_by_export_.find(part.attribute("name").value());
        const Element* own = found == groups_by_export_.end() ? nullptr : found->second;
        if (own && own->name == part.name() && &editor_.parent_of(*own) == &holder &&
            has_same_actors(part, *own)) {
            for (const char* name : {"Act", "ManeuverGroup", "Maneuver", "Event"}) {
                for (const Node inner : part.children(name)) graft(inner, *own);
            }
            return;
        }
        restore_unplayed(
            add_named(editor_.markup_of(holder), Markup::copy_of(part), {"StartTrigger", "StopTrigger"}));
    }

    bool has_same_actors(Node part, const Element& own) const {
        const Node list = part.child("Actors");
        Actors actors{{}, list.attribute("selectTriggeringEntities").as_bool()};
        for (const Node each : list) actors.first.insert(each.attribute("entityRef").value());
        return !list || (actors_.contains(&own) && actors_.at(&own) == actors);
    }

    /// The schema wants an event in each. One that a condition waits for gets an event that does nothing.
    void mend_empty_maneuvers() {
        std::set<const Element*> awaited;
        story::for_each_clause(story_, [&](const Clause& clause, const story::KindInfo& /*kind*/) {
            const auto group =
                clause.kind == "event" ? kept_groups_.find(clause.fields.at("event")) : kept_groups_.end();
            if (group != kept_groups_.end()) awaited.insert(group->second);
        });
        for (const Element* element : emptied_) {
            if (editor_.is_removed(*element) || editor_.markup_of(*element).find("Event")) continue;
            Markup& maneuver = editor_.markup_of(*element);
            if (!awaited.contains(element)) {
                maneuver.remove();
                continue;
            }
            const Event empty{.name = fmt::format("{} is empty", element->peek("name"))};
            Markup& event = maneuver.add(Markup("Event")).set("name", empty.name).set("priority", "parallel");
            add_action(event, no_action, empty);
            write_conditions(event.add(Markup("StartTrigger")).add(Markup("ConditionGroup")), {},
                             at_once.front());
        }
    }

    Edits& edits_;
    SourceEditor& editor_;
    const Story& story_;
    const Story& baseline_;
    const Element& storyboard_;
    std::map<std::string, const Element*> kept_groups_;       ///< By their present names.
    std::map<std::string, const Element*> groups_by_export_;  ///< The same, by what the export calls them.
    std::set<std::string> kept_events_;                       ///< Likewise.
    std::map<const Element*, Actors> actors_;                 ///< Of each maneuver group.
    std::set<const Element*> emptied_;                        ///< The maneuvers that have lost an event.
    std::multimap<std::string, Markup> unplayed_;             ///< <Action>s, by their events' names.
};

}  // namespace

void write_events(Edits& edits) {
    EventEditor(edits).write();
}

}  // namespace nearmiss::openscenario
