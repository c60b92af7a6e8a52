#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nearmiss::osm {

class Tags {
public:
    /// Every value but a name is kept in lower case.
    void add(std::string_view key, std::string_view value);

    /// Empty if there is no such tag.
    std::string_view operator[](std::string_view key) const;
    /// The value of the first of these keys that has one.
    std::string_view first_of(std::initializer_list<std::string_view> keys) const;
    /// It is there, and is not "no".
    bool has(std::string_view key) const;
    bool empty() const { return pairs_.empty(); }

private:
    std::vector<std::pair<std::string, std::string>> pairs_;
};

bool is_one_of(std::string_view value, std::initializer_list<std::string_view> values);

/// The trimmed parts between the separators, empty ones too. An empty text has none.
std::vector<std::string_view> split(std::string_view text, char separator);

/// A length above 0 and up to `most`, such as "3.5", "3,5 m", "12 ft" or "12'6\"", in metres.
std::optional<double> length_in(std::string_view text, double most);

/// A whole number between the bounds. Of a list such as "2;3", it is the first.
std::optional<int> count_in(std::string_view text, int least, int most);

}  // namespace nearmiss::osm
