#include "plugins/Csv/Source/numbers.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

namespace nearmiss::csv {
namespace {

constexpr std::size_t group_size = 3;

/// With the minus sign and the group marks of typography in their plain forms.
std::string plain(std::string_view text) {
    constexpr std::pair<std::string_view, char> forms[] = {
        {"\u2212", '-'}, {"\u00a0", ' '}, {"\u202f", ' '}, {"\u2019", ' '}, {"'", ' '}};
    std::string result;
    while (!text.empty()) {
        const auto* form =
            std::ranges::find_if(forms, [&](const auto& any) { return text.starts_with(any.first); });
        const bool found = form != std::end(forms);
        result += found ? form->second : text.front();
        text.remove_prefix(found ? form->first.size() : 1);
    }
    return result;
}

/// Whether the marks in `digits` stand before every third digit from the end, and nowhere else.
bool is_grouped(std::string_view digits, std::string_view marks) {
    for (std::size_t i = 0; i < digits.size(); ++i) {
        const bool is_mark = marks.find(digits[i]) != marks.npos;
        if (is_mark != ((digits.size() - i) % (group_size + 1) == 0)) return false;
    }
    return digits.front() >= '1' && digits.front() <= '9';
}

}  // namespace

std::optional<double> parse_number(std::string_view text, char decimal_mark) {
    std::string digits = plain(text);
    const bool negative = digits.starts_with('-');
    if (negative || digits.starts_with('+')) digits.erase(0, 1);

    const std::string_view group_marks = decimal_mark == '.' ? ", " : ". ";
    if (const std::size_t last = digits.find_last_of(group_marks); last != digits.npos) {
        const std::string whole =
            digits.substr(0, digits.find_first_not_of("0123456789" + std::string(group_marks)));
        if (last >= whole.size() || !is_grouped(whole, group_marks)) return std::nullopt;
        std::erase_if(digits, [&](char letter) { return group_marks.find(letter) != group_marks.npos; });
    }
    std::ranges::replace(digits, decimal_mark, '.');

    double value = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, failure] = std::from_chars(digits.data(), end, value);
    if (failure != std::errc{} || stop != end || !std::isfinite(value) || std::signbit(value))
        return std::nullopt;
    return negative ? -value : value;
}

}  // namespace nearmiss::csv
