#include "plugins/OpenScenario/Source/story/write_storyboard.h"

#include <array>

#include "runtime/core/error.h"
#include "runtime/core/phrase.h"
#include "runtime/io/xml/writing.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using xml::add;

/// The elements that hold an event, from the outside in.
enum Level : std::size_t { story_level, act_level, actors_level, maneuver_level, level_count };
constexpr std::array<const char*, level_count> level_names{"Story", "Act", "ManeuverGroup", "Maneuver"};

/// The groups of an event by their levels. Null where the file needs an element that the story has no group
/// for.
using Holders = std::array<const EventGroup*, level_count>;

bool fits(const EventGroup& group, std::size_t level) {
    if (level != act_level && (!group.trigger.empty() || !group.stop.empty())) return false;
    return level == actors_level || group.repeats == "1";
}

class StoriesWriter {
public:
    StoriesWriter(Node storyboard, const Story& story, const ClauseWriter& writer, ExportContext& context)
        : storyboard_(storyboard), writer_(writer), context_(context) {
        for (const EventGroup& group : story.groups) groups_.emplace(group.name, &group);
        for (const Event& event : story.events) {
            if (event.priority != EventPriority::parallel) ranked_groups_.insert(event.group);
        }
    }

    void write(const Event& event) {
        const Holders holders = holders_of(event);
        const Node story = element(storyboard_, story_level, holders, "story");
        const Node act = element(story, act_level, holders, "act");
        // Events that stop or skip each other have to share a maneuver, and so their actors.
        const bool is_ranked = ranked_groups_.contains(event.group) && event.origin.key != added_event_key;
        const std::string own =
            holders[actors_level] || holders[maneuver_level] || is_ranked ? "" : event.name;
        const Node actors = element(act, actors_level, holders, event.name + " group", own, &event);
        const Node maneuver = element(actors, maneuver_level, holders, event.name + " maneuver");
        if (is_ranked && maneuvers_.emplace(event.group, maneuver).first->second != maneuver)
            context_.lose(
                fmt::format(phrase("in the file, {} neither stops nor waits for the events of other actors"),
                            event.name));
        write_event(maneuver, event);
    }

    /// Acts end with their triggers, and version 1.1 wants one even if nothing happens.
    void finish() {
        if (acts_.empty() && writer_.minor() <= 1) {
            const Node story = element(storyboard_, story_level, {}, "story");
            const Event nobody;
            element(element(story, act_level, {}, "act"), actors_level, {}, "group", "", &nobody);
        }
        const Trigger at_once{{time_reaches(0)}};
        for (const auto& [act, group] : acts_) {
            writer_.write_trigger(add(act, "StartTrigger"),
                                  group && !group->trigger.empty() ? group->trigger : at_once);
            if (group && !group->stop.empty()) writer_.write_trigger(add(act, "StopTrigger"), group->stop);
        }
    }

private:
    Holders holders_of(const Event& event) const {
        std::vector<const EventGroup*> chain;
        for (std::string name = event.group; !name.empty(); name = chain.back()->group)
            chain.push_back(groups_.at(name));
        std::ranges::reverse(chain);
        Holders holders{};
        std::size_t level = 0;
        for (const EventGroup* group : chain) {
            const auto* const named = std::ranges::find(level_names, std::string_view(group->kind));
            level = std::max<std::size_t>(
                level, named == level_names.end() ? std::size_t{act_level} : named - level_names.begin());
            while (level < level_count && !fits(*group, level)) ++level;
            if (level == level_count)
                throw Error(
                    "the group {} has no place in OpenSCENARIO, where only an act has triggers and only a "
                    "maneuver group repeats",
                    group->name);
            holders[level++] = group;
        }
        return holders;
    }

