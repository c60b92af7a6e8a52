#include "runtime/scenario/story/rules.h"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "runtime/scenario/story/units.h"

namespace nearmiss::story {

bool obeys(double value, std::string_view rule, double other) {
    constexpr double tolerance = 1e-6;
    if (std::abs(value - other) < tolerance) return rule == "equal to" || rule.starts_with("at ");
    return rule == "not equal to" || (value > other ? rule == "at least" || rule == "more than"
                                                    : rule == "at most" || rule == "less than");
}

bool obeys(std::string_view value, std::string_view rule, std::string_view other) {
    const auto number = number_in(value), bound = number_in(other);
    if (number && bound) return obeys(*number, rule, *bound);
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    const auto is_spelt = [&](std::string_view word) {
        return std::ranges::equal(value, word, {}, lower, lower);
    };
    return (is_spelt("true") || is_spelt("false") ? is_spelt(other) : value == other) == (rule == "equal to");
}

}  // namespace nearmiss::story
