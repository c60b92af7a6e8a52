#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace nearmiss {

/// An enumeration gets names by declaring `constexpr auto names_of(Enum)`: an array in the order of its
/// values.
template <class Enum>
concept NamedEnum = requires(Enum value) { names_of(value); };

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of(value)[static_cast<std::size_t>(value)];
}

template <NamedEnum Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
    constexpr auto names = names_of(Enum{});
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

}  // namespace nearmiss
