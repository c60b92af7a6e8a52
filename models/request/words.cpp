#include "models/request/words.h"

#include <algorithm>
#include <utility>

namespace nearmiss::request {
namespace {

/// The bytes of the space that `text` begins with. Spreadsheets put no-break ones before units.
std::size_t space_at(std::string_view text) {
    for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00a0", "\u202f", "\u2009"}) {
        if (text.starts_with(space)) return space.size();
    }
    return 0;
}

/// Dashes, quotation marks and arrows of three bytes.
bool begins_with_mark(std::string_view text) {
    return text.size() >= 3 && text.front() == '\xe2' && !text.starts_with("’");
}

std::size_t end_of_word(std::string_view text, std::size_t at) {
    const auto holds = [&](std::size_t i, auto test) { return i < text.size() && test(text[i]); };
    if (begins_with_mark(text.substr(at))) return at + 3;
    const bool is_fraction = text[at] == '.' && holds(at + 1, is_digit) && (at == 0 || text[at - 1] == ' ');
    if (is_digit(text[at]) || is_fraction) {
        const auto is_point = [](char character) { return character == '.' || character == ','; };
        while (holds(at, is_digit) || (holds(at, is_point) && holds(at + 1, is_digit))) ++at;
        return at;
    }
    if (!is_letter(text[at])) return at + 1;
    const auto goes_on = [](char character) { return is_letter(character) || is_digit(character); };
    const auto is_joint = [](char character) {
        return character == '/' || character == '^' || character == '\'';
    };
    while ((holds(at, goes_on) || (holds(at, is_joint) && holds(at + 1, goes_on))) &&
           space_at(text.substr(at)) == 0 && !begins_with_mark(text.substr(at)))
        ++at;
    return at;
}

}  // namespace

bool is_one_of(const Word& word, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, word.text) > 0;
}

bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           static_cast<unsigned char>(character) >= 0x80;
}

std::vector<Word> words_in(std::string_view text) {
    std::vector<Word> words;
    for (std::size_t at = 0; at < text.size();) {
        if (const std::size_t space = space_at(text.substr(at))) {
            at += space;
            continue;
        }
        const std::size_t end = end_of_word(text, at);
        std::string lower(text.substr(at, end - at));
        for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
        words.push_back({std::move(lower), std::exchange(at, end), end});
    }
    return words;
}

std::string text_of(std::span<const Word> words, std::string_view text) {
    return std::string(text.substr(words.front().from, words.back().to - words.front().from));
}

}  // namespace nearmiss::request
