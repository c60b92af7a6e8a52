#include "plugins/OpenScenario/Source/read/contents.h"

#include "plugins/OpenScenario/Source/read/document.h"
#include "plugins/OpenScenario/Source/read/entities.h"
#include "plugins/OpenScenario/Source/read/files.h"
#include "plugins/OpenScenario/Source/read/optional_events.h"
#include "plugins/OpenScenario/Source/read/parameters.h"
#include "plugins/OpenScenario/Source/read/storyboard.h"
#include "plugins/OpenScenario/Source/story/annotations.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/validate.h"

namespace nearmiss::openscenario {
namespace {

constexpr int newest_minor_version = 4;
/// A declared parameter's origin has a key of this, its unit, a space and its name.
constexpr std::string_view declared_mark = "parameter:";

void read_header(const Element& header, Context& context) {
    context.is_left_handed = header.text("description", "").starts_with("CARLA:");
    context.minor_version = header.integer("revMinor");
    if (header.integer("revMajor") != 1 || context.minor_version > newest_minor_version)
        context.notes.not_done(phrase("The file has version {}, and is read as one from 1.0 to 1.4."),
                               header.text("revMajor") + "." + header.text("revMinor"));
}

/// The ids of those whom one of the events puts somewhere.
std::set<std::string> placed_by(const std::vector<Event>& events, const std::vector<Actor>& actors) {
    std::set<std::string> ids;
    for (const Event& event : events) {
        for (const Clause& action : event.actions) {
            if (action.kind == "connect_trailer") ids.insert(action.fields.at("other"));
            if (action.kind != "appear" && action.kind != "follow") continue;
            if (action.fields.contains("actor")) {
                ids.insert(action.fields.at("actor"));
            } else if (event.adds_triggering_actors) {
                for (const Actor& actor : actors) ids.insert(actor.id);
            } else {
                ids.insert(event.actors.begin(), event.actors.end());
            }
        }
    }
    return ids;
}

/// An entity without an initial position is absent until an event gives it one. Returns the ids of those to
/// whom none does.
std::set<std::string> keep_unplaced_absent(Scenario& scenario) {
    const std::set<std::string> at_first = placed_by(scenario.story.initial, scenario.actors),
                                later = placed_by(scenario.story.events, scenario.actors);
    std::set<std::string> nowhere;
    for (Event& event : scenario.story.initial) {
        if (event.actions.empty() || event.actions.front().kind != "body") continue;
        const std::string& id = event.actors.front();
        if (at_first.contains(id) || event.actions.back().kind == "leave") continue;
        event.actions.push_back(
            {.kind = "leave", .origin = {event.origin.place, event.origin.key + " absent"}});
        if (!later.contains(id)) nowhere.insert(id);
    }
    return nowhere;
}

void leave_out_unplaced(Scenario& scenario, Notes& notes) {
    std::set<std::string> nowhere = keep_unplaced_absent(scenario);
    if (nowhere.empty()) return;
    story::remove_actors(scenario.story, nowhere);
    std::erase_if(scenario.actors, [&](const Actor& actor) { return nowhere.contains(actor.id); });
    for (Actor& actor : scenario.actors) {
        if (nowhere.contains(actor.towed_by)) actor.towed_by.clear();
    }
    // Others may have been placed by them.
    nowhere.merge(keep_unplaced_absent(scenario));
    for (const std::string& id : nowhere)
        notes.not_done(phrase("{} is never put anywhere, so it is left out."), id);
}

/// The criteria, units and optional events that an export of Nearmiss holds in a comment.
void read_annotations(const StorySource& source, Context& context) {
    Story& story = context.scenario.story;
    const std::string text = decoded(source.files.at(source.file)).text;
    if (text.find(annotations_mark) == std::string::npos) return;
    try {
        Story annotated = story;
        apply_annotations(text, annotated);
        Story criteria{.criteria = std::move(annotated.criteria)};
        for (const auto& [name, id] : context.ids) story::rename_actor(criteria, name, id);
        annotated.criteria = std::move(criteria.criteria);
        story::validate(annotated, context.scenario.actors);
        story = std::move(annotated);
    } catch (const Error& error) {
        context.notes.not_done(phrase("The criteria in the file's comment cannot be read: {}."),
                               error.what());
    }
}

}  // namespace

const Element* Contents::map() const {
    const Element* network = root.find("RoadNetwork");
    const Element* logic = network ? network->find("LogicFile") : nullptr;
    return logic && !logic->text("filepath", "").empty() ? logic : nullptr;
}

Contents read_contents(StorySource& source, const std::filesystem::path& folder, const story::Values& given,
                       Notes notes) {
    Contents contents{.notes = std::move(notes)};
    contents.root = read_document(source, folder, given, contents.notes);
    const Element& storyboard = contents.root.at("Storyboard");
    Context context{contents.root, contents.scenario, contents.notes};
    if (const Element* header = contents.root.find("FileHeader"))
        context.notes.attempt(*header, [&] { read_header(*header, context); });
    read_parameters(context);
    read_entities(contents.root.at("Entities"), context);
    read_storyboard(storyboard, context);
    leave_out_unplaced(contents.scenario, contents.notes);
    std::ranges::stable_partition(contents.scenario.actors,
                                  [](const Actor& actor) { return actor.id == ego_id; });

    Story& story = contents.scenario.story;
    infer_units(story);
    mark_optional_events(story);
    read_annotations(source, context);
    for (Parameter& parameter : story.parameters)
        parameter.origin.key = fmt::format("{}{} {}", declared_mark, parameter.unit, parameter.name);
    contents.ids = std::move(context.ids);
    contents.minor_version = context.minor_version;
    contents.is_left_handed = context.is_left_handed;
    return contents;
}

std::optional<Declared> declared_as(const Parameter& parameter) {
    const std::string& key = parameter.origin.key;
    const std::size_t space = key.find(' ');
    if (!key.starts_with(declared_mark) || space == std::string::npos) return std::nullopt;
    return Declared{key.substr(space + 1), key.substr(declared_mark.size(), space - declared_mark.size())};
}

story::Values declared_values(std::span<const Parameter> parameters) {
    const story::Values in_si = story::values_of({.parameters = {parameters.begin(), parameters.end()}});
    story::Values values;
    for (const Parameter& parameter : parameters) {
        const auto declared = declared_as(parameter);
        if (!declared) continue;
        const std::string& value = in_si.at(parameter.name);
        const auto number = story::number_in(value);
        const double per_si = story::unit_named(declared->unit).per_si;
        const bool is_as_declared = parameter.unit == declared->unit && !parameter.value.starts_with('$');
        values[declared->name] = is_as_declared          ? parameter.value
                                 : number && per_si != 1 ? story::text_of(*number * per_si)
                                                         : value;
    }
    return values;
}

}  // namespace nearmiss::openscenario