    /// The parent's element for the group at that level, which is made when it is first needed.
    Node element(Node parent, Level level, const Holders& holders, const std::string& usual_name,
                 const std::string& own = "", const Event* event = nullptr) {
        const EventGroup* group = holders[level];
        // One that only holds a group is not shared with other groups.
        const EventGroup* inner = level == actors_level && !group ? holders[maneuver_level] : nullptr;
        const std::vector<std::string> actors = event ? event->actors : std::vector<std::string>();
        Node& node = elements_[{parent, group ? group : inner, own, actors}];
        if (node) return node;
        const bool is_first = group && written_.insert(group).second;
        node = add(parent, level_names[level],
                   {{"name", element_name(is_first ? group->name
                                                   : context_.free_name(group ? group->name : usual_name))}});
        if (level == act_level) acts_.emplace_back(node, group);
        if (!event) return node;
        xml::set(node, {"maximumExecutionCount", group ? writer_.text(group->repeats) : "1"});
        const Node list = add(node, "Actors", {{"selectTriggeringEntities", event->adds_triggering_actors}});
        for (const std::string& id : actors) add(list, "EntityRef", {{"entityRef", writer_.entity(id)}});
        return node;
    }

    void write_event(Node maneuver, const Event& event) const {
        const bool is_old_word = event.priority == EventPriority::override && writer_.minor() < 2;
        const Node element = add(maneuver, "Event",
                                 {{"name", element_name(event.name)},
                                  {"priority", is_old_word ? "overwrite" : name_of(event.priority)},
                                  {"maximumExecutionCount", writer_.text(event.repeats)}});
        std::set<std::string> names;
        for (const Clause& action : event.actions) {
            const std::string wanted =
                action.fields.contains("name") ? action.fields.at("name") : action.kind;
            std::string name = wanted;
            for (int count = 2; !names.insert(name).second; ++count)
                name = fmt::format("{} {}", wanted, count);
            writer_.write_action(add(element, "Action", {{"name", element_name(name)}}), action,
                                 event.actors.empty() ? "" : event.actors.front());
        }
        if (!event.trigger.empty() || writer_.minor() == 0)
            writer_.write_trigger(add(element, "StartTrigger"),
                                  event.trigger.empty() ? Trigger{{time_reaches(0)}} : event.trigger);
    }

    Node storyboard_;
    const ClauseWriter& writer_;
    ExportContext& context_;
    std::map<std::string, const EventGroup*> groups_;
    std::set<std::string> ranked_groups_;    ///< Those with an event that is not parallel to the others.
    std::map<std::string, Node> maneuvers_;  ///< Of their first events.
    std::map<std::tuple<Node, const EventGroup*, std::string, std::vector<std::string>>, Node> elements_;
    std::set<const EventGroup*> written_;
    std::vector<std::pair<Node, const EventGroup*>> acts_;
};

}  // namespace

void write_initial_actions(Node actions, const Story& story, const ClauseWriter& writer) {
    for (const Event& event : story.initial) {
        const std::string actor = event.actors.empty() ? "" : event.actors.front();
        const auto is_private = [&](const Clause& action) { return writer.is_private(action, actor, true); };
        // An entity without any action is absent as it is.
        const bool is_there = std::ranges::any_of(event.actions, is_private);
        for (const Clause& action : event.actions) {
            if (action.kind != "body" && !is_private(action) && (actor.empty() || is_there))
                writer.write_action(actions, action, actor, true);
        }
    }
    for (const Event& event : story.initial) {
        Node list;
        for (const Clause& action : event.actions) {
            if (event.actors.empty() || !writer.is_private(action, event.actors.front(), true)) continue;
            if (!list) list = add(actions, "Private", {{"entityRef", writer.entity(event.actors.front())}});
            writer.write_action(list, action, event.actors.front(), true);
        }
    }
}

void write_stories(Node storyboard, const Story& story, const ClauseWriter& writer, ExportContext& context) {
    StoriesWriter stories(storyboard, story, writer, context);
    for (const Event& event : story.events) stories.write(event);
    stories.finish();
}

}  // namespace nearmiss::openscenario
