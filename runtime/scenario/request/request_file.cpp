#include "runtime/scenario/request/request_file.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "runtime/scenario/request/request_json.h"
#include "runtime/scenario/request/standard_cases.h"

namespace nearmiss {
namespace {

constexpr const char* actions_name = "actions";

bool is_action(const Slot& slot) {
    return std::ranges::count(action_keys, slot.key) > 0;
}

std::string_view unit_of(Dimension dimension) {
    constexpr auto units =
        name_list("", "A number of them", "m/s", "m", "s", "m/s²", "A share, with 1 for 100%");
    return units[static_cast<std::size_t>(dimension)];
}

Json schema_of(const Slot& slot) {
    if (slot.dimension == Dimension::choice) return {{"enum", slot.choices}};
    return {{"type", slot.dimension == Dimension::count ? "integer" : "number"},
            {"minimum", 0},
            {"description", unit_of(slot.dimension)}};
}

Json closed_object(Json properties) {
    return {{"type", "object"}, {"additionalProperties", false}, {"properties", std::move(properties)}};
}

Json schema_of_fields(bool of_actor) {
    Json properties = Json::object();
    for (const Slot& slot : all_slots()) {
        if (slot.is_of_actor() != of_actor) continue;
        if (slot.key == action_keys.front())
            properties[actions_name] = {
                {"type", "array"}, {"maxItems", action_keys.size()}, {"items", schema_of(slot)}};
        if (!is_action(slot)) properties[std::string(slot.name)] = schema_of(slot);
    }
    return closed_object(std::move(properties));
}

double value_in(const Json& value, const Slot& slot, const std::string& where) {
    if (slot.dimension != Dimension::choice) {
        if (!value.is_number() || value < 0 ||
            (slot.dimension == Dimension::count && !value.is_number_integer()))
            throw Error("{}: \"{}\" has to be a number that is not negative, and a count a whole one", where,
                        slot.name);
        return value.get<double>();
    }
    const auto choice = std::ranges::find(slot.choices, value.is_string() ? value.get<std::string>() : "");
    if (choice == slot.choices.end())
        throw Error("{}: \"{}\" has to be one of these texts: {}", where, slot.name,
                    fmt::format("{}", fmt::join(slot.choices, ", ")));
    return static_cast<double>(choice - slot.choices.begin());
}

Fields fields_in(const Json& object, bool of_actor, const std::string& where) {
    if (!object.is_object()) throw Error("{}: has to be an object", where);
    Fields fields;
    for (const auto& [name, value] : object.items()) {
        if (of_actor && name == actions_name) {
            if (!value.is_array() || value.size() > action_keys.size())
                throw Error("{}: \"{}\" has to be a list of at most {}", where, name, action_keys.size());
            for (std::size_t i = 0; i < value.size(); ++i)
                fields.values[action_keys[i]] = value_in(value[i], slot_of(Key::action), where);
            continue;
        }
        const Slot* slot = slot_named(name);
        if (!slot || slot->is_of_actor() != of_actor || is_action(*slot))
            throw Error("{}: \"{}\" is not one of its fields", where, name);
        fields.values[slot->key] = value_in(value, *slot, where);
    }
    return fields;
}

}  // namespace

Json request_schema() {
    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                {"title", "A request to Nearmiss"}};
    schema.update(closed_object(
        {{"standard",
          {{"type", "string"}, {"description", "The title of the standard case whose conventions apply"}}},
         {"scene", schema_of_fields(false)},
         {"parties",
          {{"description", "The ego first, and then party 2 and so on"},
           {"type", "array"},
           {"minItems", 1},
           {"maxItems", most_parts},
           {"items", schema_of_fields(true)}}}}));
    return schema;
}

Request request_in(const Json& file) {
    if (!file.is_object()) throw Error("a request is a JSON object with \"scene\" and \"parties\"");
    Request request;
    for (const auto& [name, value] : file.items()) {
        if (name == "scene") {
            request.scene = fields_in(value, false, name);
        } else if (name == "standard" && value.is_string()) {
            request.standard = value;
            if (!standard_case_of(request))
                throw Error("\"{}\" is not the title of a standard case", request.standard);
        } else if (name == "parties" && value.is_array()) {
            request.parts.clear();
            for (const Json& party : value)
                request.parts.push_back(
                    {fields_in(party, true, fmt::format("party {}", request.parts.size() + 1))});
        } else {
            throw Error("\"{}\" does not belong in a request, or has the wrong type", name);
        }
    }
    validate(request);
    for (Part& part : std::span(request.parts).subspan(1)) part.asked.choose(Key::kind, part.kind());
    return request;
}

Json request_file_of(const Request& request) {
    Json file = Json::object();
    if (!request.standard.empty()) file["standard"] = request.standard;
    file["scene"] = request.scene;
    for (const Part& part : request.parts) {
        Json& party = file["parties"].emplace_back(Json::object());
        for (const auto& [key, value] : part.asked.values) {
            const Slot& slot = slot_of(key);
            if (is_action(slot)) {
                party[actions_name].push_back(describe(key, value));
            } else if (slot.dimension == Dimension::count) {
                party[std::string(slot.name)] = std::llround(value);
            } else {
                party.update(Json(Fields{{{key, value}}}));
            }
        }
    }
    return file;
}

}  // namespace nearmiss
