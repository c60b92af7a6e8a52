#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace nearmiss {

// The lines of a rollout's account which say that a part of an actor's sentence was left out.
inline constexpr std::string_view numbers_not_applied =
    "The numbers in the sentence for {} were not applied. A sketch takes exact speeds and times.";
inline constexpr std::string_view part_not_possible =
    "Part of the sentence for {} asks for something that a sentence cannot do. Sketch it.";

/// Whether the line is one of those.
inline bool says_part_left_out(std::string_view line) {
    return std::ranges::any_of(
        std::array{numbers_not_applied, part_not_possible},
        [&](std::string_view form) { return line.starts_with(form.substr(0, form.find('{'))); });
}

}  // namespace nearmiss
