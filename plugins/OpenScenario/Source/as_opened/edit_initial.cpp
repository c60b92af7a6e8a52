#include "plugins/OpenScenario/Source/as_opened/edits.h"
#include "plugins/OpenScenario/Source/as_opened/renames.h"

// Edits of <Init>: where the actors start, the lights and the weather.

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using story::Category;

Node initial_actions_in(Node root) {
    return root.child("Storyboard").child("Init").child("Actions");
}

bool is_body(const Event& event, const Clause& action) {
    return action.kind == "body" && action.origin.key == event.origin.key;
}

class InitialEditor {
public:
    explicit InitialEditor(Edits& edits)
        : edits_(edits),
          editor_(edits.editor),
          story_(edits.scenario.story),
          baseline_(edits.baseline.story) {}

    void write() {
        for (const Actor& actor : edits_.scenario.actors) {
            if (!edits_.entity_of(actor.id) || actor.first_frame > 0) exported_.insert(actor.id);
        }
        for (const Event& event : story_.initial) {
            if (!can_patch(event)) exported_.insert(event.actors.begin(), event.actors.end());
        }
        for (const Event& old : baseline_.initial) remove_from(old);
        for (const Event& event : story_.initial) {
            if (!is_exported(event)) patch(event);
        }
        for (const std::string& id : exported_) add_exported("entityRef", edits_.names.at(id));
        for (const SignalProgram& light : edits_.edited_lights) add_exported("name", light.signal);
        remove_emptied_lists();
        write_conditions();
    }

private:
    bool is_exported(const Event& event) const {
        return std::ranges::any_of(event.actors,
                                   [&](const std::string& id) { return exported_.contains(id); });
    }

    /// Null unless the file has that event, for the same actor.
    const Event* counterpart_in(const Story& story, const Event& event) const {
        const Event* other = counterpart(story.initial, event.origin);
        return other && other->actors == event.actors ? other : nullptr;
    }

    bool can_patch(const Event& event) {
        const Event* old = counterpart_in(baseline_, event);
        return std::ranges::all_of(event.actions, [&](const Clause& action) {
            return is_body(event, action) ||
                   edits_.can_write(old ? counterpart(old->actions, action.origin) : nullptr, action,
                                    Category::action, &event);
        });
    }

    void remove_from(const Event& old) {
        const Event* now = counterpart_in(story_, old);
        for (const Clause& action : old.actions) {
            const Element* element = editor_.find(action.origin.key);
            const bool stays =
                now && counterpart(now->actions, action.origin) &&
                (!is_exported(old) || action.kind == "unsupported" || action.kind == "connect_trailer");
            if (element && !stays && !is_body(old, action) && !editor_.is_removed(*element))
                editor_.markup_of(element->name.ends_with("Ref") ? editor_.parent_of(*element) : *element)
                    .remove();
        }
    }

    /// The schema wants an action in each <Private>.
    void remove_emptied_lists() {
        for (const Event& old : baseline_.initial) {
            const Element& list = *editor_.find(old.origin.key);
            if (list.name != "Private") continue;
            Markup& markup = editor_.markup_of(list);
            const bool is_emptied = !list.children.empty() && !markup.find("PrivateAction");
            if (is_emptied || edits_.deleted_entities.contains(std::string(list.peek("entityRef"))))
                markup.remove();
        }
    }

    void patch(const Event& event) {
        const Event* old = counterpart_in(baseline_, event);
        for (const Clause& action : event.actions) {
            const Clause* before = old ? counterpart(old->actions, action.origin) : nullptr;
            const Element* element = editor_.find(action.origin.key);
            if (is_body(event, action)) continue;
            if (before && element) edits_.change(*element, *before, action, Category::action, &event);
            if (before) continue;
            if (event.actors.empty()) add(edits_.written(action, Category::action, &event), "");
            for (const std::string& id : event.actors) {
                const Event own{.actors = {id}};
                add(edits_.written(action, Category::action, &own), edits_.names.at(id));
            }
        }
    }

    Markup& actions() {
        Markup& storyboard = editor_.markup_of(editor_.root().at("Storyboard"));
        Markup* init = storyboard.find("Init");
        if (!init) init = &storyboard.add(Markup("Init"), {"Story", "StopTrigger"});
        Markup* list = init->find("Actions");
        return list ? *list : init->add(Markup("Actions"));
    }

    void add(Markup action, const std::string& entity) {
        if (action.name() != "PrivateAction") {
            const std::string_view next = action.name() == "GlobalAction" ? "UserDefinedAction" : "";
            actions().add(std::move(action), {next, "Private"});
            return;
        }
        Markup* list = nullptr;
        for (Markup& each : actions().children()) {
            if (!list && !each.is_removed() && each.name() == "Private" &&
                each.attribute("entityRef") == entity)
                list = &each;
        }
        if (!list) list = &actions().add(Markup("Private")).set("entityRef", entity);
        // Players place an entity before they do anything else with it.
        const std::string_view next = action.find("TeleportAction") ? "PrivateAction" : "";
        list->add(std::move(action), {next});
    }

    /// Those of the export's initial actions that name the entity or the light.
    void add_exported(const char* attribute, const std::string& name) {
        const auto is_named = [&](Node element) { return element.attribute(attribute).value() == name; };
        for (const Node each : initial_actions_in(edits_.exported())) {
            if (std::string_view(each.name()) != "Private") {
                if (each.find_node(is_named) && !each.child("EnvironmentAction"))
                    add(Markup::copy_of(each), "");
                continue;
            }
            for (const Node action : is_named(each) ? each : Node()) add(Markup::copy_of(action), name);
        }
    }

    void write_conditions() {
        if (edits_.scenario.conditions == edits_.baseline.conditions) return;
        const auto written = [&](const Conditions& conditions) {
            return write_story_file({.conditions = conditions}, {},
                                    {.minor = edits_.minor, .is_test = false});
        };
        const StoryFile before = written(edits_.baseline.conditions),
                        after = written(edits_.scenario.conditions);
        const auto environment_in = [](const StoryFile& file) {
            return file.document.select_node("//Environment").node();
        };
        const Element* last = nullptr;
        for (const Element* element : editor_.elements()) {
            if (element->name == "Environment" && element->is_read && !editor_.is_removed(*element))
                last = element;
        }
        if (last) return editor_.carry_over(*last, environment_in(before), environment_in(after));
        add(Markup::copy_of(environment_in(after).parent().parent()), "");
    }

    Edits& edits_;
    SourceEditor& editor_;
    const Story& story_;
    const Story& baseline_;
    std::set<std::string> exported_;  ///< The actors whose initial actions are taken from the export.
};

}  // namespace

void write_initial_actions(Edits& edits) {
    InitialEditor(edits).write();
}

}  // namespace nearmiss::openscenario
