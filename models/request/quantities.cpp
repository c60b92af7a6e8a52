#include "models/request/quantities.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace nearmiss::request {
namespace {

using Words = std::span<const Word>;

const std::map<std::string, Unit>& units() {
    static const auto all = [] {
        std::map<std::string, Unit> table;
        const auto add = [&](Dimension dimension, double in_si, std::initializer_list<const char*> names) {
            for (const char* name : names) table[name] = {dimension, in_si};
        };
        using enum Dimension;
        add(length, 1, {"m", "metre", "metres", "meter", "meters", "mtr", "mtrs"});
        add(length, 0.01, {"cm", "centimetres", "centimeters"});
        add(length, 1000, {"km", "kilometre", "kilometres", "kilometer", "kilometers"});
        add(length, 0.0254, {"inch", "inches"});
        add(length, 0.3048, {"ft", "foot", "feet"});
        add(length, 0.9144, {"yd", "yds", "yard", "yards"});
        add(length, 1609.344, {"mi", "mile", "miles"});
        add(length, 4.6, {"car length", "car lengths", "lengths"});
        add(time, 1, {"s", "sec", "secs", "second", "seconds"});
        add(time, 0.001, {"ms", "milliseconds"});
        add(time, 60, {"min", "minute", "minutes"});
        add(time, 3600, {"h", "hr", "hour"});
        add(speed, 1 / 3.6, {"kph", "kmh", "kmph", "k", "klicks", "clicks"});
        add(speed, 0.44704, {"mph"});
        add(speed, 1, {"mps"});
        add(speed, 0.3048, {"fps"});
        add(acceleration, 9.81, {"g"});
        add(acceleration, 1, {"mps2", "ms2", "ms^2", "ms²"});
        add(share, 0.01, {"%", "percent", "per cent", "pct"});
        // Any length for each time, and for each second again.
        for (const auto& [far, distance] : std::map(table)) {
            if (distance.dimension != length) continue;
            for (const auto& [joint, name] :
                 std::to_array<std::pair<const char*, const char*>>({{"/", "h"},
                                                                     {"/", "hr"},
                                                                     {"/", "hour"},
                                                                     {" per ", "hour"},
                                                                     {" an ", "hour"},
                                                                     {"/", "s"},
                                                                     {"/", "sec"},
                                                                     {" per ", "sec"},
                                                                     {" per ", "second"},
                                                                     {" a ", "second"}})) {
                const std::string ratio = far + joint + name;
                table[ratio] = {speed, distance.in_si / table.at(name).in_si};
                for (const char* square : {"2", "²", "^2", "/s", " squared", " per second"})
                    table[ratio + square] = {acceleration, table[ratio].in_si};
            }
        }
        return table;
    }();
    return all;
}

/// The longest unit that the words begin with, and how many of them it takes.
std::pair<std::optional<Unit>, std::size_t> unit_at(Words words) {
    constexpr std::size_t longest = 6;
    std::pair<std::optional<Unit>, std::size_t> found;
    std::string name;
    for (std::size_t i = 0; i < std::min(longest, words.size()); ++i) {
        if (words[i].text == "-") continue;
        name += (name.empty() ? "" : " ") + words[i].text;
        if (units().contains(name)) found = {units().at(name), i + 1};
    }
    return found;
}

std::optional<double> in_digits(std::string text) {
    if (!is_digit(text.back()) || is_letter(text.front())) return std::nullopt;
    const std::size_t comma = text.rfind(',');
    const bool has_thousands = comma != std::string::npos && text.front() != '0' && comma <= 3 &&
                               text.substr(comma, text.find('.', comma) - comma).size() == 4;
    if (has_thousands) std::erase(text, ',');
    std::ranges::replace(text, ',', '.');
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return end == text.data() + text.size() && error == std::errc() ? std::optional(number) : std::nullopt;
}

std::optional<double> number_word(std::string_view word) {
    constexpr auto small = std::to_array<std::string_view>(
        {"zero",     "one",     "two",     "three",     "four",     "five",    "six",
         "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",  "thirteen",
         "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"});
    static const std::map<std::string_view, double> others{
        {"twenty", 20}, {"thirty", 30}, {"forty", 40},    {"fifty", 50}, {"sixty", 60},     {"seventy", 70},
        {"eighty", 80}, {"ninety", 90}, {"hundred", 100}, {"half", 0.5}, {"quarter", 0.25}, {"couple", 2},
        {"pair", 2},    {"both", 2},    {"trio", 3},      {"few", 3},    {"several", 3},    {"dozen", 12}};
    if (const auto* found = std::ranges::find(small, word); found != small.end())
        return static_cast<double>(found - small.begin());
    return others.contains(word) ? std::optional(others.at(word)) : std::nullopt;
}

/// "forty-five", "a hundred and ten", "one and a half", "half a", "a couple of".
Quantity spelt_out(Words words, std::size_t first, double number) {
    Quantity quantity{first, first + 1, number};
    for (std::size_t at = quantity.end; at < words.size(); ++at) {
        const std::string& word = words[at].text;
        if (word == "-" || word == "and") continue;
        if (word == "a" || word == "an" || word == "of") {
            if (unit_at(words.subspan(at + 1)).first) quantity.end = at + 1;
            continue;
        }
        const auto next = number_word(word);
        const double place = !next || *next < 1 ? 1 : *next < 10 ? 10 : 100;
        if (!next || (*next != 100 && std::fmod(quantity.number, place) != 0)) break;
        quantity.number = *next == 100 ? quantity.number * 100 : quantity.number + *next;
        quantity.end = at + 1;
    }
    return quantity;
}

}  // namespace

std::vector<Quantity> quantities_in(Words words) {
    std::vector<Quantity> quantities;
    for (std::size_t at = 0; at < words.size(); ++at) {
        Quantity quantity{at, at + 1, 1};
        if (const auto number = in_digits(words[at].text)) {
            quantity.number = *number;
        } else if (const auto spelt = number_word(words[at].text)) {
            quantity = spelt_out(words, at, *spelt);
        } else if (words[at].text != "a" || !unit_at(words.subspan(at + 1)).first) {
            continue;
        }
        const auto [unit, length] = unit_at(words.subspan(quantity.end));
        quantity.unit = unit;
        quantity.end += length;
        at = quantity.end - 1;
        quantities.push_back(quantity);
    }
    return quantities;
}

}  // namespace nearmiss::request
