#include "runtime/story/script.h"

#include <algorithm>
#include <numeric>

#include "runtime/core/phrase.h"

namespace nearmiss::story {
namespace {

class Compiler {
public:
    Compiler(Script& script, std::span<const Actor> actors) : script_(script), story_(*script.story) {
        for (int index = 0; const Actor& actor : actors) actors_.emplace(actor.id, index++);
    }

    void compile() {
        for (const Event& event : story_.initial) add_initial(event);
        script_.nodes.emplace_back().stop = conditions_of(story_.stop, phrase("the stop trigger"));
        for (const EventGroup& group : story_.groups)
            add_named(group).stop = conditions_of(group.stop, group.name);
        for (const Event& event : story_.events) add_event(event);
        for (const EventGroup& group : story_.groups) link(group);
        for (const Event& event : story_.events) link(event);
        for (Node& node : script_.nodes) {
            for (ConditionGroups* groups : {&node.trigger, &node.stop}) find_watched(*groups);
        }

        std::vector<int>& named = script_.named_actors;
        if (watches_everyone_) {
            named.resize(actors_.size());
            std::iota(named.begin(), named.end(), 0);
        }
        std::ranges::sort(named);
        named.erase(std::ranges::unique(named).begin(), named.end());
    }

private:
    Term term_of(const Clause& clause, Category category, const std::string& place) {
        Term term(clause, category, script_.values, actors_, place);
        term.list_actors(script_.named_actors);
        if (term.is("set_light")) script_.switched_lights.emplace_back(term.text("light"));
        if (term.is("time")) script_.latest_time = std::max(script_.latest_time, term.number("value"));
        script_.longest_delay = std::max(script_.longest_delay, term.number("delay", 0));
        script_.watches_road_edge |= term.is("off_road");
        watches_everyone_ |= (term.is("contact") || term.is("clear")) && !term.has("others");
        watches_everyone_ |= term.is("visible");
        return term;
    }

    std::vector<int> actors_of(const Event& event) {
        std::vector<int> indices;
        for (const std::string& id : event.actors)
            script_.named_actors.push_back(indices.emplace_back(index_of_actor(id, script_.values, actors_)));
        return indices;
    }

    ConditionGroups conditions_of(const Trigger& trigger, const std::string& place) {
        ConditionGroups groups;
        for (const std::vector<Clause>& clauses : trigger) {
            std::vector<Condition>& group = groups.emplace_back();
            for (const Clause& clause : clauses)
                group.push_back({term_of(clause, Category::condition, place), script_.condition_count++});
        }
        return groups;
    }

    void add_initial(const Event& event) {
        const std::vector<int> actors = actors_of(event);
        for (const Clause& clause : event.actions) {
            const Term action = term_of(clause, Category::action, phrase("the initial actions"));
            const std::vector<int> own =
                action.has("actor") ? std::vector{action.actors("actor").front()} : actors;
            for (const int actor : action.kind().is_global ? std::vector{-1} : own)
                script_.initial.push_back({action, actor});
        }
    }

    template <class Named>
    Node& add_named(const Named& named) {
        named_.emplace(named.name, static_cast<int>(script_.nodes.size()));
        return script_.nodes.emplace_back(
            Node{.name = named.name,
                 .trigger = conditions_of(named.trigger, named.name),
                 .repeats = number_in(resolved(named.repeats, script_.values)).value_or(1)});
    }

    void add_event(const Event& event) {
        const int index = script_.event_nodes.emplace_back(static_cast<int>(script_.nodes.size()));
        Node& node = add_named(event);
        node.event = &event;
        node.priority = event.priority;
        node.actors = actors_of(event);
        for (const Clause& action : event.actions) {
            script_.nodes[index].children.push_back(static_cast<int>(script_.nodes.size()));
            script_.nodes.push_back(
                {.parent = index, .event = &event, .action = term_of(action, Category::action, event.name)});
        }
    }

    int node_named(std::string_view name) const {
        const auto found = named_.find(name);
        if (found == named_.end()) throw Error("there is no event \"{}\"", name);
        return found->second;
    }

    template <class Named>
    void link(const Named& named) {
        const int index = node_named(named.name), parent = named.group.empty() ? 0 : node_named(named.group);
        script_.nodes[index].parent = parent;
        script_.nodes[parent].children.push_back(index);
    }

    /// An action that the event does not have, as after an edit, stands for the event.
    void find_watched(ConditionGroups& groups) const {
        for (std::vector<Condition>& group : groups) {
            for (Condition& condition : group) {
                if (!condition.term.is("event")) continue;
                condition.watched = node_named(condition.term.text("event"));
                if (!condition.term.has("action")) continue;
                for (const int child : script_.nodes[condition.watched].children) {
                    const std::optional<Term>& action = script_.nodes[child].action;
                    if (action && action->text("name") == condition.term.text("action"))
                        condition.watched = child;
                }
            }
        }
    }

    Script& script_;
    const Story& story_;
    ActorIndices actors_;
    std::map<std::string_view, int> named_;
    bool watches_everyone_ = false;
};

}  // namespace

Script::Script(std::shared_ptr<const Story> source, std::span<const Actor> actors)
    : story(std::move(source)), values(values_of(*story)) {
    Compiler(*this, actors).compile();
}

}  // namespace nearmiss::story
