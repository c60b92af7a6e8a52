#include "plugins/Actors/Source/pasting.h"

#include "editor/document/story_edits.h"
#include "plugins/Actors/Source/placement.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/story/starts.h"

namespace nearmiss::editor {
namespace {

using story::Category;
using Names = std::set<std::string>;

bool is_on_named_road(const Clause& clause, const story::KindInfo& kind) {
    return kind.category == Category::place && clause.fields.contains("road");
}

Names event_names_in(const Story& story) {
    Names names;
    for (const Event& event : story.events) names.insert(event.name);
    for (const EventGroup& group : story.groups) names.insert(group.name);
    return names;
}

Names ids_of(const Scenario& scenario) {
    Names ids;
    for (const Actor& actor : scenario.actors) ids.insert(actor.id);
    return ids;
}

/// Leaves the events of `ids` and the groups that they are in. Returns those whose triggers have changed,
/// because they waited for one that is gone and is not among `available`.
std::vector<std::string> keep_own_events(Story& story, const Names& ids, const Names& available) {
    const story::Values values = story::values_of(story);
    const auto is_foreign = [&](Event& event) {
        for (std::string& id : event.actors)
            id = values.contains(id.substr(1)) ? story::resolved(id, values) : id;
        std::erase_if(event.actors, [&](const std::string& id) { return !ids.contains(id); });
        return event.actors.empty();
    };
    for (Event& event : story.initial) is_foreign(event);
    std::erase_if(story.initial, [](const Event& event) { return event.actors.empty(); });
    Names own;
    std::map<std::string, Trigger> triggers;
    for (Event& event : story.events) {
        if (is_foreign(event)) continue;
        own.insert(event.name);
        triggers[event.name] = event.trigger;
        for (std::string group = event.group; !group.empty() && own.insert(group).second;)
            group = std::ranges::find(story.groups, group, &EventGroup::name)->group;
    }
    // To what waits for it, a group is as an event.
    for (const EventGroup& group : story.groups) {
        if (!own.contains(group.name)) story.events.push_back({.name = group.name, .trigger = group.trigger});
    }
    std::erase_if(story.groups, [&](const EventGroup& group) { return !own.contains(group.name); });
    Names missing = event_names_in(story);
    std::erase_if(missing,
                  [&](const std::string& name) { return own.contains(name) || available.contains(name); });
    story::remove_events(story, missing);
    std::erase_if(story.events, [&](const Event& event) { return !own.contains(event.name); });
    std::vector<std::string> changed;
    for (const Event& event : story.events) {
        if (event.trigger != triggers.at(event.name)) changed.push_back(event.name);
    }
    return changed;
}

/// Another map has other roads, so a place on one becomes a point.
void free_from_roads(Story& story, const Scenario& source) {
    story::for_each_clause(story, [&](Clause& clause, const story::KindInfo& kind) {
        if (!is_on_named_road(clause, kind)) return;
        const Pose pose = story::pose_of_place(source, clause);
        std::erase_if(clause.fields,
                      [](const auto& field) { return field.first != "time" && field.first != "weight"; });
        clause.kind = "world";
        clause.fields.insert({{"x", story::text_of(pose.position.x)},
                              {"y", story::text_of(pose.position.y)},
                              {"heading", story::text_of(pose.heading)}});
    });
}

void move_along(Event& event, const Pose& change, const story::Values& values) {
    story::for_each_clause(event, [&](Clause& clause, const story::KindInfo& kind) {
        if (auto* sketch = std::get_if<Sketch>(&clause.direction)) {
            for (Vec2& point : sketch->points) point = change * point;
        }
        if (kind.category != Category::place || kind.name != "world") return;
        const auto number = [&](std::string_view field) {
            return story::number_in(story::resolved(story::field_of(clause, kind.category, field), values))
                .value_or(0);
        };
        const Pose moved = change * Pose{{number("x"), number("y")}, number("heading")};
        clause.fields["x"] = story::text_of(moved.position.x);
        clause.fields["y"] = story::text_of(moved.position.y);
        if (clause.fields.contains("heading"))
            clause.fields["heading"] = story::text_of(wrap_angle(moved.heading));
        clause.fields.erase("z");
    });
}

void move_actors(Scenario& source, const std::map<std::string, ActorState>& starts) {
    const story::Values values = story::values_of(source.story);
    for (auto* events : {&source.story.initial, &source.story.events}) {
        for (Event& event : *events) {
            const ActorState& from = source.actor(event.actors.front()).start;
            const ActorState& to = starts.at(event.actors.front());
            if (from != to) move_along(event, to.pose() * inverse(from.pose()), values);
        }
    }
    for (const auto& [id, start] : starts) source.actor(id).start = start;
}

/// Returns the new ids.
Names rename_actors(Scenario& source, const Names& ids, const Scenario& scenario) {
    const Names taken = ids_of(scenario);
    Scenario everybody{.actors = scenario.actors};
    everybody.actors.insert(everybody.actors.end(), source.actors.begin(), source.actors.end());
    // A copy never becomes the ego by chance.
    everybody.actors.push_back({.id = std::string(ego_id)});
    Names renamed;
    for (const std::string& id : ids) {
        const std::string own = taken.contains(id) ? free_id(everybody, source.actor(id).type) : id;
        rename_actor(source, id, own);
        everybody.actors.push_back({.id = own});
        renamed.insert(own);
    }
    return renamed;
}

void rename_events(Story& story, const Story& target) {
    const Names taken = event_names_in(target), own = event_names_in(story);
    Names all = own;
    all.insert(taken.begin(), taken.end());
    for (const std::string& name : own) {
        std::string free = name;
        for (int number = 2; taken.contains(name) && !all.insert(free).second; ++number)
            free = fmt::format("{} {}", name, number);
        story::rename_event(story, name, free);
    }
}

/// Leaves those that are used, and that `target` does not have already.
void keep_new_parameters(Story& story, const Story& target) {
    const Names used = parameters_used_in(story);
    const story::Values own_values = story::values_of(story), their_values = story::values_of(target);
    Story both{target.parameters, target.variables};
    Names taken, shared;
    for (const auto list : {&Story::parameters, &Story::variables}) {
        std::erase_if(story.*list, [&](const Parameter& each) { return !used.contains(each.name); });
        for (const Parameter& theirs : target.*list) {
            taken.insert(theirs.name);
            const auto own = std::ranges::find(story.*list, theirs.name, &Parameter::name);
            if (own != (story.*list).end() && own->value == theirs.value && own->unit == theirs.unit &&
                (list == &Story::variables || own_values.at(own->name) == their_values.at(own->name)))
                shared.insert(theirs.name);
        }
        both.parameters.insert(both.parameters.end(), (story.*list).begin(), (story.*list).end());
    }
    for (const std::string& name : used) {
        if (shared.contains(name) || (!taken.contains(name) && story::free_parameter_name({}, name) == name))
            continue;
        both.parameters.push_back({story::free_parameter_name(both, name)});
        story::rename_parameter(story, name, both.parameters.back().name);
    }
    for (const auto list : {&Story::parameters, &Story::variables})
        std::erase_if(story.*list, [&](const Parameter& each) { return shared.contains(each.name); });
}

/// The copies stand in no file.
void forget_origins(Story& story) {
    story::for_each_clause(story,
                           [](Clause& clause, const story::KindInfo& /*kind*/) { clause.origin = {}; });
    const auto forget = [](auto&... lists) {
        (std::ranges::for_each(lists, [](auto& each) { each.origin = {}; }), ...);
    };
    forget(story.parameters, story.variables, story.initial, story.events, story.groups);
}

/// The new starts replace what the story says of them, except that one copy keeps its place relative to
/// another.
void adopt_starts(Scenario& scenario, std::size_t first_new, const Names& ids) {
    std::vector<std::tuple<std::size_t, std::size_t, Clause>> relative;
    for (std::size_t index = first_new; index < scenario.story.initial.size(); ++index) {
        const std::vector<Clause>& actions = scenario.story.initial[index].actions;
        for (std::size_t position = 0; position < actions.size(); ++position) {
            const Clause* place =
                actions[position].kind == "appear" ? story::part_of(actions[position], "place") : nullptr;
            if (place && ids.contains(std::string(story::field_of(*place, Category::place, "other"))))
                relative.emplace_back(index, position, actions[position]);
        }
    }
    story::edit_story(scenario, [&](Story& story) {
        for (const auto& [index, position, action] : relative)
            story.initial[index].actions[position] = action;
    });
}

}  // namespace

Excerpt excerpt_of(const Scenario& scenario, Names ids) {
    for (std::size_t before = 0; std::exchange(before, ids.size()) != ids.size();) {
        for (const Actor& actor : scenario.actors) {
            if (ids.contains(actor.towed_by)) ids.insert(actor.id);
        }
    }
    Excerpt excerpt{{.actors = scenario.actors, .story = scenario.story}, std::move(ids)};
    Story& story = excerpt.source.story;
    story.source = {};
    story.criteria.clear();
    story.stop.clear();
    bool needs_road = false;
    story::for_each_clause(story, [&](Clause& clause, const story::KindInfo& kind) {
        needs_road |= is_on_named_road(clause, kind);
    });
    if (needs_road) excerpt.source.road = {scenario.road.roads, scenario.road.junctions};
    return excerpt;
}

Pasted paste(Scenario& scenario, Excerpt excerpt, const std::map<std::string, ActorState>& starts) {
    Scenario& source = excerpt.source;
    Story& story = source.story;
    Pasted pasted;
    Story own = story;
    const std::vector<std::string> retriggered =
        keep_own_events(own, excerpt.ids, event_names_in(scenario.story));
    if (source.road.roads != scenario.road.roads) free_from_roads(own, source);
    story = std::move(own);
    Names absent = ids_of(source);
    std::erase_if(absent, [&, present = ids_of(scenario)](const std::string& id) {
        return present.contains(id) || excerpt.ids.contains(id);
    });
    const std::vector<std::string> broken = story::remove_actors(story, absent);
    const Names parameters_before = parameters_used_in(story);

    // Renaming keeps the order of the events.
    const std::vector<Event> before_renaming = story.events;
    move_actors(source, starts);
    forget_origins(story);
    const Names ids = rename_actors(source, excerpt.ids, scenario);
    rename_events(story, scenario.story);
    for (std::size_t index = 0; index < story.events.size(); ++index) {
        const std::string& name = pasted.events.emplace_back(story.events[index].name);
        if (std::ranges::count(broken, before_renaming[index].name) > 0) pasted.broken_events.push_back(name);
        if (std::ranges::count(retriggered, before_renaming[index].name) > 0)
            pasted.retriggered_events.push_back(name);
    }
    std::ranges::set_difference(parameters_before, parameters_used_in(story),
                                std::back_inserter(pasted.dropped_parameters));
    keep_new_parameters(story, scenario.story);

    for (Actor& actor : source.actors) {
        if (!ids.contains(actor.id)) continue;
        if (!ids.contains(actor.towed_by)) actor.towed_by.clear();
        actor.locked = false;
        pasted.ids.push_back(actor.id);
        scenario.actors.push_back(actor);
    }
    const std::size_t first_new = scenario.story.initial.size();
    const auto append = [&](auto... lists) {
        (std::ranges::copy(story.*lists, std::back_inserter(scenario.story.*lists)), ...);
    };
    append(&Story::parameters, &Story::variables, &Story::initial, &Story::events, &Story::groups);
    adopt_starts(scenario, first_new, ids);
    return pasted;
}

}  // namespace nearmiss::editor
