#include "plugins/OpenScenario/Source/story/story_file.h"

#include "plugins/OpenScenario/Source/entities.h"
#include "plugins/OpenScenario/Source/environment.h"
#include "plugins/OpenScenario/Source/file_head.h"
#include "plugins/OpenScenario/Source/lights.h"
#include "plugins/OpenScenario/Source/story/annotations.h"
#include "plugins/OpenScenario/Source/story/standard_story.h"
#include "plugins/OpenScenario/Source/story/write_storyboard.h"
#include "runtime/core/error.h"
#include "runtime/io/xml/writing.h"
#include "runtime/scenario/export_names.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/recorded_path.h"
#include "runtime/story/starts.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using xml::add;

/// The only actor that the event's trigger is about, which is then the one that it adds.
void name_triggering_actor(Event& event) {
    std::set<std::string> ids;
    for (const std::vector<Clause>& group : event.trigger) {
        for (const Clause& condition : group) {
            if (condition.fields.contains("actor")) ids.insert(condition.fields.at("actor"));
        }
    }
    if (ids.size() != 1 || story::ids_in(*ids.begin()).size() != 1) return;
    if (std::ranges::count(event.actors, *ids.begin()) == 0) event.actors.push_back(*ids.begin());
    event.adds_triggering_actors = false;
}

/// With the user's edits in its story, which then names each actor by its id and each point by a clause.
Scenario prepared(Scenario scenario) {
    story::adopt_edited_starts(scenario);
    const story::Values values = story::values_of(scenario.story);
    const auto resolve = [&](std::string& id) {
        if (id.starts_with('$') && std::ranges::count(scenario.actors, id, &Actor::id) == 0)
            id = story::resolved_name(id, values);
    };
    story::for_each_clause(scenario.story, [&](Clause& clause, const story::KindInfo& kind) {
        if (kind.category == story::Category::path) clause = story::as_polyline(clause);
        for (auto& [name, field] : clause.fields) {
            const story::FieldInfo* info = kind.field(name);
            if (!info || (info->type != story::FieldType::actor && info->type != story::FieldType::actors))
                continue;
            std::vector<std::string> ids = story::ids_in(field);
            std::ranges::for_each(ids, resolve);
            field = story::field_of_ids(ids);
        }
        // An empty field is one that is not given.
        std::erase_if(clause.fields, [](const auto& field) { return field.second.empty(); });
    });
    for (auto* events : {&scenario.story.initial, &scenario.story.events}) {
        for (Event& event : *events) {
            std::ranges::for_each(event.actors, resolve);
            if (event.adds_triggering_actors && event.group.empty()) name_triggering_actor(event);
        }
    }
    return scenario;
}

void write_declarations(Node root, const Story& story, const ClauseWriter& writer) {
    const Node parameters = add(root, "ParameterDeclarations");
    // A player works them out in order.
    std::set<std::string> declared;
    const std::function<void(const Parameter&)> declare = [&](const Parameter& parameter) {
        if (!declared.insert(parameter.name).second) return;
        for (const std::string& used : story::parameters_in(parameter.value))
            declare(story::parameter_named(story, used));
        writer.write_parameter(parameters, parameter);
    };
    std::ranges::for_each(story.parameters, declare);
    if (story.variables.empty()) return;
    const Node variables = writer.minor() >= 2 ? add(root, "VariableDeclarations") : parameters;
    for (const Parameter& variable : story.variables) writer.write_variable(variables, variable);
}

EntityBody entity_body_of(const Actor& actor, const Clause& body, const ClauseWriter& writer) {
    EntityBody fields = usual_body(actor);
    fields.turns_evenly =
        writer.value(story::field_of(body, story::Category::action, "turns_evenly")) == "true";
    fields.centre_x = "0";
    for (const auto& [name, member] : {std::pair("length", &EntityBody::length),
                                       {"width", &EntityBody::width},
                                       {"height", &EntityBody::height},
                                       {"centre_x", &EntityBody::centre_x},
                                       {"centre_y", &EntityBody::centre_y},
                                       {"max_speed", &EntityBody::max_speed},
                                       {"max_acceleration", &EntityBody::max_acceleration},
                                       {"max_braking", &EntityBody::max_braking},
                                       {"hitch", &EntityBody::hitch},
                                       {"coupler", &EntityBody::coupler}}) {
        if (body.fields.contains(name)) fields.*member = writer.text(body.fields.at(name));
    }
    const auto number = [&](const char* name) {
        return story::number_in(writer.value(story::field_of(body, story::Category::action, name)))
            .value_or(0);
    };
    fields.axle_behind = number("axle_behind");
    fields.centre_ahead = number("centre_x") + fields.axle_behind;
    if (fields.axle_behind != 0) fields.centre_x = story::text_of(fields.centre_ahead);
    return fields;
}

