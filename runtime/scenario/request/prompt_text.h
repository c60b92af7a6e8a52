#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace nearmiss {

/// Stands between a prompt and each follow-up to it, in an account's prompt or in one that is typed.
inline constexpr std::string_view follow_up_joint = " → ";

// The lines of an account which say that a part of the prompt is missing from the scenario.
inline constexpr std::string_view words_not_understood = "Not understood: \"{}\".";
inline constexpr std::string_view words_not_possible = "A prompt cannot make this: \"{}\".";
inline constexpr std::string_view words_not_english = "Prompts are read as English, which \"{}\" is not.";
inline constexpr std::string_view words_in_doubt = "Read with little confidence: \"{}\".";
inline constexpr std::string_view text_contradicts_itself = "The text contradicts itself: {}.";
inline constexpr std::string_view text_leaves_open = "It was not understood {}.";
inline constexpr std::string_view event_not_understood =
    "The prompt seems to hold a manoeuvre or a number that was not understood.";
inline constexpr std::string_view nothing_understood =
    "The prompt names no road or traffic that this version understands, so the seed alone chose the scene.";

/// The line of an account for words of a prompt that were not read.
inline std::string not_understood(std::string_view words) {
    return fmt::format(words_not_understood, words);
}

/// Whether the line is one of those above.
inline bool says_not_understood(std::string_view line) {
    return std::ranges::any_of(
        std::array{words_not_understood, words_not_possible, words_not_english, words_in_doubt,
                   text_contradicts_itself, text_leaves_open, event_not_understood, nothing_understood},
        [&](std::string_view form) { return line.starts_with(form.substr(0, form.find('{'))); });
}

}  // namespace nearmiss
