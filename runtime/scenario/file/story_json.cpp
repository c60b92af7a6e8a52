#include "runtime/scenario/file/story_json.h"

#include "runtime/scenario/file/members.h"

namespace nearmiss {
namespace {

/// A number or a flag is stored as text, and may be written without its quotes.
std::string text_in(const Json& json, const std::string& key) {
    const Json& value = json[key];
    if (value.is_number() || value.is_boolean()) return value.dump();
    if (!value.is_string()) throw Error("\"{}\" has the wrong type", key);
    return value.get<std::string>();
}

void take_text(const Json& json, const char* key, std::string& value) {
    if (json.contains(key)) value = text_in(json, key);
}

/// Nearly all of a story's keys may be absent, so a misspelt one would silently change the test.
void require_keys_among(const Json& json, std::initializer_list<std::string_view> keys) {
    if (!json.is_object()) throw Error("there is a value where an object belongs");
    for (const auto& item : json.items()) {
        if (std::ranges::find(keys, item.key()) == keys.end())
            throw Error("\"{}\" is not a known key", item.key());
    }
}

/// Applies `convert` to each key and value.
std::map<std::string, std::string> converted(const std::map<std::string, std::string>& texts,
                                             std::string (*convert)(std::string_view)) {
    std::map<std::string, std::string> result;
    for (const auto& [key, text] : texts) result.emplace(convert(key), convert(text));
    return result;
}

}  // namespace

NEARMISS_STORE(FileOrigin, place, key)

static void to_json(Json& json, const Clause& value) {
    NEARMISS_PUT(kind)
    NEARMISS_PUT_UNLESS_DEFAULT(role)
    for (const auto& [name, text] : value.fields) json["fields"][name] = text;
    NEARMISS_EACH(NEARMISS_PUT_UNLESS_DEFAULT, parts, origin)
    if (const auto* sketch = std::get_if<Sketch>(&value.direction)) put(json, "sketch", *sketch);
    if (const auto* sentence = std::get_if<Sentence>(&value.direction)) put(json, "sentence", *sentence);
    if (const auto* behaviour = std::get_if<Behaviour>(&value.direction)) put(json, "behaviour", *behaviour);
    if (const auto* manoeuvre = std::get_if<Manoeuvre>(&value.direction)) put(json, "manoeuvre", *manoeuvre);
}

static void from_json(const Json& json, Clause& value) {
    require_keys_among(
        json, {"kind", "role", "fields", "parts", "origin", "sketch", "sentence", "behaviour", "manoeuvre"});
    NEARMISS_TAKE(kind)
    NEARMISS_EACH(NEARMISS_TAKE_IF_PRESENT, role, parts, origin)
    value.direction = direction_in(json);
    if (!json.contains("fields")) return;
    const Json& fields = json["fields"];
    if (!fields.is_object()) throw Error("\"{}\" has the wrong type", "fields");
    for (const auto& item : fields.items()) value.fields[item.key()] = text_in(fields, item.key());
}

void to_json(Json& json, const Event& value) {
    json = Json::object();
    NEARMISS_EACH(NEARMISS_PUT_UNLESS_DEFAULT, name, actors, trigger, actions, group, priority, is_optional,
                  adds_triggering_actors, origin)
    if (value.repeats != Event().repeats) NEARMISS_PUT(repeats)
}

void from_json(const Json& json, Event& value) {
    require_keys_among(json, {"name", "actors", "trigger", "actions", "group", "priority", "is_optional",
                              "adds_triggering_actors", "origin", "repeats"});
    NEARMISS_EACH(NEARMISS_TAKE_IF_PRESENT, name, actors, trigger, actions, group, priority, is_optional,
                  adds_triggering_actors, origin)
    take_text(json, "repeats", value.repeats);
}

static void to_json(Json& json, const EventGroup& value) {
    NEARMISS_PUT(name)
    NEARMISS_EACH(NEARMISS_PUT_UNLESS_DEFAULT, kind, group, trigger, stop, origin)
    if (value.repeats != EventGroup().repeats) NEARMISS_PUT(repeats)
}

static void from_json(const Json& json, EventGroup& value) {
    require_keys_among(json, {"name", "kind", "group", "trigger", "stop", "origin", "repeats"});
    NEARMISS_TAKE(name)
    NEARMISS_EACH(NEARMISS_TAKE_IF_PRESENT, kind, group, trigger, stop, origin)
    take_text(json, "repeats", value.repeats);
}

static void to_json(Json& json, const Parameter& value) {
    NEARMISS_EACH(NEARMISS_PUT, name, value)
    NEARMISS_EACH(NEARMISS_PUT_UNLESS_DEFAULT, unit, least, most, origin)
}

static void from_json(const Json& json, Parameter& value) {
    require_keys_among(json, {"name", "value", "unit", "least", "most", "origin"});
    NEARMISS_TAKE(name)
    NEARMISS_EACH(NEARMISS_TAKE_IF_PRESENT, unit, least, most, origin)
    take_text(json, "value", value.value);
}

static void to_json(Json& json, const StorySource& value) {
    json = {{"format", value.format},
            {"file", bytes_to_text(value.file)},
            {"notes", converted(value.notes, bytes_to_text)},
            {"files", converted(value.files, bytes_to_text)}};
}

static void from_json(const Json& json, StorySource& value) {
    NEARMISS_EACH(NEARMISS_TAKE, format, file, notes, files)
    value.file = text_to_bytes(value.file);
    value.notes = converted(value.notes, text_to_bytes);
    value.files = converted(value.files, text_to_bytes);
}

Json outline_of(const Story& value) {
    Json json;
    NEARMISS_EACH(NEARMISS_PUT_UNLESS_DEFAULT, parameters, variables, initial, groups)
    if (!value.events.empty()) json["events"] = nullptr;
    // Always, so that a test keeps its meaning if the defaults change.
    NEARMISS_PUT(criteria)
    NEARMISS_EACH(NEARMISS_PUT_UNLESS_DEFAULT, stop, source)
    return json;
}

void from_json(const Json& json, Story& value) {
    require_keys_among(
        json, {"parameters", "variables", "initial", "groups", "events", "criteria", "stop", "source"});
    NEARMISS_EACH(NEARMISS_TAKE_IF_PRESENT, parameters, variables, initial, groups, events, criteria, stop,
                  source)
}

}  // namespace nearmiss
