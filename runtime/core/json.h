#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "runtime/core/error.h"
#include "runtime/core/names.h"

namespace nearmiss {

/// Keeps its keys in the order in which they were written.
using Json = nlohmann::ordered_json;

/// Throws an `Error` that says where `text` stops being JSON.
Json parse_json(std::string_view text);

template <NamedEnum Enum>
void to_json(Json& json, Enum value) {
    json = name_of(value);
}

template <NamedEnum Enum>
void from_json(const Json& json, Enum& value) {
    const auto name = json.get<std::string>();
    const auto named = from_name<Enum>(name);
    if (!named) throw Error("\"{}\" is not a known value", name);
    value = *named;
}

}  // namespace nearmiss
