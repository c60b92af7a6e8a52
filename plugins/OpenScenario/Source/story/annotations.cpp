#include "plugins/OpenScenario/Source/story/annotations.h"

#include <sstream>

#include "runtime/core/random.h"
#include "runtime/scenario/file/story_json.h"
#include "runtime/scenario/story/editing.h"

namespace nearmiss::openscenario {
namespace {

/// Null if the file has no such comment.
Json annotations_in(std::string_view bytes) {
    const std::size_t mark = bytes.find(fmt::format("<!--{}", annotations_mark));
    if (mark == std::string_view::npos) return nullptr;
    bytes.remove_prefix(bytes.find(annotations_mark, mark) + annotations_mark.size());
    return parse_json(bytes.substr(0, bytes.find("-->")));
}

/// A comment may not hold two hyphens in a row, and JSON has them only in strings.
std::string without_double_hyphens(std::string text) {
    for (std::size_t at = text.find("--"); at != std::string::npos; at = text.find("--", at))
        text.replace(at + 1, 1, "\\u002d");
    return text;
}

/// Criteria are kept as the actions of an event, for which there is a JSON form.
Json criteria_of(const Story& story, const Names& entities) {
    Event holder{.actions = story.criteria};
    for (Clause& criterion : holder.actions) {
        story::for_each_clause(
            criterion, story::Category::criterion, [&](Clause& clause, const story::KindInfo& kind) {
                clause.origin = {};
                for (auto& [name, field] : clause.fields) {
                    const bool is_renamed = kind.field(name)->type == story::FieldType::actor &&
                                            field != ego_id && entities.contains(field);
                    if (is_renamed) field = entities.at(field);
                }
            });
    }
    return Json(holder).value("actions", Json::array());
}

/// Of each event's <StartTrigger>, by the event's name.
std::map<std::string, std::string> trigger_checksums(pugi::xml_node root) {
    std::map<std::string, std::string> checksums;
    for (const pugi::xpath_node& found :
         root.select_nodes("Storyboard/Story/Act/ManeuverGroup/Maneuver/Event")) {
        std::ostringstream text;
        found.node().child("StartTrigger").print(text, "", pugi::format_raw);
        checksums.emplace(found.node().attribute("name").value(),
                          fmt::format("{:016x}", stable_hash(text.view())));
    }
    return checksums;
}

void apply_triggers(const Json& triggers, std::string_view bytes, Story& story) {
    if (triggers.empty()) return;
    pugi::xml_document document;
    document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default, pugi::encoding_utf8);
    auto checksums = trigger_checksums(document.document_element());
    for (Event& event : story.events) {
        const auto entry = triggers.find(event.name);
        if (entry != triggers.end() && entry->at("checksum") == checksums[event.name])
            event.trigger = Json{{"trigger", entry->at("trigger")}}.get<Event>().trigger;
    }
}

void apply_units(const Json& units, Story& story) {
    for (Parameter& parameter : story.parameters) {
        if (units.contains(parameter.name)) parameter.unit = units.at(parameter.name).get<std::string>();
    }
    const FileUnits conversion(story);
    for (auto* declared : {&story.parameters, &story.variables}) {
        for (Parameter& parameter : *declared) {
            if (parameter.value.starts_with('$'))
                parameter.value = conversion.from_file(parameter.value, parameter.name);
        }
    }
    story::for_each_clause(story, [&](Clause& clause, const story::KindInfo& /*kind*/) {
        const auto variable = clause.fields.find("variable");
        for (auto& [name, field] : clause.fields)
            field = conversion.from_file(
                field, name == "value" && variable != clause.fields.end() ? variable->second : "");
    });
}

}  // namespace

std::string annotations_of(const Story& story, const Names& entities, const Rewriting& rewriting) {
    Json json{{"criteria", criteria_of(story, entities)}};
    for (const Parameter& parameter : story.parameters) {
        if (!parameter.unit.empty()) json["units"][parameter.name] = parameter.unit;
    }
    for (const Event& event : story.events) {
        if (event.is_optional) json["optional_events"].push_back(element_name(event.name));
    }
    const auto checksums = trigger_checksums(rewriting.root);
    for (const auto& [name, trigger] : rewriting.triggers) {
        Json& entry = json["triggers"][element_name(name)] = Event{.trigger = trigger};
        entry["checksum"] = checksums.at(element_name(name));
    }
    for (const std::string& loss : rewriting.losses) json["left_out"].push_back(loss);
    return fmt::format("{}{} ", annotations_mark, without_double_hyphens(json.dump(2)));
}

void apply_annotations(std::string_view file_bytes, Story& story) {
    const Json json = annotations_in(file_bytes);
    if (json.is_null()) return;
    try {
        Story annotated = story;
        apply_units(json.value("units", Json::object()), annotated);
        apply_triggers(json.value("triggers", Json::object()), file_bytes, annotated);
        if (json.contains("criteria"))
            annotated.criteria = Json{{"actions", json.at("criteria")}}.get<Event>().actions;
        const auto optional = json.value("optional_events", std::set<std::string>());
        for (Event& event : annotated.events) event.is_optional = optional.contains(event.name);
        story = std::move(annotated);
    } catch (const Json::exception& error) {
        throw Error("the comment \"Nearmiss story\" cannot be read: {}", error.what());
    }
}

std::vector<std::string> losses_in(std::string_view file_bytes) {
    const Json json = annotations_in(file_bytes);
    return json.is_object() ? json.value("left_out", std::vector<std::string>()) : std::vector<std::string>();
}

}  // namespace nearmiss::openscenario
