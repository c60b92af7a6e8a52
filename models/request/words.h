#pragma once

#include <span>
#include <string>
#include <vector>

namespace nearmiss::request {

struct Word {
    std::string text;  ///< In lower case.
    std::size_t from = 0;
    std::size_t to = 0;
};

/// Numbers, runs of letters, and single marks. "60km/h" is two words, and "0,5" and "R157" are one each.
std::vector<Word> words_in(std::string_view text);

/// As they were typed.
std::string text_of(std::span<const Word> words, std::string_view text);

bool is_one_of(const Word& word, std::initializer_list<std::string_view> names);

bool is_digit(char character);
bool is_letter(char character);

}  // namespace nearmiss::request
