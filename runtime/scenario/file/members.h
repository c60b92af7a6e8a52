#pragma once

#include "runtime/core/json_integer.h"
#include "runtime/scenario/direction.h"

// How the members of a value become the keys of an object in the .nearmiss file. A key is the member's name,
// so renaming a member changes the format, which needs a new version and a migration. The saved files in
// tests/runtime/fixtures guard that.

namespace nearmiss {

template <class Value>
void put(Json& json, const char* key, const Value& value) {
    json[key] = value;
}

template <class Value>
void put(Json& json, const char* key, const std::optional<Value>& value) {
    if (value) json[key] = *value;
}

template <class Value>
void take(const Json& json, const char* key, Value& value) {
    if (!json.contains(key)) throw Error("\"{}\" is missing", key);
    try {
        if constexpr (std::is_integral_v<Value>) {
            value = integer_in<Value>(json[key]);
        } else if constexpr (std::is_same_v<Value, std::vector<int>>) {
            value.clear();
            for (const Json& number : json[key].template get_ref<const Json::array_t&>())
                value.push_back(integer_in<int>(number));
        } else {
            json[key].get_to(value);
        }
    } catch (const Json::exception&) {
        throw Error("\"{}\" has the wrong type", key);
    } catch (const Error& error) {
        throw Error("in \"{}\", {}", key, error.what());
    }
}

template <class Value>
void take(const Json& json, const char* key, std::optional<Value>& value) {
    if (json.contains(key)) take(json, key, value.emplace());
}

/// For keys that most scenarios have no use for.
template <class Value>
void put_unless_default(Json& json, const char* key, const Value& value) {
    if (value != Value{}) put(json, key, value);
}

template <class Value>
void take_if_present(const Json& json, const char* key, Value& value) {
    if (json.contains(key)) take(json, key, value);
}

/// A kept file may be in any encoding and JSON holds only Unicode, so each byte becomes one code point.
inline std::string bytes_to_text(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : bytes) {
        if (byte >= 0x80) text += static_cast<char>(0xC0 | byte >> 6);
        text += static_cast<char>(byte & (byte >= 0x80 ? 0xBF : 0x7F));
    }
    return text;
}

inline std::string text_to_bytes(std::string_view text) {
    std::string bytes;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto lead = static_cast<unsigned char>(text[i]);
        if (lead > 0xC3) throw Error("a kept file has a character above U+00FF");
        bytes += static_cast<char>(lead < 0x80 ? lead : lead << 6 | (text[++i] & 0x3F));
    }
    return bytes;
}

#define NEARMISS_PUT(member) put(json, #member, value.member);
#define NEARMISS_TAKE(member) take(json, #member, value.member);
#define NEARMISS_PUT_UNLESS_DEFAULT(member) put_unless_default(json, #member, value.member);
#define NEARMISS_TAKE_IF_PRESENT(member) take_if_present(json, #member, value.member);
#define NEARMISS_EACH(...) NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(__VA_ARGS__))
#define NEARMISS_STORE(Type, ...)                                                \
    inline void to_json(Json& json, const Type& value) {                         \
        NEARMISS_EACH(NEARMISS_PUT, __VA_ARGS__)                                 \
    }                                                                            \
    inline void from_json(const Json& json, std::type_identity_t<Type>& value) { \
        NEARMISS_EACH(NEARMISS_TAKE, __VA_ARGS__)                                \
    }

#define NEARMISS_LIST(...) __VA_ARGS__
/// `always` is a list in parentheses. The members after it are left out where they have their type's default.
#define NEARMISS_STORE_WITH_DEFAULTS(Type, always, ...)                          \
    inline void to_json(Json& json, const Type& value) {                         \
        NEARMISS_EACH(NEARMISS_PUT, NEARMISS_LIST always)                        \
        NEARMISS_EACH(NEARMISS_PUT_UNLESS_DEFAULT, __VA_ARGS__)                  \
    }                                                                            \
    inline void from_json(const Json& json, std::type_identity_t<Type>& value) { \
        NEARMISS_EACH(NEARMISS_TAKE, NEARMISS_LIST always)                       \
        NEARMISS_EACH(NEARMISS_TAKE_IF_PRESENT, __VA_ARGS__)                     \
    }

inline void to_json(Json& json, Vec2 point) {
    json = {point.x, point.y};
}

inline void from_json(const Json& json, Vec2& point) {
    point = {json.at(0).get<double>(), json.at(1).get<double>()};
}

// States are most of a file, so they are rows of numbers and not objects.
inline void to_json(Json& json, const ActorState& state) {
    json = {state.position.x, state.position.y, state.z, state.heading, state.speed};
}

inline void from_json(const Json& json, ActorState& state) {
    const auto [x, y, z, heading, speed] = json.get<std::array<double, 5>>();
    state = {{x, y}, z, heading, speed};
}

NEARMISS_STORE(Sketch, points, times)
NEARMISS_STORE(Sentence, text)
NEARMISS_STORE(Behaviour, name, points)
NEARMISS_STORE(Manoeuvre, states)

/// The direction that an object has under the key of its kind. Empty if it has none.
inline Direction direction_in(const Json& json) {
    Direction direction;
    if (json.contains("sketch")) take(json, "sketch", direction.emplace<Sketch>());
    if (json.contains("sentence")) take(json, "sentence", direction.emplace<Sentence>());
    if (json.contains("behaviour")) take(json, "behaviour", direction.emplace<Behaviour>());
    if (json.contains("manoeuvre")) take(json, "manoeuvre", direction.emplace<Manoeuvre>());
    return direction;
}

}  // namespace nearmiss
