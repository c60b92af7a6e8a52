#pragma once

#include "runtime/core/phrase.h"
#include "runtime/scenario/story/vocabulary.h"

// The tables behind vocabulary.h, and short ways to write their rows.

namespace nearmiss::story {

std::vector<KindInfo> condition_kinds();
std::vector<KindInfo> action_kinds();
std::vector<KindInfo> criterion_kinds();
std::vector<KindInfo> part_kinds();

namespace rows {

using Fields = std::vector<FieldInfo>;

inline FieldInfo number(std::string_view name, Quantity quantity, std::string_view usual = {}) {
    return {name, FieldType::number, quantity, usual};
}

/// A number that is never negative.
inline FieldInfo amount(std::string_view name, Quantity quantity, std::string_view usual = {}) {
    return {name, FieldType::number, quantity, usual, {}, false, true};
}

inline FieldInfo typed(std::string_view name, FieldType type, std::string_view usual = {}) {
    return {name, type, Quantity::none, usual};
}

inline FieldInfo flag(std::string_view name) {
    return typed(name, FieldType::flag, "false");
}

/// The first choice is the usual one.
inline FieldInfo choice(std::string_view name, std::vector<std::string_view> choices) {
    return {name, FieldType::choice, Quantity::none, choices.front(), std::move(choices)};
}

inline FieldInfo required(FieldInfo field) {
    field.is_required = true;
    return field;
}

inline FieldInfo other() {
    return typed("other", FieldType::actor);
}

inline FieldInfo rule() {
    return choice("rule", {phrase("at most"), phrase("at least"), phrase("less than"), phrase("more than"),
                           phrase("equal to"), phrase("not equal to")});
}

inline FieldInfo light_state() {
    return choice("state", {phrase("red"), phrase("amber"), phrase("green"), phrase("off")});
}

inline Fields operator+(Fields first, const Fields& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Gives each kind the category and the fields that they all have.
inline std::vector<KindInfo> all_as(Category category, const Fields& shared, std::vector<KindInfo> kinds) {
    for (KindInfo& kind : kinds) {
        kind.category = category;
        kind.fields = kind.fields + shared;
    }
    return kinds;
}

}  // namespace rows
}  // namespace nearmiss::story
