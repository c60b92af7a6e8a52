#include "plugins/OpenStreetMap/Source/data/tags.h"

#include "runtime/io/xml/element.h"

namespace nearmiss::osm {

void Tags::add(std::string_view key, std::string_view value) {
    pairs_.emplace_back(key, key == "name" ? std::string(value) : xml::keyword(value));
}

std::string_view Tags::operator[](std::string_view key) const {
    const auto found = std::ranges::find_if(pairs_, [&](const auto& pair) { return pair.first == key; });
    return found == pairs_.end() ? std::string_view() : found->second;
}

std::string_view Tags::first_of(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
        if (const std::string_view value = (*this)[key]; !value.empty()) return value;
    }
    return {};
}

bool Tags::has(std::string_view key) const {
    return !is_one_of((*this)[key], {"", "no"});
}

bool is_one_of(std::string_view value, std::initializer_list<std::string_view> values) {
    return std::ranges::find(values, value) != values.end();
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (const auto part : std::views::split(text, separator))
        parts.push_back(xml::trimmed({part.begin(), part.end()}));
    return parts;
}

std::optional<double> length_in(std::string_view text, double most) {
    constexpr double foot = 0.3048, inch = foot / 12;
    const std::size_t end = std::min(text.size(), text.find_first_not_of("0123456789.,"));
    std::string digits(text.substr(0, end));
    std::ranges::replace(digits, ',', '.');
    const std::string_view unit = xml::trimmed(text.substr(end));
    double length = xml::parse_number(digits).value_or(0);
    if (unit.starts_with('\'')) {
        length = length * foot + xml::parse_number(unit.substr(1, unit.find('"') - 1)).value_or(0) * inch;
    } else if (is_one_of(unit, {"ft", "feet"})) {
        length *= foot;
    } else if (!is_one_of(unit, {"", "m", "metres", "meters"})) {
        return std::nullopt;
    }
    return length > 0 && length <= most ? std::optional(length) : std::nullopt;
}

std::optional<int> count_in(std::string_view text, int least, int most) {
    const std::optional<double> number = xml::parse_number(text.substr(0, text.find(';')));
    if (!number || *number < least || *number > most) return std::nullopt;
    return static_cast<int>(std::ceil(*number));
}

}  // namespace nearmiss::osm