void write_entities(Node entities, const Story& story, const ClauseWriter& writer,
                    const ExportContext& context) {
    for (const Event& event : story.initial) {
        if (event.actors.empty()) continue;
        const Actor& actor = context.actor(event.actors.front());
        const Node object = write_entity(entities, actor, writer.entity(actor.id),
                                         entity_body_of(actor, event.actions.front(), writer),
                                         {Purpose::test, writer.minor()});
        if (actor.id != ego_id) continue;
        // Players take the first entity for the ego.
        entities.prepend_move(object);
        if (!context.is_test) continue;
        const Node controller =
            add(add(object, "ObjectController"), "Controller", {{"name", "SystemUnderTest"}});
        add(add(controller, "Properties"), "Property",
            {{"name", "esminiController"}, {"value", fmt::format("${}", ego_controller_parameter)}});
    }
}

void activate_controller(Node actions, const std::string& ego) {
    const Node own = actions.find_child_by_attribute("Private", "entityRef", ego.c_str());
    add(xml::nest(own, {"PrivateAction", "ControllerAction"}), "ActivateControllerAction",
        {{"lateral", true}, {"longitudinal", true}});
}

void require_ego(const Scenario& scenario) {
    const auto ego = std::ranges::find(scenario.actors, ego_id, &Actor::id);
    const Track* track = scenario.rollouts.empty() ? nullptr : scenario.rollouts.back().find_track(ego_id);
    if (ego == scenario.actors.end() || (track ? track->first_frame : ego->first_frame) > 0)
        throw Error(
            "a test needs an actor called ego that is there from the start; rename one, or simulate first");
}

}  // namespace

StoryFile write_story_file(const Scenario& given, std::span<const RoadFile> roads,
                           const StoryFileOptions& options) {
    if (options.is_test) require_ego(given);
    const Scenario scenario = prepared(given);
    const Target target{Purpose::test, options.minor};
    ExportContext context(
        scenario, options.minor, options.is_test,
        roads.empty() ? std::nullopt : std::optional(switchable_lights(roads.front().file.bytes)));
    const Story story = standard_story(context);
    const Names entities = options.entities.empty() ? export_names(scenario.actors) : options.entities;
    const ClauseWriter writer(story, options.minor, entities, context.lights.value_or(Names()));

    std::vector<std::string> unswitched;
    for (const SignalProgram& program : scenario.signals) {
        if (!context.has_light(program.signal)) unswitched.push_back(program.signal);
    }
    StoryFile file;
    Node root = write_file_head(file.document, target, description_of(scenario, target.purpose, unswitched));
    write_declarations(root, story, writer);
    write_road_network(root, roads);
    write_entities(add(root, "Entities"), story, writer, context);
    const Node storyboard = add(root, "Storyboard"), actions = xml::nest(storyboard, {"Init", "Actions"});
    write_environment(add(actions, "GlobalAction"), scenario.conditions, target);
    write_initial_actions(actions, story, writer);
    if (options.is_test) activate_controller(actions, writer.entity(std::string(ego_id)));
    write_stories(storyboard, story, writer, context);
    writer.write_trigger(add(storyboard, "StopTrigger"), story.stop);

    file.losses = std::move(context.losses);
    Rewriting rewriting{.losses = file.losses, .root = root};
    if (std::ranges::all_of(entities, [](const auto& each) { return each.first == each.second; }))
        rewriting.triggers = std::move(context.given_triggers);
    root.prepend_child(pugi::node_comment).set_value(annotations_of(story, entities, rewriting).c_str());
    for (const RoadFile& road : roads) vouch_for(road, file.document);
    return file;
}

}  // namespace nearmiss::openscenario
