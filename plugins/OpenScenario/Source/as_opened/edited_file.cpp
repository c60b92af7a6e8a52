#include "plugins/OpenScenario/Source/as_opened/edited_file.h"

#include "plugins/OpenScenario/Source/as_opened/edits.h"
#include "plugins/OpenScenario/Source/as_opened/renames.h"
#include "runtime/core/phrase.h"
#include "runtime/story/starts.h"

namespace nearmiss::openscenario {
namespace {

/// An action that puts the actor where it starts. `body` is the action that sets its box.
Clause put_at_start(const Actor& actor, const Clause& body, const story::Values& values) {
    const auto number = [&](const char* field) {
        return *story::number_in(
            story::resolved(story::field_of(body, story::Category::action, field), values));
    };
    const Pose pose = actor.start.pose() * Pose{{-number("centre_x"), -number("centre_y")}};
    const Clause place{.kind = "world",
                       .fields = {{"x", story::text_of(pose.position.x)},
                                  {"y", story::text_of(pose.position.y)},
                                  {"z", story::text_of(actor.start.z)},
                                  {"heading", story::text_of(pose.heading)}},
                       .role = "place"};
    return {.kind = "appear", .parts = {place}};
}

/// An actor starts as `Actor::start` says unless an initial action says otherwise, and an entity has only
/// those actions. So this adds the ones that are missing.
void write_down_starts(Scenario& scenario) {
    constexpr double unnoticed = 1e-6;
    story::adopt_edited_starts(scenario);
    Scenario bare{.road = scenario.road, .actors = scenario.actors, .story = scenario.story};
    for (Actor& actor : bare.actors) actor.start = {};
    story::update_starts(bare);
    const story::Values values = story::values_of(scenario.story);
    std::map<std::string, std::map<std::string, const Clause*>> initial;
    for (const Event& event : bare.story.initial) {
        for (const std::string& id : event.actors) {
            for (const Clause& action : event.actions) initial[id].emplace(action.kind, &action);
        }
    }
    for (std::size_t index = 0; const Actor& actor : scenario.actors) {
        const ActorState& given = bare.actors[index++].start;
        const auto& own = initial[actor.id];
        if (!own.contains("body") || own.at("body")->origin.key.empty() || own.contains("leave") ||
            !actor.towed_by.empty())
            continue;
        Event event{.actors = {actor.id}};
        if (!own.contains("appear") && !own.contains("follow"))
            event.actions.push_back(put_at_start(actor, *own.at("body"), values));
        if (given.speed == 0 && std::abs(actor.start.speed) > unnoticed && !own.contains("speed"))
            event.actions.push_back({"speed", {{"speed", story::text_of(actor.start.speed)}}});
        if (!event.actions.empty()) scenario.story.initial.push_back(std::move(event));
    }
}

/// An element that is not played may still name an entity that is gone.
void require_unnamed(const Element& element, const std::set<std::string>& deleted) {
    for (const char* attribute : entity_attributes) {
        if (const std::string name(element.peek(attribute)); element.has(attribute) && deleted.contains(name))
            throw refusal(fmt::format(phrase("{} was deleted, and a <{}> that is not played names it"), name,
                                      element.name));
    }
    for (const Element& child : element.children) require_unnamed(child, deleted);
}

}  // namespace

EditedFile::EditedFile(const Scenario& scenario) : source_(scenario.story.source) {
    Scenario edited = scenario;
    write_down_starts(edited);

    contents_ = read_contents(source_, {}, {});
    Story declared{.parameters = contents_.scenario.story.parameters};
    if (const story::Values values = declared_values(edited.story.parameters);
        values != declared_values(declared.parameters))
        contents_ = read_contents(source_, {}, values);
    adopt_parameter_names(declared, edited.story);
    adopt_actor_ids(contents_.scenario, edited.story);
    const story::Values replacements = adopt_parameter_names(contents_.scenario.story, edited.story);

    Edits edits(edited, contents_, editor_.emplace(source_, contents_.root));
    write_parameter_names(edits, replacements);
    write_entities(edits);
    write_initial_actions(edits);
    write_events(edits);
    write_declarations(edits);
    if (const std::string loss = edits.loss(); !loss.empty()) throw refusal(loss);
    const std::string& original = source_.files.at(source_.file);
    has_more_than_values_ = editor_->bytes() != original;
    write_parameter_values(edits, declared.parameters);

    StorySource written = source_;
    written.files[written.file] = editor_->bytes();
    if (written.files[written.file] == original) return;
    Contents again = read_contents(written, {}, {});
    require_unnamed(again.root, edits.deleted_entities);
    if (const std::string fault = again.notes.fault_beyond(contents_.notes); !fault.empty())
        throw refusal(fault);
    read_back_ = std::move(again.scenario);
    for (const auto& [id, name] : edits.names) {
        if (again.ids.contains(name)) ids_read_back_[id] = again.ids.at(name);
    }
}

}  // namespace nearmiss::openscenario
